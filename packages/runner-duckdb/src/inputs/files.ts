/** The staged files, as the child reads them. */
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { StagedInput } from './staged-input.js';

/** A gzip that expands to more is scanned. Reading this much whole takes about a second. */
const MAX_WHOLE_BYTES = 4_000_000;
const CHUNK_BYTES = 2 ** 20;
/** A much longer string takes V8 several times as long for each byte. */
const PIECE_BYTES = 2 ** 16;
const OVERLAP_BYTES = 1024;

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

/** For each test, whether some piece of the file's text from `start` on passes it. Pieces overlap by a short line. */
export async function searchText(
  file: string,
  start: number,
  tests: readonly ((text: string) => boolean)[],
): Promise<boolean[]> {
  let found = tests.map(() => false);
  let tail: Buffer = Buffer.alloc(0);
  function search(bytes: Buffer): void {
    const text = bytes.toString();
    found = tests.map((test, index) => found[index]! || test(text));
  }
  for await (const chunk of createReadStream(file, {
    start,
    highWaterMark: CHUNK_BYTES,
  }) as AsyncIterable<Buffer>) {
    search(Buffer.concat([tail, chunk.subarray(0, OVERLAP_BYTES)]));
    for (let at = 0; at < chunk.length; at += PIECE_BYTES)
      search(chunk.subarray(at, at + PIECE_BYTES + OVERLAP_BYTES));
    tail = chunk.subarray(-OVERLAP_BYTES);
  }
  return found;
}

/** DuckDB reads a gzip on one thread, and anew for each scan. */
export function expandGzips(inputs: readonly StagedInput[], maxDiskBytes: number): Promise<StagedInput[]> {
  const room = { bytes: maxDiskBytes };
  return Promise.all(inputs.map((input) => expanded(input, room)));
}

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
