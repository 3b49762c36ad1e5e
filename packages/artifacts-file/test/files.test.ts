import fs from 'node:fs';
import { join } from 'node:path';
import {
  ArtifactIntegrityError,
  InvalidArtifactError,
  mintArtifactRef,
  UnreadableArtifactFileError,
} from '@af/artifacts-core';
import { expect, test } from 'vitest';
import { fileArtifacts } from '../src/index.js';
import { described, fixture, scope } from './fixture.js';

test('a small payload sits in a JSON file that a person can read', async () => {
  const { put, pathOf } = fixture();
  const ref = await put('\uFEFF東京');
  const text = fs.readFileSync(pathOf(`${ref}.json`), 'utf8');
  expect(fs.readdirSync(pathOf())).toEqual([`${ref}.json`]);
  expect(JSON.parse(text)).toMatchObject({ format: 1, meta: { ref }, payload: '\uFEFF東京' });
  expect(text).toContain('東京"\n');
});

test.each([
  ['large', 'x'.repeat(8193)],
  ['binary', Uint8Array.of(0, 255)],
  ['empty binary', new Uint8Array()],
])('a %s payload sits beside its ticket as raw bytes', async (_name, data) => {
  const { store, put, pathOf } = fixture();
  const ref = await put(data);
  expect(fs.readFileSync(pathOf(`${ref}.bin`))).toEqual(Buffer.from(data));
  expect((await store.get(scope, ref)).data).toEqual(data);
});

test('scopes are percent-encoded folders, and an over-long segment is hashed', async () => {
  const { put, tree } = fixture();
  const ref = await put('a', { tenant: '../A', principal: '語'.repeat(300), conversationId: 'con' });
  expect(tree().at(-1)).toMatch(new RegExp(`^%2E%2E%2F%41/_[0-9a-f]{64}/%63on/${ref}.json$`));
});

test('files and folders are private to their owner', async () => {
  const { put, tree, directory } = fixture();
  await put(Uint8Array.of(1));
  const modes = tree().map((name) => fs.statSync(join(directory, name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700, 0o700, 0o600, 0o600]);
});

test('a miss makes no folder, and a delete leaves none', async () => {
  const { store, put, tree } = fixture();
  expect(await store.get(scope, mintArtifactRef())).toBeNull();
  expect(tree()).toEqual([]);
  await store.delete(scope, await put(Uint8Array.of(1)));
  expect(tree()).toEqual([]);
});

test.each([
  ['damaged', () => '{"format":', /damaged/],
  ['newer', (text) => text.replace('"format": 1', '"format": 2'), /format 2/],
  ['misplaced', (text) => text.replace(/art_\w+/, mintArtifactRef()), /another artifact/],
])(
  'a %s ticket fails by name, does not block its scope and can be deleted',
  async (_name, change, message) => {
    const { store, put, pathOf } = fixture({ retention: { maxCountPerScope: 5 } });
    const bad = await put('a');
    const path = pathOf(`${bad}.json`);
    fs.writeFileSync(path, change(fs.readFileSync(path, 'utf8')));
    const good = await put('b');

    await expect(store.get(scope, bad)).rejects.toThrow(UnreadableArtifactFileError);
    await expect(store.head(scope, bad)).rejects.toThrow(message);
    const reopened = fileArtifacts({ directory: pathOf('../../..') });
    expect((await reopened.list(scope)).artifacts.map(({ ref }) => ref)).toEqual([good]);
    await store.delete(scope, bad);
    expect(fs.existsSync(path)).toBe(false);
  },
);

test('a payload missing beside its ticket is an error', async () => {
  const { store, put, pathOf } = fixture();
  const ref = await put(Uint8Array.of(1));
  fs.rmSync(pathOf(`${ref}.bin`));
  await expect(store.get(scope, ref)).rejects.toThrow(/payload file is missing/);
  await expect(store.getStream(scope, ref)).rejects.toThrow(UnreadableArtifactFileError);
  expect(await store.head(scope, ref)).toMatchObject({ ref });
});

test('a payload that a delete takes during a get is absent', async () => {
  const { put, pathOf, directory } = fixture({ retention: { ttlMs: 3_600_000 } });
  const ref = await put(Uint8Array.of(1));
  // A get reads the clock between ticket and payload.
  const now = () => {
    fs.rmSync(pathOf(), { recursive: true });
    return 0;
  };
  expect(await fileArtifacts({ directory, now }).get(scope, ref)).toBeNull();
});

test('where case is ignored, a ref in another case neither redeems nor deletes', async () => {
  const { store, put, pathOf } = fixture();
  const ref = await put('a');
  const other = ref.toLowerCase();
  // What such a file system shows: this ticket under the other spelling.
  fs.renameSync(pathOf(`${ref}.json`), pathOf(`${other}.json`));
  expect(await store.get(scope, other)).toBeNull();
  await store.delete(scope, other);
  expect(fs.readdirSync(pathOf())).toEqual([`${other}.json`]);
});

test('two stores on one folder report each eviction once', async () => {
  const retention = { maxCountPerScope: 3 };
  const { store, directory } = fixture({ retention });
  const stores = [store, fileArtifacts({ directory, retention })];
  const puts = Array.from({ length: 40 }, (_, data) => stores[data % 2].put(scope, { ...described, data }));
  const swept = (await Promise.all(puts)).flatMap((result) => result.swept.map(({ ref }) => ref));
  expect([swept.length, new Set(swept).size]).toEqual([37, 37]);
});

test.runIf(process.platform === 'linux')('no way of ending a stream leaks a descriptor', async () => {
  const { store, put, pathOf, directory } = fixture();
  const openFiles = () =>
    fs.readdirSync('/proc/self/fd').filter((fd) => {
      const link = `/proc/self/fd/${fd}`;
      return fs.existsSync(link) && fs.readlinkSync(link).startsWith(directory);
    }).length;
  const ref = await put(new Uint8Array(1_000_000));
  const body = async () => (await store.getStream(scope, ref)).body;

  const [unread, begun, whole, short] = await Promise.all([body(), body(), body(), body()]);
  const stop = new AbortController();
  await store.getStream(scope, ref, { signal: stop.signal });
  expect(openFiles()).toBe(5);
  stop.abort();
  await unread.cancel();
  for await (const chunk of begun) if (chunk.length < 1_000_000) break;
  await new Response(whole).arrayBuffer();
  fs.truncateSync(pathOf(`${ref}.bin`), 10);
  await expect(short.pipeTo(new WritableStream())).rejects.toThrow(ArtifactIntegrityError);
  const tooShort = store.putStream(scope, { ...described, bytes: 9 }, new Blob(['a']).stream());
  await expect(tooShort).rejects.toThrow(InvalidArtifactError);
  await expect.poll(openFiles, { timeout: 30_000 }).toBe(0);
});

test.each([
  [undefined],
  [{}],
  [{ directory: '' }],
  [{ directory: 'a', fsync: 'no' }],
  [{ directory: 'a', ttlMs: 1 }],
])('the options %j are refused', (options) =>
  expect(() => fileArtifacts(options)).toThrow(InvalidArtifactError),
);
