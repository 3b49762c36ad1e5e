import fs from 'node:fs';
import { mkdir, open, writeFile, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

const CHUNK_BYTES = 256 * 1024;
/** Each further attempt means that another writer pruned the folder within a moment of its making. */
const MAX_FOLDER_ATTEMPTS = 50;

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
  return writeFile(path, content, { ...options, flag: 'wx', mode: 0o600 });
}

/** `readFile` takes four trips to the thread pool. This takes three. */
export async function readSmall(path: string): Promise<string> {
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
      if (attempt > 1) await makeFolder(dirname(path), options);
      return await writePrivately(path, text, options);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' || attempt === MAX_FOLDER_ATTEMPTS) throw error;
    }
  }
}

async function makeFolder(folder: string, { flush }: WriteOptions): Promise<void> {
  const outermost = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!flush || outermost === undefined) return;
  for (let made = folder; made.startsWith(outermost); made = dirname(made)) await syncFolder(dirname(made));
}

/** Makes the names in a folder survive a power cut. Windows has no such call. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** Reads only on demand, and has closed the file by the time that it ends, fails or is cancelled. */
export function streamOf(file: FileHandle): ReadableStream<Uint8Array> {
  return new ReadableStream(
    {
      async pull(controller) {
        try {
          const { buffer, bytesRead } = await file.read(new Uint8Array(CHUNK_BYTES), 0, CHUNK_BYTES, null);
          if (bytesRead > 0) return controller.enqueue(buffer.subarray(0, bytesRead));
        } catch (error) {
          await file.close();
          throw error;
        }
        await file.close();
        controller.close();
      },
      cancel: () => file.close(),
    },
    { highWaterMark: 0 },
  );
}
