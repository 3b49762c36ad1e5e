import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { filePutInput } from '@af/agent/internal';
import { canStreamArtifacts } from '@af/artifacts-core';
import { parseCommandLine, UsageError, wholeNumber } from '../input/command-line.js';
import { STORE_HELP, STORE_OPTION } from '../input/place.js';
import { SCOPE_HELP, SCOPE_OPTIONS, scopeFrom } from '../input/scope-flags.js';
import { print } from '../output/terminal.js';
import { withStore } from '../stores/artifacts.js';

export const help = `Usage: af put FILE [OPTIONS]

Streams a file into the store, and prints its ref. A model behind af proxy can use the ref
if the proxy has the same store and scope.

  --ttl SECONDS      How long it is kept (default: until you remove it)
${STORE_HELP}
${SCOPE_HELP}`;

const OPTIONS = { ...STORE_OPTION, ...SCOPE_OPTIONS, ttl: { type: 'string' } } as const;
/** Enough to tell a format by its signature. */
const START_BYTES = 512;
/** The most that a store takes in one piece. */
const MAX_UNSTREAMED_BYTES = 256 * 2 ** 20;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
  const [path] = positionals;
  if (path === undefined) throw new UsageError('name a file.');
  const scope = scopeFrom(values);
  const ttl = wholeNumber('ttl', values.ttl);
  const bytes = await sizeOf(path);
  const start = await buffer(createReadStream(path, { end: START_BYTES - 1 }));
  const { kind, mediaType, label } = await filePutInput({ name: basename(path), data: start });
  const isText = mediaType === 'application/octet-stream' && !start.includes(0);
  const about = {
    kind,
    label,
    mediaType: isText ? 'text/plain' : mediaType,
    ...(ttl && { expiresAt: Date.now() + ttl * 1000 }),
  };

  const { meta } = await withStore({ ...values, writes: true }, async (store) => {
    if (canStreamArtifacts(store))
      return store.putStream(
        scope,
        { ...about, bytes },
        Readable.toWeb(createReadStream(path)) as ReadableStream<Uint8Array>,
      );
    if (bytes > MAX_UNSTREAMED_BYTES)
      throw new Error(
        `${path} is over 256 MiB, which is the most that a database store takes. Gzip it, or use a folder or a bucket.`,
      );
    return store.put(scope, { ...about, data: await readFile(path) });
  });
  print(meta.ref);
}

async function sizeOf(path: string): Promise<number> {
  const found = await stat(path).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(
      `cannot read ${path}: ${cause.code === 'ENOENT' ? 'there is no such file' : cause.code}.`,
      { cause },
    );
  });
  if (!found.isFile())
    throw new Error(`${path} is not a regular file. Name one file, such as an archive of a folder.`);
  return found.size;
}
