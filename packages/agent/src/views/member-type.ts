import { fileMediaType } from '../text/media-type.js';
import { decodeText, isTextual } from '../text/payload.js';
import type { ArtifactMember } from './reader.js';

const HEAD_BYTES = 2048;
/** Control characters that no text has. A PDF may have none near its start. */
// eslint-disable-next-line no-control-regex
const BINARY = /[\0-\x06\x10-\x19]|^%PDF-/;

/**
 * The content says whether a member is text, since names mislead: `.ts` is registered as video. A binary format is left to
 * the readers, which know it by its signature.
 */
export async function mediaTypeOfMember(
  { name, mediaType = '' }: ArtifactMember,
  data: Uint8Array,
): Promise<string> {
  const [declared = '', parameters = ''] = mediaType.split(/(;.*)/s);
  if (BINARY.test(decodeText(data.subarray(0, HEAD_BYTES), `text/plain${parameters}`).text))
    return 'application/octet-stream';
  const types = [await fileMediaType(name, ''), declared];
  return (types.find((type) => isTextual(type) && type !== 'text/plain') ?? 'text/plain') + parameters;
}
