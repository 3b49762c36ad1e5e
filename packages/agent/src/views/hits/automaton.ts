import { advance, EDGE, kindOf, signatureOf, type Program } from './program.js';
import type { Span } from './rewrite.js';

/** Work is counted in threads that are moved on by one character. This much takes under a millisecond. */
const WORK_A_STEP = 50_000;
/** Working out a move costs about this many times what taking it does. */
const NEW_MOVE_COST = 20;
/** Bounds the memory of the moves that are remembered, at about 10 MB. */
const MAX_REMEMBERED_THREADS = 500_000;
const MOVE_OVERHEAD_THREADS = 20;

interface State {
  readonly threads: readonly number[];
  /** The kind of the last character. */
  readonly before: number;
  /** Once there is a match, no new thread starts. */
  readonly hasMatched: boolean;
  /** By the class of the next character. */
  readonly moves: (Move | undefined)[];
}

interface Move {
  readonly to: State;
  readonly origins: readonly number[];
  readonly matched: number;
}

/** How far one search has come. `start` and `end` are of its best match so far, or -1. */
interface Search {
  readonly text: string;
  at: number;
  state: State;
  start: number;
  end: number;
}

/**
 * Runs a pattern's program, one search at a time. The matcher of re2js cannot pause, and takes many seconds for each
 * megabyte with a pattern such as `.{0,200}x`. This one can pause, and remembers each move that it has worked out.
 */
export class Automaton {
  readonly #states = new Map<string, State>();
  readonly #classBySignature = new Map<string, number>();
  /** By the character's code plus one, since `EDGE` is -1. */
  readonly #classes: (number | undefined)[] = Array.from({ length: 257 });
  /** Where each thread's match began, before and after a move. */
  readonly #starts: [Int32Array, Int32Array];
  #remembered = 0;
  #work = 0;

  constructor(private readonly program: Program) {
    this.#starts = [new Int32Array(program.inst.length + 1), new Int32Array(program.inst.length + 1)];
  }

  /** The first match from an offset on. Where it could pause, it yields an offset before which no match begins. */
  *find(text: string, from: number): Generator<number, Span | undefined> {
    const before = kindOf(from === 0 ? EDGE : text.charCodeAt(from - 1));
    const search: Search = { text, at: from, state: this.#state([], before, false), start: -1, end: -1 };
    while (!this.#step(search)) yield search.state.threads.length > 0 ? this.#starts[0][0]! : search.at;
    return search.start < 0 ? undefined : { start: search.start, end: search.end };
  }

  /** Returns whether the search has ended. */
  #step(search: Search): boolean {
    const { text } = search;
    let { at, state } = search;
    let [starts, moved] = this.#starts;
    for (this.#work = 0; this.#work < WORK_A_STEP;) {
      const rune = at < text.length ? text.codePointAt(at)! : EDGE;
      const runeClass = this.#classes[rune + 1] ?? this.#classify(rune);
      const { to, origins, matched } = state.moves[runeClass] ?? this.#workOutMove(state, rune, runeClass);
      // The thread that starts here comes after the others.
      starts[state.threads.length] = at;
      if (matched >= 0) [search.start, search.end] = [starts[matched]!, at];
      if (rune === EDGE || (to.hasMatched && origins.length === 0)) return true;

      for (let thread = 0; thread < origins.length; thread++) moved[thread] = starts[origins[thread]!]!;
      const spare = starts;
      starts = moved;
      moved = spare;
      state = to;
      at += rune > 0xffff ? 2 : 1;
      this.#work += 4 + origins.length;
    }
    [search.at, search.state, this.#starts[0], this.#starts[1]] = [at, state, starts, moved];
    return false;
  }

  #classify(rune: number): number {
    const signature = signatureOf(this.program, rune);
    const runeClass = this.#classBySignature.get(signature) ?? this.#classBySignature.size;
    this.#classBySignature.set(signature, runeClass);
    this.#work += NEW_MOVE_COST * this.program.inst.length;
    return (this.#classes[rune + 1] = runeClass);
  }

  #workOutMove(state: State, rune: number, runeClass: number): Move {
    const from = state.hasMatched ? state.threads : [...state.threads, this.program.start];
    const { threads, origins, matched } = advance(this.program, from, state.before, rune);
    this.#work += NEW_MOVE_COST * this.program.inst.length;
    this.#remembered += threads.length + MOVE_OVERHEAD_THREADS;
    if (this.#remembered > MAX_REMEMBERED_THREADS) {
      this.#states.clear();
      this.#remembered = 0;
    }
    const to = this.#state(threads, kindOf(rune), state.hasMatched || matched >= 0);
    return (state.moves[runeClass] = { to, origins, matched });
  }

  #state(threads: readonly number[], before: number, hasMatched: boolean): State {
    const key = String.fromCharCode(before + 1, Number(hasMatched), ...threads);
    const state = this.#states.get(key) ?? { threads, before, hasMatched, moves: [] };
    this.#states.set(key, state);
    return state;
  }
}
