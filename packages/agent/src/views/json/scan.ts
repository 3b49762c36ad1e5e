/** Checks JSON and notes where its parts are, without building them: that would round numbers and fill the heap. */
import { isLongInteger, MIN_LONG_DIGITS } from './long-integers.js';
import type { Steps } from '../../base/steps.js';

/** A shorter array or object is scanned again when its members are needed. */
export const INDEXED_CHARS = 8192;
const MAX_INDEXED_DEPTH = 64;
const CHARS_A_STEP = 65_536;

const [TAB, NEWLINE, RETURN, SPACE, QUOTE, PLUS, COMMA, MINUS, DOT] = [9, 10, 13, 32, 34, 43, 44, 45, 46];
const [ZERO, NINE, COLON, UPPER_E, BACKSLASH, LOWER_E] = [48, 57, 58, 69, 92, 101];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
const ESCAPE = /["\\/bfnrt]|u[\da-fA-F]{4}/y;
const WORDS = ['true', 'false', 'null'];

export const INVALID = -1;
const PAUSED = -2;
const NO_MEMBERS = new Uint32Array(0);

export interface JsonIndex {
  /** By the offset of each long array or object: where its members begin, and last, where it ends. */
  readonly members: Map<number, Uint32Array>;
  /** Where the integers past 2^53 begin, in order. */
  readonly longIntegers: number[];
}

export function emptyIndex(): JsonIndex {
  return { members: new Map(), longIntegers: [] };
}

/** Where the value that begins at `start` ends, or `INVALID`. It fills `index` on the way. */
export function scanValue(text: string, start: number, index?: JsonIndex): number {
  return scanUntil(text, newScan(start), text.length, index);
}

/** As `scanValue`, for a value that may be long. */
export function* scanInSteps(text: string, start: number, index?: JsonIndex): Steps<number> {
  for (const scan = newScan(start); ; yield) {
    const end = scanUntil(text, scan, scan.at + CHARS_A_STEP, index);
    if (end !== PAUSED) return end;
  }
}

/** Where a scan stands, at the start of a value or a member. */
interface Scan {
  /** For each open array or object: its offset, and how many of `members` lie outside it. */
  readonly open: number[];
  members: Uint32Array;
  memberCount: number;
  closer: number;
  at: number;
}

function newScan(at: number): Scan {
  return { open: [], members: NO_MEMBERS, memberCount: 0, closer: 0, at };
}

/** Past `limit`, it saves its place in `scan` and gives `PAUSED`. */
function scanUntil(text: string, scan: Scan, limit: number, index: JsonIndex | undefined): number {
  const { open } = scan;
  let { members, memberCount, closer, at } = scan;

  for (;;) {
    if (at > limit) {
      Object.assign(scan, { members, memberCount, closer, at });
      return PAUSED;
    }
    if (closer !== 0 && index) {
      if (memberCount === members.length) members = doubled(members);
      members[memberCount++] = at;
    }
    if (closer === CLOSE_OBJECT) at = afterKey(text, at);
    if (at === INVALID) return INVALID;

    const first = text.charCodeAt(at);
    if (first === OPEN_ARRAY || first === OPEN_OBJECT) {
      open.push(at, memberCount);
      closer = closerOf(first);
      at = skipSpace(text, at + 1);
      if (text.charCodeAt(at) !== closer) continue;
    } else {
      at = first === QUOTE ? endOfString(text, at) : endOfLiteral(text, at, index);
      if (at === INVALID || closer === 0) return at;
      at = skipSpace(text, at);
    }

    while (text.charCodeAt(at) === closer) {
      const outside = open.pop()!;
      const opening = open.pop()!;
      at++;
      if (index && at - opening >= INDEXED_CHARS && open.length < 2 * MAX_INDEXED_DEPTH) {
        const offsets = new Uint32Array(memberCount - outside + 1).fill(at, -1);
        offsets.set(members.subarray(outside, memberCount));
        index.members.set(opening, offsets);
      }
      memberCount = outside;
      if (open.length === 0) return at;
      closer = closerOf(text.charCodeAt(open[open.length - 2]!));
      at = skipSpace(text, at);
    }
    if (text.charCodeAt(at) !== COMMA) return INVALID;
    at = skipSpace(text, at + 1);
  }
}

export function skipSpace(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== SPACE && code !== NEWLINE && code !== RETURN && code !== TAB) return at;
  }
  return text.length;
}

/** Where the value begins, of the member whose key begins at `start`. */
export function afterKey(text: string, start: number): number {
  const end = text.charCodeAt(start) === QUOTE ? endOfString(text, start) : INVALID;
  if (end === INVALID) return INVALID;
  const colon = skipSpace(text, end);
  return text.charCodeAt(colon) === COLON ? skipSpace(text, colon + 1) : INVALID;
}

export function endOfString(text: string, opening: number): number {
  for (let at = opening + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at + 1;
    if (code < SPACE) break;
    if (code !== BACKSLASH) continue;
    ESCAPE.lastIndex = ++at;
    if (!ESCAPE.test(text)) break;
  }
  return INVALID;
}

function endOfLiteral(text: string, start: number, index: JsonIndex | undefined): number {
  const digits = text.charCodeAt(start) === MINUS ? start + 1 : start;
  const whole = text.charCodeAt(digits) === ZERO ? digits + 1 : endOfDigits(text, digits);
  if (whole === INVALID) {
    for (const word of WORDS) if (text.startsWith(word, start)) return start + word.length;
    return INVALID;
  }
  let end = text.charCodeAt(whole) === DOT ? endOfDigits(text, whole + 1) : whole;
  const next = text.charCodeAt(end);
  if (next === LOWER_E || next === UPPER_E) {
    const sign = text.charCodeAt(end + 1);
    end = endOfDigits(text, end + (sign === PLUS || sign === MINUS ? 2 : 1));
  }
  const mayBeLong = end === whole && whole - digits >= MIN_LONG_DIGITS;
  if (index && mayBeLong && isLongInteger(text.slice(start, end))) index.longIntegers.push(start);
  return end;
}

function endOfDigits(text: string, start: number): number {
  let at = start;
  while (text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= NINE) at++;
  return at === start ? INVALID : at;
}

function closerOf(opener: number): number {
  return opener === OPEN_ARRAY ? CLOSE_ARRAY : CLOSE_OBJECT;
}

function doubled(numbers: Uint32Array): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(Math.max(16, 2 * numbers.length));
  larger.set(numbers);
  return larger;
}
