import { rmSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { basename, dirname, extname } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { readSmall } from '../src/disk.js';
import { copyArtifactFile } from '../src/index.js';
import { fixture, scope } from './fixture.js';

// The real calls, watched, and made to fail where a test cannot fill a disk or deny root.
vi.mock('node:fs/promises', { spy: true });
vi.mock('../src/disk.js', { spy: true });
beforeEach(() => void vi.resetAllMocks());

const failure = (code) => Object.assign(new Error(code), { code });

function calls() {
  return ['mkdir', 'writeFile', 'rename', 'open']
    .flatMap((name) => {
      const { calls, invocationCallOrder } = vi.mocked(fs[name]).mock;
      return calls.map(([path, , options], index) => ({
        order: invocationCallOrder[index],
        text: `${name} ${extname(path) || basename(path)}${options?.flush ? ' flushed' : ''}`,
      }));
    })
    .sort((a, b) => a.order - b.order)
    .map(({ text }) => text);
}

test.each([
  [{}, 'a', ['writeFile .tmp', 'rename .tmp']],
  [
    { fsync: true },
    Uint8Array.of(1),
    ['writeFile .tmp flushed', 'writeFile .bin flushed', 'rename .tmp', 'open chat'],
  ],
])(
  'with %j, a put into an existing scope takes only the steps that it needs',
  async (options, data, steps) => {
    const { put } = fixture(options);
    await put('first');
    vi.clearAllMocks();
    await put(data);
    expect(calls()).toEqual(steps);
  },
);

test.each([
  ['EMFILE', 'no-descriptors'],
  ['ENOSPC', 'no-space'],
  ['EACCES', 'denied'],
  ['EIO', 'unknown'],
])('%s is a named failure, never an absence, and leaves nothing behind', async (code, fault) => {
  const { store, put, tree } = fixture();
  const ref = await put('a');
  const before = tree();
  for (const name of ['readdir', 'rename']) vi.mocked(fs[name]).mockRejectedValue(failure(code));
  vi.mocked(readSmall).mockRejectedValue(failure(code));

  await expect(store.get(scope, ref)).rejects.toMatchObject({ fault });
  await expect(store.delete(scope, ref)).rejects.toMatchObject({ fault });
  await expect(store.list(scope)).rejects.toMatchObject({ fault });
  await expect(put(Uint8Array.of(1))).rejects.toMatchObject({ fault });
  expect(tree()).toEqual(before);
});

test('a sweep spares the payload of a put that publishes just as it is judged abandoned', async () => {
  const { store, put, pathOf } = fixture();
  const ref = await put(Uint8Array.of(1));
  await fs.rename(pathOf(`${ref}.json`), pathOf(`${ref}.tmp`));
  vi.mocked(fs.unlink).mockImplementationOnce(async (path) => {
    await fs.rename(pathOf(`${ref}.tmp`), pathOf(`${ref}.json`));
    await fs.unlink(path);
  });
  expect(await store.sweep({ leftoverAgeMs: 0 })).toMatchObject({ leftovers: 0 });
  expect((await store.get(scope, ref)).data).toEqual(Uint8Array.of(1));
});

// Node reports ENOTDIR if a parent exists at its mkdir and is gone at its stat.
test.each(['ENOENT', 'ENOTDIR'])(
  'a put succeeds although another writer prunes the folder while it is made (%s)',
  async (code) => {
    const { store, put } = fixture();
    vi.mocked(fs.mkdir).mockRejectedValueOnce(failure(code));
    expect((await store.get(scope, await put('a'))).data).toBe('a');
  },
);

test('a copy that cannot be written leaves no file open', async () => {
  const { directory, put } = fixture();
  const ref = await put(Uint8Array.of(1));
  vi.mocked(fs.mkdir).mockRejectedValueOnce(failure('ENOSPC'));
  await expect(copyArtifactFile(directory, scope, ref)).rejects.toThrow('ENOSPC');
  expect(vi.mocked(fs.open).mock.settledResults.map(({ value }) => value.fd)).toEqual([-1]);
});

test("an erase takes a copy's folder although another writer is still adding to it", async () => {
  const { directory, pathOf, put, store, tree } = fixture();
  const ref = await put('a');
  const folder = dirname(await copyArtifactFile(directory, scope, ref));
  rmSync(pathOf(`${ref}.json`));
  const { rm } = await vi.importActual('node:fs/promises');
  vi.mocked(fs.rm).mockImplementationOnce(async (...call) => {
    const removing = rm(...call);
    removing.catch(() => {});
    for (let i = 0; i < 50; i++) {
      // The folder may go at any moment.
      await fs.writeFile(`${folder}/${i}`, '').catch(() => {});
    }
    return removing;
  });
  await store.erase(scope);
  expect(tree()).toEqual([]);
});

test('a ticket file longer than the first read comes back whole', async () => {
  const { store, put } = fixture();
  const escaped = '\0é'.repeat(2700);
  expect((await store.get(scope, await put(escaped))).data).toBe(escaped);
});

test.each(['EPERM', 'EBUSY'])('a rename that fails for a moment with %s is retried', async (code) => {
  const { store, put } = fixture();
  vi.mocked(fs.rename).mockRejectedValueOnce(failure(code)).mockRejectedValueOnce(failure(code));
  expect((await store.get(scope, await put('a'))).data).toBe('a');
});

test('a rename that keeps failing fails the put, and leaves nothing', async () => {
  const { put, tree } = fixture();
  vi.mocked(fs.rename).mockRejectedValue(failure('EPERM'));
  await expect(put('a')).rejects.toMatchObject({ fault: 'denied' });
  expect(tree()).toEqual([]);
});
