/** A name, and one thing that it can stand for. A name may have several entries. */
export type Entry<Meaning> = readonly [name: string, meaning: Meaning];

export interface Phrase<Meaning> {
  readonly text: string;
  /** Empty for a word that is in no name. */
  readonly meanings: readonly Meaning[];
}

/** Letter case and the marks between words do not count. A symbol such as `%` or `>` is a word. */
const WORD = /[\p{L}\p{M}\p{N}]+|[^\s_\-.,;:?!()[\]"`“”„«»]/gu;

/** Cuts a text into whole names, the longest first. */
export function splitPhrases<Meaning>(text: string, entries: readonly Entry<Meaning>[]): Phrase<Meaning>[] {
  const names = entries.map(([name, meaning]) => ({ words: wordsOf(name), meaning }));
  const words = wordsOf(text);
  const phrases: Phrase<Meaning>[] = [];
  for (let start = 0; start < words.length;) {
    const matches = names.filter((name) => name.words.every((word, at) => word === words[start + at]));
    const length = Math.max(1, ...matches.map((name) => name.words.length));
    const meanings = matches.filter((name) => name.words.length === length).map(({ meaning }) => meaning);
    phrases.push({ text: words.slice(start, start + length).join(' '), meanings: [...new Set(meanings)] });
    start += length;
  }
  return phrases;
}

function wordsOf(text: string): string[] {
  return text.normalize('NFKC').toLowerCase().replace(/['’]/g, '').match(WORD) ?? [];
}
