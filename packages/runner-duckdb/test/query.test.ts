import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { duckdbRunner } from '@af/runner-duckdb';
import { afterAll, expect, test } from 'vitest';
import { bench, sql, sqlHere } from './support.js';

const folder = mkdtempSync(join(tmpdir(), 'af-outside-'));
writeFileSync(join(folder, 'other.csv'), 'a\nPRIVATE\n');
afterAll(() => rmSync(folder, { recursive: true }));
const t = { t: ['a\n1\n', 'csv'] };

test('a small result is shown whole, and a large one comes back as a file', async () => {
  expect((await sql('SELECT a + 1 AS b FROM t; -- note', t)).text).toMatch(/\n1 row: b BIGINT\n\[2\]$/);
  const { text, rows } = await sql('FROM range(100000)');
  expect(text).toContain('100000 rows, first 5');
  expect([text.length < 200, rows.length, rows.at(-1)]).toEqual([true, 100_000, { range: 99_999 }]);
});

test('no digit, date or repeated column is lost on the way out', async () => {
  const { rows } = await sqlHere(
    `SELECT 9007199254740993 a, 1.50 a, DATE '2024-02-29' d, [1, 2] l, {x: 1::BIGINT} s, NULL n`,
  );
  expect(rows).toEqual([
    { a: '9007199254740993', a_2: 1.5, d: '2024-02-29', l: [1, 2], s: { x: 1 }, n: null },
  ]);
});

test.each([
  `FROM read_csv('FOLDER/other.csv')`,
  `FROM 'FOLDER/other.csv'`,
  `FROM glob('FOLDER/*')`,
  `COPY t TO 'FOLDER/out.csv'`,
  `ATTACH 'FOLDER/new.db'`,
  `EXPORT DATABASE 'FOLDER/dump'`,
  'LOAD httpfs',
  'SET enable_external_access = true',
  'PRAGMA enable_profiling',
  'SELECT 1; DROP TABLE t',
  `FROM query('SET threads = 1')`,
  '-- nothing',
])('%s is refused', async (query) => {
  const { text, error } = await sqlHere(query.replaceAll('FOLDER', folder), t);
  expect([error, text.includes('PRIVATE'), readdirSync(folder)]).toEqual([true, false, ['other.csv']]);
});

test.each([`FROM read_text('input-0/../../${folder.split('/').at(-1)}/other.csv')`, `COPY t TO 'input-0'`])(
  "%s is refused in the child's own folder",
  async (query) => {
    const { text, error } = await sql(query, t);
    expect([error, text.includes('PRIVATE')]).toEqual([true, false]);
  },
);

test.each(['../x', 'a"; drop', "it's", 'select', '売上 2024', 'a.b'])(
  'the input name %s stays a name',
  async (name) => {
    for (const file of [t.t, ['[{"a":1}]']]) {
      expect((await sqlHere(`FROM "${name.replaceAll('"', '""')}"`, { [name]: file })).rows).toEqual([
        { a: 1 },
      ]);
    }
  },
);

test('a wrong column is answered with the columns that exist', async () => {
  expect((await sqlHere('SELECT b FROM t', t)).text).toContain('Table t: a BIGINT');
});

test.each([
  [{ timeoutMs: 1000 }, 'SELECT sum(hash(range)) FROM range(1e15::BIGINT)', 'timed out after 1 s'],
  [{ maxResultBytes: 10_000 }, 'FROM range(1e15::BIGINT)', 'over the limit of 10000 bytes'],
  [{ maxMemoryBytes: 50e6 }, 'SELECT list(range) FROM range(1e9::BIGINT)', 'more than its 50000000 bytes'],
])('a query beyond %j is ended, and the next one runs', async (limits, query, message) => {
  expect(await bench(limits)(query)).toMatchObject({ error: true, text: expect.stringContaining(message) });
  expect((await sql('SELECT 1 a')).rows).toEqual([{ a: 1 }]);
});

test('a timeout too long for a timer waits', async () => {
  const session = await duckdbRunner().start({});
  expect(await session.execute({ code: 'SELECT 1', timeoutMs: Infinity })).toMatchObject({ ok: true });
});
