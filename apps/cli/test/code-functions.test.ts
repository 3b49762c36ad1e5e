/** `parse`, `save` and `sql`, with the runners and the readers that the proxy has. */
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Agent, ask, allow, createClaimCheck, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { sqliteArtifacts } from '@af/artifacts-sqlite';
import { documentReaders } from '@af/readers';
import { duckdbRunner } from '@af/runner-duckdb';
import { quickjsRunner } from '@af/runner-quickjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LOCAL, sandbox } from './sandbox.js';

const runners = { query: quickjsRunner(), sql: duckdbRunner(), readers: documentReaders() };
const refIn = (text) => /art_\w{22}/.exec(text)[0];
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
const SMALL = { maxViewBytes: 10_000 };
/** Enough for a file whose middle is in no sample. */
const ROWS = 30_000;

function coding({ store = sandbox().store, ...options } = {}) {
  const conversation = createClaimCheck({ store, ...runners, ...options }).open(LOCAL);
  const query = async (code) =>
    (await conversation.run({ id: 'call', name: 'query_artifact', args: { code } }, () => {})).text;
  const put = async (data, mediaType = 'text/csv') =>
    (await store.put(LOCAL, { kind: 'file/csv', mediaType, data })).meta.ref;
  return { store, conversation, query, put, sql: (text) => query(`await sql(${JSON.stringify(text)})`) };
}

test('parse reads a workbook that is base64, bytes, a list of bytes or what atob gives, and plain CSV', async () => {
  const { query, put } = coding();
  const book = readFileSync(join(import.meta.dirname, '../../../packages/readers/test/fixtures/orders.xlsx'));
  const whole = await put(book, 'application/octet-stream');
  const json = await put({ base64: book.toString('base64'), buffer: book.toJSON() }, 'application/json');
  const forms = `[${json}.base64, ${json}.buffer, new Uint8Array(${json}.buffer.data), atob(${json}.base64)]`;
  expect(
    await query(`(await Promise.all(${forms}.map((each) => parse(each))))
      .map((book) => JSON.stringify(book) === JSON.stringify(${whole}))`),
  ).toMatch(/^\[true,true,true,true\]/);
  expect(await query(`[await parse('name\\nabcd\\n', 'a.csv'), await parse(btoa('{"a":1}'))]`)).toBe(
    '[[{"name":"abcd"}],{"a":1}]',
  );
  expect(await query('await parse({})')).toContain("parse takes a file's text, base64 or bytes");
});

test('a saved CSV has its parents, label and ttl, and no cell that a spreadsheet would run', async () => {
  const { store, query, put } = coding({ ttlMs: 60_000 });
  const source = await put(
    [
      { a: '=1+1', b: -5 },
      { a: 'x,"y"', c: { d: 1 } },
    ],
    'application/json',
  );
  const answer = await query(`void await save(${source}, 'out.csv')`);
  expect(answer).toContain('An apostrophe was put before 1 cell');
  const { meta, data } = await store.get(LOCAL, refIn(answer));
  expect(data).toBe(`a,b,c\n'=1+1,-5,\n"x,""y""",,"{""d"":1}"\n`);
  expect(meta).toMatchObject({ label: 'out.csv', mediaType: 'text/csv', parentRefs: [source] });
  expect(meta.expiresAt - meta.createdAt).toBeCloseTo(60_000, -3);
});

test('a saved workbook reads back with its types, and bytes and text are saved as they are', async () => {
  const { store, query } = coding();
  const rows = [
    { zip: '007', text: '=SUM(A1) <&> _x0041_', n: 1.5, ok: true, day: '2024-01-31' },
    { zip: '12', text: 'b', n: -2, ok: false, day: '2024-02-29' },
  ];
  const book = refIn(await query(`await save({ A: ${JSON.stringify(rows)}, B: [{ id: 1 }] }, 'a.xlsx')`));
  expect(JSON.parse(await query(book))).toEqual({ A: rows, B: [{ id: 1 }] });
  const saved = async (code) => (await store.get(LOCAL, refIn(await query(`await save(${code})`)))).data;
  expect([...(await saved(`Uint8Array.of(0, 255), 'a.txt'`))]).toEqual([0, 255]);
  expect([...(await saved(`'AP8=', 'a.png'`))]).toEqual([0, 255]);
  expect(await saved(`'AP8=', 'a.txt'`)).toBe('AP8=');
  expect(await query(`await save('a,b', 'a.xlsx')`)).toContain('needs an array of rows');
  expect(await coding({ readers: [] }).query(`await save([], 'a.xlsx')`)).toContain('cannot write .xlsx');
});

test('one sql covers six gzipped files, and a part of JSON', async () => {
  const { sql, put } = coding();
  const refs = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((n) => put(gzipSync(`k,n\na,${n}\n`), 'application/gzip')),
  );
  const names = await put({ rows: [{ k: 'a', name: 'Ann' }] }, 'application/json');
  const all = refs.map((ref) => `FROM ${ref}`).join(' UNION ALL ');
  expect(await sql(`SELECT name, sum(n) AS n FROM (${all}) JOIN "${names}#/rows" USING (k) GROUP BY 1`)).toBe(
    '[{"name":"Ann","n":21}]',
  );
});

