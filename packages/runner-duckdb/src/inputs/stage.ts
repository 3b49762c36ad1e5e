/** Writes the inputs to files in the working folder. It runs in the child. */
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, stat, writeFile } from 'node:fs/promises';
import { Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { CodeInput, CodeStream } from '@af/agent';
import { FIRST_PIPE, type StagedInput } from './staged-input.js';

/** A gzip that expands to more is scanned. Reading this much whole takes about a second. */
const MAX_WHOLE_BYTES = 4_000_000;
const CHUNK_BYTES = 2 ** 20;

export async function stage(
  inputs: readonly CodeInput[],
  streams: readonly Omit<CodeStream, 'open'>[],
  maxDiskBytes: number,
): Promise<StagedInput[]> {
  const staged: StagedInput[] = [];
  for (const [index, { bytes, ...input }] of streams.entries()) {
    const file = `stream-${index}`;
    const pipe = new Socket({ fd: FIRST_PIPE + index, readable: true, writable: false });
    await pipeline(pipe, createWriteStream(file, { highWaterMark: CHUNK_BYTES }));
    if ((await stat(file)).size !== bytes) throw new Error(`${input.name} did not arrive whole. Try again.`);
    staged.push({ ...input, file, isLarge: true });
  }
  for (const [index, { data, ...input }] of inputs.entries()) {
    const file = `input-${index}`;
    await writeFile(file, data);
    // A string is written as UTF-8, whatever charset it once had.
    const mediaType = typeof data === 'string' ? input.mediaType.split(';')[0]! : input.mediaType;
    staged.push({ ...input, file, mediaType, isLarge: false });
  }
  const room = { bytes: maxDiskBytes };
  return Promise.all(staged.map((input) => expanded(input, room)));
}

/** Up to `length` bytes of a file. A negative `position` counts from its end. */
export async function readPart(file: string, position: number, length: number): Promise<Buffer> {
  const handle = await open(file);
  try {
    const from = position < 0 ? Math.max((await handle.stat()).size + position, 0) : position;
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, from);
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** DuckDB reads a gzip on one thread, and anew for each scan. */
async function expanded(input: StagedInput, room: { bytes: number }): Promise<StagedInput> {
  const { file, name } = input;
  if ((await readPart(file, 0, 2)).toString('hex') !== '1f8b') return input;
  async function* withinRoom(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of chunks) {
      if ((room.bytes -= chunk.length) < 0) throw new Error(`${name} expands past the limit (maxDiskBytes).`);
      yield chunk;
    }
  }
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  await pipeline(createReadStream(file), gunzip, withinRoom, createWriteStream(`${file}.plain`)).catch(
    (cause: NodeJS.ErrnoException) => {
      throw cause.code?.startsWith('Z_')
        ? new Error(`The gzip ${name} is cut off or damaged.`, { cause })
        : cause;
    },
  );
  await rename(`${file}.plain`, file);
  return { name, file, mediaType: 'text/plain', isLarge: (await stat(file)).size > MAX_WHOLE_BYTES };
}
