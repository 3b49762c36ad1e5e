import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { prepareStatements } from '../src/statements.js';
import { fixture, note, scope, withDatabase } from './fixture.js';

const sizeOf = (file) => statSync(file).size + statSync(`${file}-wal`).size;

test('no statement within a scope scans or sorts, and one about a ref goes straight to it', () => {
  withDatabase(fixture().file, (db) => {
    const { expiredAnywhere, ...withinScope } = prepareStatements(db);
    for (const { source } of Object.values(withinScope)) {
      const values = source.match(/\?/g).map(() => 1);
      const plan = JSON.stringify(db.prepare(`EXPLAIN QUERY PLAN ${source}`).all(values));
      expect(plan, source).not.toMatch(/SCAN|TEMP B-TREE/);
      if (source.includes('ref = ?')) expect(plan, source).toContain('ref=?');
      if (source.includes(') < (')) expect(plan, source).toContain('(created_at,seq,ref)<');
    }
  });
});

test('a sweep gives back the space of what expired or was deleted, in the file and in its log', async () => {
  let time = 0;
  const { store, file, put } = fixture({ now: () => time });
  const data = new Uint8Array(3_000_000);
  for (let count = 0; count < 4; count++) await put({ data, expiresAt: 0.5 });
  await store.delete(scope, await put({ data }));
  const live = await put();
  expect(sizeOf(file)).toBeGreaterThan(15_000_000);

  time = 1;
  expect(await store.sweep()).toEqual({ expired: 4, leftovers: 0, bytes: 12_000_000 });
  expect(sizeOf(file)).toBeLessThan(50_000);
  expect((await store.get(scope, live)).data).toBe('hello');
});

test("another program's open read fails neither a put nor a sweep", async () => {
  const { store, file, put } = fixture();
  const reader = new Sqlite(file);
  onTestFinished(() => void reader.close());
  reader.exec('BEGIN; SELECT * FROM artifacts');
  await store.delete(scope, await put());
  expect(await store.sweep()).toEqual({ expired: 0, leftovers: 0, bytes: 0 });
});

test('an unreadable row fails its own reads, and does not block its scope', async () => {
  const { store, file, put } = fixture({ retention: { maxCountPerScope: 2 } });
  const [future, older] = [await put(), await put()];
  withDatabase(file, (db) =>
    db.prepare(`UPDATE artifacts SET ticket = '{"format":2}' WHERE ref = ?`).run(future),
  );

  await expect(store.get(scope, future)).rejects.toThrow(/format 2/);
  const { meta, swept } = await store.put(scope, note);
  expect(swept).toMatchObject([{ ref: older }]);
  expect((await store.list(scope)).artifacts).toEqual([meta]);
  await store.delete(scope, future);
  expect(await store.head(scope, future)).toBeNull();
});

test('head does not need the payload, and a lost payload is an error', async () => {
  const { store, file, put } = fixture();
  const ref = await put();
  withDatabase(file, (db) => db.exec('DELETE FROM payloads'));
  expect(await store.head(scope, ref)).toMatchObject({ ref });
  await expect(store.get(scope, ref)).rejects.toThrow(/payload row is missing/);
});
