import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { mintArtifactRef } from '@af/artifacts-core';
import { expect, test } from 'vitest';
import { fileArtifacts } from '../src/index.js';
import { described, fixture, scope } from './fixture.js';

function plant(path, { hoursOld }) {
  const time = new Date(Date.now() - hoursOld * 3_600_000);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, 'abc');
  fs.utimesSync(path, time, time);
}

test('a sweep removes what has expired, what crashes left, and the folders that this empties', async () => {
  let time = 0;
  const { store, put, pathOf, tree } = fixture({ retention: { ttlMs: 10 }, now: () => time });
  await put(Uint8Array.of(1), { tenant: 'a', conversationId: 'b' });
  const [crashedPut, crashedDelete] = [mintArtifactRef(), mintArtifactRef()];
  for (const name of [`${crashedPut}.tmp`, `${crashedPut}.bin`, `${crashedDelete}.bin`])
    plant(pathOf(name), { hoursOld: 2 });
  time = 10;
  expect(await store.sweep()).toEqual({ expired: 1, leftovers: 2, bytes: 10 });
  expect(tree()).toEqual([]);
});

test('a put is as old as its most recently written file', async () => {
  const { store, pathOf } = fixture();
  const ref = mintArtifactRef();
  plant(pathOf(`${ref}.tmp`), { hoursOld: 5 });
  plant(pathOf(`${ref}.bin`), { hoursOld: 0.5 });
  expect((await store.sweep()).leftovers).toBe(0);
  expect((await store.sweep({ leftoverAgeMs: 60_000 })).leftovers).toBe(1);
});

test("a sweep spares this process's puts under way, whichever store began them", async () => {
  const { store, directory, tree } = fixture();
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const putting = store.putStream(scope, { ...described, bytes: 2 }, readable);
  await writer.write(Uint8Array.of(1));
  expect(tree().filter((name) => /\.(tmp|bin)$/.test(name))).toHaveLength(2);

  expect((await fileArtifacts({ directory }).sweep({ leftoverAgeMs: 0 })).leftovers).toBe(0);
  await writer.write(Uint8Array.of(2));
  await writer.close();
  expect((await store.get(scope, (await putting).meta.ref)).data).toEqual(Uint8Array.of(1, 2));
});

test("a sweep touches nothing that is not the store's", async () => {
  const { store, directory, tree } = fixture();
  const elsewhere = fixture();
  const ref = mintArtifactRef();
  const foreign = [
    'notes.tmp',
    'code/app/src/data.bin',
    '_/_/chat/art_1.tmp',
    `My Files/a/b/${ref}.bin`,
    `a/b/c/${ref}.bin/x`,
    `a/b/c/${mintArtifactRef()}.json/x`,
  ];
  for (const name of foreign) plant(join(directory, name), { hoursOld: 9 });
  fs.mkdirSync(join(directory, 'code/app/empty'), { mode: 0o700 });
  plant(elsewhere.pathOf(`${ref}.bin`), { hoursOld: 9 });
  fs.symlinkSync(join(elsewhere.directory, '_'), join(directory, 'link'));

  const before = [tree(), elsewhere.tree()];
  expect(await store.sweep({ leftoverAgeMs: 0 })).toEqual({ expired: 0, leftovers: 0, bytes: 0 });
  expect([tree(), elsewhere.tree()]).toEqual(before);
});

test('puts survive the sweeps and deletes that prune their folders', async () => {
  const { store, put, tree } = fixture();
  const churn = async (conversationId) => {
    for (let round = 0; round < 50; round++) {
      const ref = await put(Uint8Array.of(round), { conversationId });
      expect((await store.get({ conversationId }, ref)).data).toEqual(Uint8Array.of(round));
      await Promise.all([store.delete({ conversationId }, ref), store.sweep({ leftoverAgeMs: 0 })]);
    }
  };
  await Promise.all(['a', 'a', 'b'].map(churn));
  expect(tree().filter((name) => name.includes('art_'))).toEqual([]);
});
