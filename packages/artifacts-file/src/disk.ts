import fs from 'node:fs';
import { access, mkdir, open, readFile, rename, writeFile, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { holdDescriptor, withDescriptor } from './descriptors.js';

const CHUNK_BYTES = 256 * 1024;
/** Each further attempt means that another writer pruned the folder within a moment of its making. */
const MAX_FOLDER_ATTEMPTS = 50;
/** The waits between the attempts at a rename. */
const RENAME_WAITS_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** More than all but the rarest ticket file holds. */
const FIRST_READ_BYTES = 16 * 1024;

// For a small file, making a FileHandle costs about as much as the I/O, so these work on descriptors.
const openDescriptor = promisify(fs.open);
const readDescriptor = promisify(fs.read);
const closeDescriptor = promisify(fs.close);
const readRest = promisify(fs.readFile);

export function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code);
}

/** For `catch`. Only ENOENT means absent. */
export function nullIfAbsent(error: unknown): null {
  if (codeOf(error) === 'ENOENT') return null;
  throw error;
}

export type Content = string | Uint8Array | ReadableStream<Uint8Array>;

export interface WriteOptions {
  /** Waits for the disk. */
  readonly flush: boolean;
  readonly signal?: AbortSignal;
}

export function writePrivately(path: string, content: Content, options: WriteOptions): Promise<void> {
  const write = (): Promise<void> => writeFile(path, content, { ...options, flag: 'wx', mode: 0o600 });
  if (!(content instanceof ReadableStream)) return withDescriptor(write);
  const release = holdDescriptor();
  return release ? write().finally(release) : writeChunkByChunk(path, content, options);
}

/** Holds no descriptor while it waits for the stream. */
async function writeChunkByChunk(
  path: string,
  chunks: ReadableStream<Uint8Array>,
  { flush, signal }: WriteOptions,
): Promise<void> {
  // Without O_CREAT, so that a file which a sweep has taken does not come back as its own tail.
  const flag = fs.constants.O_WRONLY | fs.constants.O_APPEND;
  await writePrivately(path, '', { flush: false, signal });
  for await (const chunk of chunks) await withDescriptor(() => writeFile(path, chunk, { flag, signal }));
  if (flush) await withDescriptor(() => writeFile(path, '', { flag, flush }));
}

/** On Windows a virus scanner or an indexer holds a new file for a moment, and a rename fails meanwhile. */
export async function renamePatiently(from: string, to: string, signal?: AbortSignal): Promise<void> {
  for (const waitMs of RENAME_WAITS_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!['EPERM', 'EBUSY'].includes(codeOf(error))) throw error;
    }
    await sleep(waitMs, undefined, { signal });
  }
  await rename(from, to);
}

export function readWhole(path: string, signal?: AbortSignal): Promise<Uint8Array> {
  return withDescriptor(() => readFile(path, { signal }));
}

export function readSmall(path: string): Promise<string> {
  return withDescriptor(() => readInThreeTrips(path));
}

/** The same with no trip to the thread pool, which is most of the cost. Nothing else in the process runs meanwhile. */
export async function readSmallBlocking(path: string): Promise<string> {
  return fs.readFileSync(path, 'utf8');
}

/** `readFile` takes four trips to the thread pool. */
async function readInThreeTrips(path: string): Promise<string> {
  const descriptor = await openDescriptor(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(FIRST_READ_BYTES);
    const { bytesRead } = await readDescriptor(descriptor, buffer, 0, buffer.length, null);
    if (bytesRead < buffer.length) return buffer.toString('utf8', 0, bytesRead);
    return Buffer.concat([buffer, await readRest(descriptor)]).toString();
  } finally {
    await closeDescriptor(descriptor);
  }
}

/** Makes the folder only once the write has shown that it is missing. */
export async function writeMakingFolder(path: string, text: string, options: WriteOptions): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      if (attempt > 1) await makeFolder(dirname(path), options).catch(ignorePrunedParent);
      return await writePrivately(path, text, options);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' || attempt === MAX_FOLDER_ATTEMPTS) throw error;
    }
  }
}

/**
 * A recursive `mkdir` fails with ENOTDIR if another writer prunes a parent meanwhile. If a file really stands in the
 * path, the write that follows fails with that code too.
 */
function ignorePrunedParent(error: unknown): void {
  if (codeOf(error) !== 'ENOTDIR') throw error;
}

async function makeFolder(folder: string, { flush }: WriteOptions): Promise<void> {
  const outermost = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!flush || outermost === undefined) return;
  for (let made = folder; made.startsWith(outermost); made = dirname(made)) await syncFolder(dirname(made));
}

/** Makes the names in a folder survive a power cut. Windows has no such call. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  await withFile(folder, (handle) => handle.sync());
}

function withFile<Result>(path: string, use: (file: FileHandle) => Promise<Result>): Promise<Result> {
  return withDescriptor(async () => {
    const file = await open(path);
    return use(file).finally(() => file.close());
  });
}

/** Reads only on demand, and has closed the file by the time that it ends, fails or is cancelled. */
export async function openStream(path: string): Promise<ReadableStream<Uint8Array>> {
  const release = holdDescriptor();
  if (!release) {
    await access(path, fs.constants.R_OK);
    return streamOf(
      (position) => withFile(path, (file) => chunkOf(file, position)),
      async () => {},
    );
  }
  try {
    const file = await open(path);
    return streamOf(
      (position) => chunkOf(file, position),
      () => file.close().finally(release),
    );
  } catch (error) {
    release();
    throw error;
  }
}

async function chunkOf(file: FileHandle, position: number): Promise<Uint8Array> {
  const { buffer, bytesRead } = await file.read(new Uint8Array(CHUNK_BYTES), 0, CHUNK_BYTES, position);
  return buffer.subarray(0, bytesRead);
}

function streamOf(
  chunkAt: (position: number) => Promise<Uint8Array>,
  close: () => Promise<void>,
): ReadableStream<Uint8Array> {
  let position = 0;
  let reading: Promise<Uint8Array> | undefined;
  return new ReadableStream(
    {
      async pull(controller) {
        try {
          const chunk = await (reading = chunkAt(position));
          position += chunk.length;
          if (chunk.length > 0) return controller.enqueue(chunk);
        } catch (error) {
          await close();
          throw error;
        }
        await close();
        controller.close();
      },
      cancel: () => Promise.allSettled([reading]).then(close),
    },
    { highWaterMark: 0 },
  );
}
