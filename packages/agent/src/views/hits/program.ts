/**
 * Reads the program that re2js compiles from a pattern. It has the instructions of Go's `regexp/syntax`. They are not
 * in the library's documented API, so its version is pinned, and a test compares our matches with its own.
 */
import type { RE2JS } from 're2js';

const OP = {
  alt: 1,
  altMatch: 2,
  emptyWidth: 4,
  fail: 5,
  match: 6,
  rune: 8,
  rune1: 9,
  any: 10,
  anyButNewline: 11,
};
const AT = { lineStart: 1, lineEnd: 2, textStart: 4, textEnd: 8, wordBoundary: 16, noWordBoundary: 32 };

/** In place of a character, before the text and after it. */
export const EDGE = -1;
const [NEWLINE, SPACE, LETTER] = [10, 32, 97];

interface Instruction {
  readonly op: number;
  readonly out: number;
  readonly arg: number;
  readonly runes: ArrayLike<number>;
  matchRune(rune: number): boolean;
}

export interface Program {
  readonly inst: readonly Instruction[];
  readonly start: number;
}

/** What one character does to a list of threads, each of which is an instruction's number. */
export interface Advance {
  readonly threads: number[];
  /** For each of `threads`, the position in the old list of the thread that it came from. */
  readonly origins: number[];
  /** The position in the old list of a thread whose match ends before this character, or -1. */
  readonly matched: number;
}

export function programOf(pattern: RE2JS): Program {
  return (pattern.re2() as unknown as { prog: Program }).prog;
}

/** One character that stands for all those that `^`, `$` and `\b` treat alike. */
export function kindOf(rune: number): number {
  if (rune === EDGE || rune === NEWLINE) return rune;
  return rune < 128 && /\w/.test(String.fromCharCode(rune)) ? LETTER : SPACE;
}

/** Equal for two characters that the program cannot tell apart. */
export function signatureOf({ inst }: Program, rune: number): string {
  return `${kindOf(rune)}:${inst.map((instruction) => Number(takes(instruction, rune))).join('')}`;
}

/** The threads are in order of preference, so a match ends all those after it. `before` is from `kindOf`. */
export function advance({ inst }: Program, from: readonly number[], before: number, rune: number): Advance {
  const here = conditionsBetween(before, kindOf(rune));
  const isSeen = new Uint8Array(inst.length);
  const [threads, origins]: [number[], number[]] = [[], []];
  for (let origin = 0; origin < from.length; origin++) {
    const pending = [from[origin]!];
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      if (isSeen[at]) continue;
      isSeen[at] = 1;
      const instruction = inst[at]!;
      const { op, out, arg } = instruction;
      if (op === OP.match) return { threads, origins, matched: origin };
      if (op === OP.alt || op === OP.altMatch) {
        pending.push(arg, out);
      } else if (takes(instruction, rune)) {
        threads.push(out);
        origins.push(origin);
      } else if (op === OP.emptyWidth ? (arg & ~here) === 0 : op !== OP.fail && op < OP.rune) {
        pending.push(out);
      }
    }
  }
  return { threads, origins, matched: -1 };
}

function takes(instruction: Instruction, rune: number): boolean {
  const { op } = instruction;
  if (rune === EDGE) return false;
  if (op === OP.rune) return instruction.matchRune(rune);
  if (op === OP.rune1) return rune === instruction.runes[0];
  return op === OP.any || (op === OP.anyButNewline && rune !== NEWLINE);
}

function conditionsBetween(before: number, after: number): number {
  return (
    (before === EDGE ? AT.textStart : 0) |
    (before === EDGE || before === NEWLINE ? AT.lineStart : 0) |
    (after === EDGE ? AT.textEnd : 0) |
    (after === EDGE || after === NEWLINE ? AT.lineEnd : 0) |
    ((before === LETTER) === (after === LETTER) ? AT.noWordBoundary : AT.wordBoundary)
  );
}
