import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expectFixture } from '@af/test-support/format-fixture';
import { expect, test } from 'vitest';
import { fileArtifacts } from '../src/index.js';
import { fixture, scope } from './fixture.js';

test('a folder in format 1 stays readable and writable', async () => {
  const { directory } = fixture();
  cpSync(new URL('fixtures/v1', import.meta.url), directory, { recursive: true });
  await expectFixture((options) => fileArtifacts({ directory, ...options }));
});

test('a format from the future is refused by name, and outlives budgets and sweeps', async () => {
  const { store, put, pathOf, directory } = fixture();
  const ref = await put(Uint8Array.of(1));
  const future = readFileSync(pathOf(`${ref}.json`), 'utf8').replace('"format": 1', '"format": 2');
  writeFileSync(pathOf(`${ref}.json`), future);

  for (const verb of ['head', 'get', 'getStream'])
    await expect(store[verb](scope, ref)).rejects.toThrow(/format 2.*Upgrade/);
  const strict = fileArtifacts({ directory, retention: { maxCountPerScope: 1 } });
  await strict.put(scope, { kind: 'note', mediaType: 'text/plain', data: 'a' });
  await strict.sweep({ leftoverAgeMs: 0 });
  expect(readFileSync(pathOf(`${ref}.json`), 'utf8')).toBe(future);
  expect([...readFileSync(pathOf(`${ref}.bin`))]).toEqual([1]);
});
