/** A long integer is one past 2^53, such as a 19-digit id. A JavaScript number would round it. */

/** 2^53 has this many digits. */
export const MIN_LONG_DIGITS = 16;
const LONG_WHOLE_PART = new RegExp(`(?:^|[^\\d.])\\d{${MIN_LONG_DIGITS}}`);

export function isLongInteger(numeral: string): boolean {
  return !Number.isSafeInteger(Number(numeral)) && /^-?\d+$/.test(numeral);
}

/** A quick test, which rules out most texts. */
export function mayHoldLongInteger(json: string): boolean {
  return LONG_WHOLE_PART.test(json);
}

/** Set while `exactJson` writes. The mark is random, so that no data can imitate it. */
let writing: { mark?: string } | undefined;

/** `exactJson` writes its digits. To `JSON.stringify` it is the nearest number. */
export class LongInteger {
  constructor(readonly digits: string) {}

  toJSON(): number | string {
    return writing ? `${(writing.mark ??= crypto.randomUUID())}${this.digits}` : Number(this.digits);
  }
}

/** JSON in which a `bigint` or a `LongInteger` is a number with all its digits. */
export function exactJson(value: unknown): { json: string; hasLongInteger: boolean } {
  writing = {};
  try {
    const marked = stringify(value);
    const { mark } = writing;
    const json = mark ? marked.replace(new RegExp(`"${mark}([^"]+)"`, 'g'), '$1') : marked;
    return { json, hasLongInteger: mark !== undefined };
  } finally {
    writing = undefined;
  }
}

function stringify(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // Only a value with a bigint pays for a replacer.
    return JSON.stringify(value, (_key, part: unknown) =>
      typeof part === 'bigint' ? new LongInteger(String(part)).toJSON() : part,
    );
  }
}
