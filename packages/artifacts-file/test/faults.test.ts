import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { describeLocalFaults } from '@af/test-support/local-faults';
import { startStoreProcess, streamThrough } from '@af/test-support/store-process';
import { expect, onTestFinished, test } from 'vitest';
import { fileArtifacts } from '../src/index.js';
import { fixture, scope } from './fixture.js';

const MIB = 2 ** 20;
const module = new URL('../dist/index.js', import.meta.url).href;
const specOf = (directory) => ({ module, factory: 'fileArtifacts', options: { directory } });

describeLocalFaults({
  module,
  factory: fileArtifacts,
  locate: (directory) => ({ directory }),
  holdsItsFiles: false,
  countStored(directory) {
    const files = readdirSync(directory, { recursive: true }).filter((name) => name.includes('art_'));
    return new Set(files.map((name) => basename(name).split('.')[0])).size;
  },
});

test("a sweep spares another process's put under way, and collects it after a crash", async () => {
  const { store, directory, tree } = fixture();
  const child = await startStoreProcess(specOf(directory));
  onTestFinished(child.kill);
  let running;
  await new Promise((stalled) => (running = child.run('stallMidStream', { scope }, stalled)));

  expect((await store.sweep()).leftovers).toBe(0);
  expect(tree().filter((name) => /\.(tmp|bin)$/.test(name))).toHaveLength(2);
  child.kill();
  await running;
  expect((await store.list(scope)).artifacts).toEqual([]);
  expect((await store.sweep({ leftoverAgeMs: 0 })).leftovers).toBe(1);
  expect(tree()).toEqual([]);
});

test(
  '1 GiB streams in and out within 200 MiB, while the event loop turns',
  { timeout: 180_000 },
  async () => {
    const { sent, received, peakRssBytes } = await streamThrough(specOf(fixture().directory), { scope });
    expect(received).toMatchObject({ bytes: 1024 * MIB, crc: sent.crc });
    expect(peakRssBytes).toBeLessThan(200 * MIB);
    for (const { mostBytesInOneTurn } of [sent, received]) expect(mostBytesInOneTurn).toBeLessThan(16 * MIB);
  },
);
