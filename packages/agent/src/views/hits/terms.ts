/** The words of a query, and how often a passage has each of them in any of its forms. */
import { stemmer } from 'stemmer';

/** Scripts whose words have no spaces between them, or run into their particles. They are matched by pairs of characters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}]+/gu;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})/u;
const NOT_ASCII = /[\u0080-\uffff]/;
const GERMAN_ENDING = /(?<=.{3})(?:ungen|ung|ern|ten|te|em|en|er|es|et|e|s)$|(?<=.{4})t$/;
/** A stem of this length is taken to mean the same within a longer word, as `frist` does in `Kündigungsfrist`. */
const MIN_COMPOUND_STEM_CHARS = 5;
const COMPOUND_WEIGHT = 0.5;
const MAX_REMEMBERED_WORDS = 50_000;

interface Word {
  readonly written: string;
  readonly english: string;
  readonly german: string;
  /** What all its forms begin with. */
  readonly root: string;
}

export class Terms {
  /** In the order of the counts: the words, then the pairs of characters. */
  readonly size: number;
  readonly #words: readonly Word[];
  readonly #pairs: readonly string[];
  readonly #weights = new Map<string, readonly number[] | null>();

  constructor(query: string) {
    const text = folded(query);
    const words = (text.replace(UNSPACED, ' ').match(WORD) ?? []).map(wordOf);
    this.#words = [...new Map(words.map((word) => [word.english, word])).values()];
    this.#pairs = [...new Set((text.match(UNSPACED) ?? []).flatMap(pairsOf))];
    this.size = this.#words.length + this.#pairs.length;
    if (this.size === 0) throw new Error('about takes words. For signs, use search.');
  }

  /** `undefined` if the passage has none of them. */
  countIn(passage: string): number[] | undefined {
    const text = folded(passage);
    const lower = text.toLowerCase();
    const pairCounts = this.#pairs.map((pair) => text.split(pair).length - 1);
    const counts = this.#words.map(() => 0);
    if (this.#words.some(({ root }) => lower.includes(root))) {
      const spaced = NOT_ASCII.test(text) ? text.replace(UNSPACED, ' ') : text;
      for (const word of spaced.match(WORD) ?? [])
        this.#weightsOf(word)?.forEach((weight, term) => (counts[term]! += weight));
    }
    counts.push(...pairCounts);
    return counts.some(Boolean) ? counts : undefined;
  }

  /** The query's words whose count is zero. */
  missingFrom(counts: readonly number[]): string[] {
    return this.#words.filter((_, term) => !counts[term]).map(({ written }) => written);
  }

  #weightsOf(written: string): readonly number[] | null {
    const known = this.#weights.get(written);
    if (known !== undefined) return known;
    const lower = written.toLowerCase();
    const weights = this.#words.map((term) => (lower.includes(term.root) ? weightOf(term, written) : 0));
    if (this.#weights.size >= MAX_REMEMBERED_WORDS) this.#weights.clear();
    const found = weights.some(Boolean) ? weights : null;
    this.#weights.set(written, found);
    return found;
  }
}

function weightOf({ english, german }: Word, written: string): number {
  const forms = [written, ...written.split(CAMEL_HUMP)].map(wordOf);
  if (forms.some((form) => form.english === english || form.german === german)) return 1;
  const isInCompound = german.length >= MIN_COMPOUND_STEM_CHARS && written.toLowerCase().includes(german);
  return isInCompound ? COMPOUND_WEIGHT : 0;
}

/** The language is not known, so a word has a stem in each. */
function wordOf(written: string): Word {
  const lower = written.toLowerCase();
  const english = stemmer(lower);
  const german = lower.replace(GERMAN_ENDING, '').replace(GERMAN_ENDING, (end) => (end === 't' ? '' : end));
  // An English stem may end in a letter that some forms lack, as `happi` and `cure` do.
  const root = english.replace(/(?<=..)[ei]$/, '');
  let shared = 0;
  while (shared < root.length && root[shared] === german[shared]) shared++;
  return { written, english, german, root: root.slice(0, shared) };
}

function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((last, at) => characters[at]! + last);
}

/** Without accents, ligatures and soft hyphens. */
function folded(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\u00ad/g, '')
    .replaceAll('ß', 'ss')
    .normalize('NFC');
}
