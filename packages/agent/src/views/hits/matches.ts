import type { Steps } from '../../base/steps.js';
import type { Finder } from './finder.js';
import type { Span } from './rewrite.js';

/** Up to this many matches are kept from the count, and not looked for again. */
const MAX_KEPT_MATCHES = 1000;
/** A pattern has this long to count its matches, and as long again to find those of one page. */
const MAX_PATTERN_MS = 2000;
const LITERAL_MATCHES_A_STEP = 1024;

/** The matches of one search in one text. */
export class Matches {
  /** Present if the last `firstFrom` ran out of time: no match begins between its offset and this one. */
  stoppedAt?: number;
  readonly #kept: Span[] = [];
  /** Every match that begins before this offset is kept. */
  #keptUntil = 0;
  #deadline = Infinity;

  constructor(
    private readonly finder: Finder,
    private readonly text: string,
  ) {
    this.#restartClock();
  }

  *count(): Steps<{ count: number; isExact: boolean }> {
    let [count, from] = [0, 0];
    for (let match = yield* this.firstFrom(from); match; match = yield* this.firstFrom(from)) {
      from = this.after(match);
      if (++count <= MAX_KEPT_MATCHES) {
        this.#kept.push(match);
        this.#keptUntil = from;
      }
      if (count % LITERAL_MATCHES_A_STEP === 0) yield;
    }
    if (count <= MAX_KEPT_MATCHES) this.#keptUntil = this.stoppedAt ?? Infinity;
    this.#restartClock();
    return { count, isExact: this.stoppedAt === undefined };
  }

  /** The first match that begins at or after an offset. */
  *firstFrom(offset: number): Steps<Span | undefined> {
    this.stoppedAt = undefined;
    const kept = offset < this.#keptUntil ? this.#kept.find(({ start }) => start >= offset) : undefined;
    let reached = Math.max(offset, this.#keptUntil);
    if (kept || reached > this.text.length) return kept;

    const search = this.finder.find(this.text, reached);
    for (;;) {
      if (this.finder.isPattern) {
        yield;
        if (performance.now() > this.#deadline) break;
      }
      const step = search.next();
      if (step.done) return step.value;
      reached = step.value;
    }
    this.stoppedAt = reached;
    return undefined;
  }

  /** Where the search goes on after a match. */
  after({ start, end }: Span): number {
    return end > start ? end : end + ((this.text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
  }

  #restartClock(): void {
    this.#deadline = performance.now() + MAX_PATTERN_MS;
  }
}
