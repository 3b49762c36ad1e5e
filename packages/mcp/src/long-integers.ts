/** JSON in which an integer past 2^53, such as a 19-digit id, keeps its digits. */
import { exactJson, LongInteger, mayHoldLongInteger } from '@af/agent/internal/json';
import { parse } from 'lossless-json';

/** @param within Only the integers under these keys keep their digits. Default: all do. */
export function readJson(text: string, within?: ReadonlySet<string>): unknown {
  const value: unknown = JSON.parse(text);
  if (!mayHoldLongInteger(text)) return value;
  // The second parser is far slower, so it runs only once a rounded number is found.
  let exact: unknown;
  const path: string[] = [];
  function digitsHere(): string {
    exact ??= parse(text, null, { parseNumber: String, onDuplicateKey: ({ newValue }) => newValue });
    return path.reduce((part, key) => (part as Record<string, unknown>)[key], exact) as string;
  }
  function restored(part: unknown, isKept: boolean): unknown {
    if (typeof part === 'number')
      return isKept && Math.abs(part) > Number.MAX_SAFE_INTEGER ? new LongInteger(digitsHere()) : part;
    if (typeof part !== 'object' || part === null) return part;
    for (const [key, member] of Object.entries(part)) {
      path.push(key);
      (part as Record<string, unknown>)[key] = restored(member, isKept || within!.has(key));
      path.pop();
    }
    return part;
  }
  return restored(value, !within);
}

/**
 * The keys that hold application data, in which integers too large for a `number` keep all their digits. Everywhere
 * else in a message, the SDK's validation requires an ordinary `number`.
 */
const FREE_FORM_KEYS = new Set(['arguments', 'structuredContent', '_meta', 'data']);

export const readMessage = (text: string): unknown => readJson(text, FREE_FORM_KEYS);

export function writeJson(value: unknown): string {
  return exactJson(value).json;
}

/** The value itself, or its JSON if it holds a long integer that anyone else would round. */
export function withDigitsKept(value: unknown): unknown {
  if (typeof value !== 'object') return value;
  const { json, hasLongInteger } = exactJson(value);
  return hasLongInteger ? json : value;
}
