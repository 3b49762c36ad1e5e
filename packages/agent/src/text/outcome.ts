import { isBinaryPayload } from '@af/artifacts-core/payload';
import { describeBinary, sizeOf } from './binary.js';
import { clipMiddle, truncate } from './cut.js';
import { binaryMediaType } from './media-type.js';
import { errorText, resultText } from './result-text.js';
import type { HostOutcome } from '../vocabulary/model.js';

/** How a call ended, before it is written for the model. */
export interface RawOutcome {
  /** What the tool returned, or the message of a call that failed. */
  readonly result: unknown;
  readonly error?: true;
}

/** The outcome of a call that threw. */
export function failure(thrown: unknown): RawOutcome {
  return { result: errorText(thrown), error: true };
}

/** The whole outcome as text. Binary is described in one line. */
export async function writeOutcome(toolName: string, { result, error }: RawOutcome): Promise<HostOutcome> {
  const status = error && { error };
  try {
    if (!isBinaryPayload(result)) return { text: resultText(result), ...status, verbatim: true };
    return { text: describeBinary(await binaryMediaType(result), sizeOf(result)), ...status };
  } catch {
    return unwritable(toolName, result);
  }
}

/** What a getter or `toJSON` threw has not been through middleware, so it is not repeated. */
export function unwritable(toolName: string, result: unknown): HostOutcome {
  const problem = isBinaryPayload(result) ? 'can no longer be read' : 'cannot be written as JSON';
  return { text: `${toolName} ran, but its result ${problem}.`, error: true };
}

/** The outcome as well-formed text of at most `maxChars`. An error keeps its end too. */
export function fitOutcome(outcome: HostOutcome, maxChars: number): HostOutcome {
  const { error } = outcome;
  const text = (error ? clipMiddle : truncate)(outcome.text, maxChars).toWellFormed();
  return text === outcome.text ? outcome : { text, ...(error && { error }) };
}