const sales = (line, head = 'item,amount\n') => head + lines(ROWS, line);
test('a file past maxViewBytes has the count and the sum of a query', async () => {
  const csv = sales((at) => (at === 25_000 ? 'Total,50000' : `item ${at},2`));
  const small = coding(SMALL);
  const ref = await small.put(csv);
  const whole = await coding({ store: small.store }).query(
    `[{ n: ${ref}.length, sum: ${ref}.reduce((sum, row) => sum + row.amount, 0) }]`,
  );
  const scanned = await small.sql(`SELECT count(*) AS n, sum(amount) AS sum FROM ${ref}`);
  expect(scanned.split('\n')[0]).toBe(whole.split('\n')[0]);
  expect(scanned).toContain('left out 1 row of totals');
});

test('in a large file a late code keeps its zero, dates are typed, and a long row is an error', async () => {
  const { sql, put } = coding(SMALL);
  const ref = await put(sales((at) => `${at === 25_000 ? '007' : at + 10},31.1.2024`, 'zip,day\n'));
  expect(await sql(`SELECT min(zip) AS zip, max(day) + 1 AS day FROM ${ref}`)).toMatch(
    /^\[{"zip":"007","day":"2024-02-01"}\]/,
  );
  const long = await put(sales((at) => `item ${at},1${at === 25_000 ? ',2' : ''}`));
  expect(await sql(`SELECT sum(amount) FROM ${long}`)).toContain(`Cannot read line 25002 of ${long}`);
});

test('a large result has its columns in its ticket, and SQL reads it from a store that does not stream', async () => {
  const store = sqliteArtifacts({ file: join(sandbox().cwd, 'a.db') });
  onTestFinished(() => store.close());
  const { conversation, query, sql } = coding({ store, ...SMALL });
  const ndjson = lines(ROWS, (id) => JSON.stringify({ id, kind: 'sale' }));
  const { ticket } = await conversation.run({ id: 'call', name: 'export', args: {} }, () => gzipSync(ndjson));
  expect(ticket.preview).toContain(`await sql('SELECT … FROM ${ticket.ref}'). Columns: ["id","kind"]`);
  expect(await query(`${ticket.ref}.length`)).toContain('use await sql(');
  const read = { id: 'call', name: 'read_artifact', args: { ref: ticket.ref } };
  expect((await conversation.run(read, () => {})).text).toBe(ticket.preview);
  const plain = await conversation.run({ id: 'call', name: 'export', args: {} }, () => ndjson);
  expect(await sql(`SELECT count(*) AS n FROM ${ticket.ref} JOIN ${plain.ticket.ref} USING (id)`)).toMatch(
    /^\[{"n":30000}\]/,
  );
});

test('a store that fails midway and a gzip that is cut off or too large give no result, and leave no file', async () => {
  const { store, cwd } = sandbox();
  const temporary = join(cwd, 'tmp');
  mkdirSync(temporary);
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  async function* halfOf() {
    yield Buffer.from('a,b\n1,2\n');
    throw new Error('The connection was lost.');
  }
  const failing = {
    ...store,
    getStream: async (...call) => ({ meta: await store.head(...call), body: halfOf() }),
  };
  const { sql, put } = coding({ store: failing, sql: duckdbRunner({ maxDiskBytes: 50_000 }), ...SMALL });
  const csv = sales(() => 'a,1');
  expect(await sql(`FROM ${await put(csv)}`)).toContain('could not be read');
  expect(await sql(`FROM ${await put(gzipSync(csv), 'application/gzip')}`)).toContain('maxDiskBytes');
  expect(
    await sql(`FROM ${await put(gzipSync('a,b\n1,2\n').subarray(0, 15), 'application/gzip')}`),
  ).toContain('cut off');
  expect(readdirSync(temporary)).toEqual([]);
});

test('a script that resumes saves nothing twice, and keeps the rows and the notes of its SQL', async () => {
  const { store, put } = coding();
  const ref = await put('item,n\na,1\nb,4\nTotal,5\n');
  const code = `const rows = await sql('SELECT sum(n) AS n, random() AS r FROM ${ref}');
    await tools.send({ file: await save(rows, 'a.csv'), r: rows[0].r })`;
  const send = vi.fn(({ file }) => file);
  const agent = Agent.create({
    provider: mock({ replies: [{ toolCalls: [{ name: 'run_script', args: { code } }] }, 'Done.'] }),
    artifacts: { claimCheck: createClaimCheck({ store, ...runners, scripts: { tools: 'all' } }) },
  })
    .tool(
      defineTool({
        name: 'send',
        description: 'Sends.',
        inputSchema: { type: 'object', properties: { file: { type: 'string' } } },
        execute: send,
      }),
    )
    .toolMiddleware({
      name: 'approvals',
      onToolCall: ({ name }) => (name === 'send' ? ask({ question: 'Send?' }) : allow()),
    })
    .build();
  const { checkpoint } = await agent.run('Go.', { identity: LOCAL });
  const answer = (await agent.resumeTurn(checkpoint, true)).messages.at(-2).content;
  expect(send).toHaveBeenCalledOnce();
  const [{ file, r }] = send.mock.calls[0];
  expect(file).toBe(`n,r\n5,${r}\n`);
  expect(answer).toMatch(/Saved a\.csv.*left out 1 row of totals/s);
  expect((await store.list(LOCAL)).artifacts.filter(({ label }) => label === 'a.csv')).toHaveLength(1);
});
