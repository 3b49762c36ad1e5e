import { isBinaryPayload } from '@af/artifacts-core/payload';
import { clipMiddle } from '../../content/cut.js';
import { binaryMediaType, sizeOf } from '../../content/media-type.js';
import { describeBinary, resultText } from '../../content/result-text.js';
import { isBuiltIn, type ActiveCall, type Draft, type Written } from '../types.js';
import { placeBinary, placeText } from './place.js';

/** An error this short is never clipped: a refusal with ten refs has to fit. */
const MIN_ERROR_CHARS = 1000;
/** What is left of an error that was too long to show. */
const MAX_CLIPPED_CHARS = 2000;

/** Step 7: turns a draft into text, by way of the store where placement applies. */
export async function writeResult(call: ActiveCall, { result, error }: Draft): Promise<Written> {
  const placement = call.setup.artifacts?.placement;
  const tool = call.setup.tools.get(call.name);
  const isPlaceable = placement && tool && !isBuiltIn(tool) && !error;

  if (isBinaryPayload(result)) {
    const mediaType = await binaryMediaType(result);
    if (isPlaceable) return placeBinary(call, result, mediaType);
    return { text: describeBinary(mediaType, sizeOf(result)), ...(error && { error }) };
  }

  const text = textOrNothing(result);
  if (text === undefined)
    return { text: `${call.name} ran, but its result cannot be written as JSON.`, error: true };
  if (isPlaceable) return placeText(call, { text, result }, placement);
  if (!error) return { text, verbatim: true };
  const limit = placement ? Math.max(placement.maxInlineChars, MIN_ERROR_CHARS) : Infinity;
  if (text.length <= limit) return { text, error, verbatim: true };
  return { text: clipMiddle(text, Math.min(limit, MAX_CLIPPED_CHARS)), error };
}

/** What a getter or `toJSON` throws has not been through middleware, so it is not repeated. */
function textOrNothing(result: unknown): string | undefined {
  try {
    return resultText(result);
  } catch {
    return undefined;
  }
}
