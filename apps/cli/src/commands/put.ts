import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { filePutInput } from '@af/agent/internal';
import { canStreamArtifacts } from '@af/artifacts-core';
import { parseCommandLine, UsageError, wholeNumber } from '../input/command-line.js';
import { STORE_HELP } from '../input/place.js';
import { PREFIX_OPTIONS, SCOPE_HELP } from '../input/scope-flags.js';
import { print, printError } from '../output/terminal.js';
import { withStore } from '../stores/artifacts.js';
import { chooseAmong, describePlace, hasOwnStore, LOCAL_STORE } from '../stores/default-store.js';
import { namedScope, wrappedPlaces } from '../stores/default-store.js';

export const help = `Usage: af put FILE [OPTIONS]

Streams a file into the store, and prints its ref. A model behind af proxy can use the ref
if the proxy has the same store and scope. After af wrap, with no .af here, the file goes to the
wrapped client. If there are several, --session says which.

  --ttl SECONDS      How long it is kept (default: until you remove it)
${STORE_HELP}
${SCOPE_HELP}`;

const OPTIONS = { ...PREFIX_OPTIONS, store: { type: 'string' }, ttl: { type: 'string' } } as const;

type Flags = ReturnType<typeof parseCommandLine<typeof OPTIONS>>['values'];
/** Enough to tell a format by its signature. */
const START_BYTES = 512;
/** The most that a store takes in one piece. */
const MAX_UNSTREAMED_BYTES = 256 * 2 ** 20;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
  const [path] = positionals;
  if (path === undefined) throw new UsageError('name a file.');
  const ttl = wholeNumber('ttl', values.ttl);
  const bytes = await sizeOf(path);
  const place = { store: LOCAL_STORE, ...values, ...(await wrappedPlaceFor(values)) };
  const scope = namedScope(place);
  const start = await buffer(createReadStream(path, { end: START_BYTES - 1 }));
  const { kind, mediaType, label } = await filePutInput({ name: basename(path), data: start });
  const isText = mediaType === 'application/octet-stream' && !start.includes(0);
  const about = {
    kind,
    label,
    mediaType: isText ? 'text/plain' : mediaType,
    ...(ttl && { expiresAt: Date.now() + ttl * 1000 }),
  };

  const { meta } = await withStore({ ...place, writes: true }, async (store) => {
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

/** Where a wrapped client would look for the ref, unless the flags or this folder's own store say otherwise. */
async function wrappedPlaceFor(flags: Flags): Promise<{ store: string; session: string } | undefined> {
  if (hasOwnStore() || (flags.store ?? flags.tenant ?? flags.principal) !== undefined) return undefined;
  const places = (await wrappedPlaces()).filter(({ session }) => session === (flags.session ?? session));
  if (places.length > 1) throw chooseAmong(places, 'session');
  if (places[0]) printError(`storing it for ${describePlace(places[0])}.`);
  return places[0];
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
