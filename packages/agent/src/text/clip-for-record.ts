import { clipMiddle } from './cut.js';
import { resultText } from './result-text.js';

/** A recording or a log shares its scope's budget with the data, so it keeps no more than this of any one value. */
export const MAX_RECORDED_CHARS = 4000;

/** A copy as plain JSON, or the start and end of its text if that is too long. */
export function clipForRecord(value: unknown): unknown {
  return clipTextForRecord(resultText(value), typeof value !== 'string');
}

/** The same for a value that is already written as text. */
export function clipTextForRecord(text: string, isJson = false): unknown {
  return isJson && text.length <= MAX_RECORDED_CHARS
    ? JSON.parse(text)
    : clipMiddle(text, MAX_RECORDED_CHARS);
}
