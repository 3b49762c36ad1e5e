import { constants } from 'node:buffer';
import { promisify } from 'node:util';
import type { gunzip } from 'node:zlib';
import { damaged } from '../parsers/wording.js';

/** Gives `undefined` as soon as there are more than `maxBytes`. */
export async function expandWithin(
  format: string,
  expand: typeof gunzip,
  bytes: Uint8Array,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  const maxOutputLength = Math.min(Math.max(1, Math.floor(maxBytes)), constants.MAX_LENGTH);
  try {
    return await promisify(expand)(bytes, { maxOutputLength });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw damaged(format, cause);
  }
}
