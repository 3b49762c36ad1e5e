/** Writes the inputs to files. It runs in the parent. */
import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Program } from '@af/agent/internal';
import type { StagedInput } from './staged-input.js';

const BUFFERED_BYTES = 2 ** 21;

/** @param stop It ends the writing. It is aborted with the error of a stream whose own source fails. */
export async function stage(
  folder: string,
  { inputs, streams = [] }: Pick<Program, 'inputs' | 'streams'>,
  stop: AbortController,
): Promise<StagedInput[]> {
  const { signal } = stop;
  const staged: StagedInput[] = [];
  for (const [index, stream] of streams.entries()) {
    const { name, mediaType, extension, bytes } = stream;
    async function* chunks(): AsyncIterable<Uint8Array> {
      try {
        yield* stream.open();
      } catch (error) {
        stop.abort(error);
      }
    }
    const file = `stream-${index}`;
    const copy = createWriteStream(join(folder, file), { highWaterMark: BUFFERED_BYTES });
    await pipeline(chunks(), copy, { signal });
    if (copy.bytesWritten !== bytes) throw new Error(`${name} did not arrive whole. Try again.`);
    staged.push({ name, mediaType, extension, file, isLarge: true });
  }
  for (const [index, { data, ...input }] of inputs.entries()) {
    const file = `input-${index}`;
    await writeFile(join(folder, file), data, { signal });
    // A string is written as UTF-8, whatever charset it once had.
    const mediaType = typeof data === 'string' ? input.mediaType.split(';')[0]! : input.mediaType;
    staged.push({ ...input, file, mediaType, isLarge: false });
  }
  return staged;
}
