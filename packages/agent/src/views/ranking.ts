/** Ranks passages by BM25, in one scan for the query's words. An index would pay only after many queries of one text. */
import { shorten } from '../text/cut.js';
import { plural } from '../text/words.js';
import { continuation, type ReadPosition } from './cursor.js';
import { piecesOf, type Piece } from './pieces.js';
import { Terms } from './hits/terms.js';
import type { Steps } from '../base/steps.js';
import type { Passage } from './passage.js';

/** BM25's usual constants: how soon more of one word stops counting, and how much a passage's length counts against it. */
const K1 = 1.2;
const B = 0.75;
/** Only this many of each text are kept, so that a search of many texts holds none of them. */
const MAX_RANKED = 50;
const PASSAGES_A_PAGE = 5;

interface Candidate extends Piece {
  readonly counts: readonly number[];
}

/** One query's best passages, among all the texts that are added. */
export class Ranking {
  readonly #terms: Terms;
  /** For each term, how many passages have it. */
  readonly #having: number[];
  readonly #best: Candidate[] = [];
  #passages = 0;
  #chars = 0;
  #matching = 0;

  constructor(query: string) {
    this.#terms = new Terms(query);
    this.#having = new Array<number>(this.#terms.size).fill(0);
  }

  /** @param ref Named before each of its passages. */
  *add(passage: Passage, ref?: string): Steps<void> {
    const candidates: Candidate[] = [];
    for (const { text, where } of piecesOf(passage)) {
      yield;
      if (!text) continue;
      this.#passages += 1;
      this.#chars += text.length;
      const counts = this.#terms.countIn(text);
      counts?.forEach((count, term) => (this.#having[term]! += count > 0 ? 1 : 0));
      if (counts) candidates.push({ text, where, counts });
    }
    this.#matching += candidates.length;
    for (const found of yield* this.#bestOf(candidates)) {
      // A copy, since a slice would keep its whole text in memory.
      this.#best.push(structuredClone({ ...found, where: ref ? `${ref} ${found.where}` : found.where }));
    }
  }

  /** The passages from the rank `position.offset` on, best first. */
  *page(position: ReadPosition, maxChars: number): Steps<string> {
    if (this.#matching === 0) return shorten('No passage has any of those words. Try others.', maxChars);
    const ranked = yield* this.#bestOf(this.#best);
    const missing = this.#terms.missingFrom(this.#having);
    const lack = missing.length > 0 ? ` Not found: ${shorten(missing.join(', '), 100)}.` : '';
    let answer = `${plural(this.#matching, 'passage')} with some of the words, best first.${lack}`;
    const room = maxChars - continuation(position, MAX_RANKED).length;
    const end = Math.min(ranked.length, position.all ? Infinity : position.offset + PASSAGES_A_PAGE);
    let rank = position.offset;
    for (; rank < end; rank++) {
      const longer = `${answer}\n\n${ranked[rank]!.where}: ${ranked[rank]!.text}`;
      if (longer.length > room && rank > position.offset) break;
      answer = shorten(longer, room);
    }
    return answer + (rank < ranked.length ? continuation(position, rank) : '');
  }

  /** Of two with the same score, the earlier comes first. */
  *#bestOf(candidates: readonly Candidate[]): Steps<Candidate[]> {
    const rarity = this.#having.map((having) =>
      Math.log(1 + (this.#passages - having + 0.5) / (having + 0.5)),
    );
    const averageChars = this.#chars / this.#passages;
    const best: { candidate: Candidate; score: number }[] = [];
    for (const candidate of candidates) {
      yield;
      const damping = K1 * (1 - B + (B * candidate.text.length) / averageChars);
      const score = candidate.counts.reduce(
        (sum, count, term) => sum + (rarity[term]! * count * (K1 + 1)) / (count + damping),
        0,
      );
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { candidate, score });
      if (best.length > MAX_RANKED) best.pop();
    }
    return best.map(({ candidate }) => candidate);
  }
}
