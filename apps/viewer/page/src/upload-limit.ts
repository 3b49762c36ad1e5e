import { formatBytes } from '@af/react';
import { MAX_UPLOAD_BYTES } from '../../src/wire/api.js';

const LIMIT = `${MAX_UPLOAD_BYTES / 1e6} MB`;

export function fitsAlone({ size }: File): boolean {
  return size <= MAX_UPLOAD_BYTES;
}

/** Why these files cannot go with one question, if they cannot. */
export function sizeRefusal(files: readonly File[]): string | undefined {
  const large = files.find((file) => !fitsAlone(file));
  if (large)
    return `${large.name} is ${formatBytes(large.size)}, and the limit is ${LIMIT}. Attach a copy with fewer rows or columns, or save it as Parquet, which is smaller.`;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total > MAX_UPLOAD_BYTES)
    return `These files are ${formatBytes(total)} together, and the limit for one question is ${LIMIT}. Remove one, and send it with the next.`;
  return undefined;
}
