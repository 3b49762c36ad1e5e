import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inMemorySessions } from '@af/agent';
import { mock } from '@af/agent/testing';
import { fileArtifacts } from '@af/artifacts-file';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { workbook } from '../../../packages/readers/test/workbook-builder.js';
import { createAnalyst } from '../src/analyst/agent.js';
import { countSessionTokens } from '../src/tokens.js';

vi.mock('@af/runner-duckdb', () => import('./sql-in-process.js'));

const SCOPE = { conversationId: 's' };
const TTL_MS = 60_000;
const fixture = (name) =>
  readFileSync(new URL(`../../../packages/readers/test/fixtures/${name}`, import.meta.url));
const dataset = (name) =>
  readFileSync(new URL(`../node_modules/vega-datasets/data/${name}`, import.meta.url));

/** An analyst whose model makes the one call that a test gives it, in a conversation that has the file. */
async function attach(name, data) {
  const directory = mkdtempSync(join(tmpdir(), 'af-files-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const clock = { now: Date.now() };
  const store = fileArtifacts({ directory, retention: { ttlMs: TTL_MS }, now: () => clock.now });
  const sessions = inMemorySessions();
  const requests = [];
  const toolCalls = [];
  const provider = mock({
    respond: (request) => (
      requests.push(request),
      toolCalls.length ? { toolCalls: toolCalls.splice(0) } : 'Done.'
    ),
  });
  const start = () => createAnalyst({ provider, store, sessions });
  let agent = start();
  const lastRead = () => requests.at(-1).messages.at(-1).content;
  await agent.run({ message: 'Here.', attachments: [{ name, data: Buffer.from(data) }] }, { sessionId: 's' });
  const [file] = /art_\w+/.exec(lastRead());

  async function call(tool, args) {
    toolCalls.push({ name: tool, args });
    await agent.run('Go on.', { sessionId: 's' });
    return lastRead();
  }
  const openAsText = () => call('open_file', { file, name });
  return {
    file,
    store,
    sessions,
    clock,
    requests,
    call,
    openAsText,
    open: async () => JSON.parse((await openAsText()).replace(/\n\[ref: \w+\]$/, '')).tables,
    restart: () => (agent = start()),
    tokens: () => countSessionTokens(agent, SCOPE),
    async rowsOf({ ref }, code = 'FROM data') {
      const [result] = /art_\w+/.exec(await call('sql', { code, inputs: [{ name: 'data', ref }] }));
      return JSON.parse((await store.get(SCOPE, result)).data);
    },
  };
}

describe('a table', () => {
  test('of a German report has no title and no totals, has amounts as numbers, and is no copy', async () => {
    const { file, open, rowsOf } = await attach(
      'umsatz.csv',
      'Report;;;Printed;31.12.2024\nTag;Betrag\n30.12.2024;2.511,70 €\n31.12.2024;-5,00 €\nSumme;2.506,70 €\n',
    );
    const [table] = await open();
    expect(table).toEqual({
      ref: file,
      rowCount: 2,
      columns: [
        { name: 'Tag', type: 'date' },
        { name: 'Betrag', type: 'number', currency: '€' },
      ],
      notes: [
        'Left out 1 row of totals ("Summe"), which the other rows add up to.',
        'Skipped "Report Printed 31.12.2024" above the header.',
      ],
    });
    expect(await rowsOf(table)).toEqual([
      { Tag: '2024-12-30', Betrag: 2511.7 },
      { Tag: '2024-12-31', Betrag: -5 },
    ]);
  });

  test('says of each doubtful column why it is text, and what to do', async () => {
    const { open } = await attach('a.csv', 'a;b;c;d\n1,859;01/02/2024;$5;7\n1,799;03/04/2024;6 €;seven\n');
    expect((await open())[0].columns.map(({ type, doubt }) => `${type}: ${doubt}`)).toEqual([
      expect.stringMatching(/^text: "1,859" could be a decimal or thousands\. Save it /),
      'text: "01/02/2024" could be day or month first. Save the dates year first, as in 2024-01-31.',
      'text: "$5" and "6 €" are in different currencies. Give every amount in one currency.',
      'text: "seven" is not a number. Correct it to get numbers.',
    ]);
  });

  test.each([
    ['a.json', '[{"item":"tea","price":"$5.00"},{"item":"a,\\"b","price":"($1.50)"}]'],
    ['a.ndjson', '{"item":"tea","price":"$5.00"}\n{"item":"a,\\"b","price":"($1.50)"}\n'],
    [
      'a.json',
      '{"page":1,"errors":[],"data":[{"item":"tea","price":"$5.00"},{"item":"a,\\"b","price":"($1.50)"}]}',
    ],
    ['a.csv', 'item,price,note\ntea,$5.00,\0\n"a,""b",($1.50),\n'],
    ['a.csv', Buffer.from('\ufeffitem,price\ntea,$5.00\n"a,""b",($1.50)\n', 'utf16le')],
    ['a.txt', 'item\tprice\ntea\t$5.00\n"a,""b"\t($1.50)\n'],
  ])('is found in %s: %j', async (name, data) => {
    const { open, rowsOf } = await attach(name, data);
    const tables = await open();
    expect(tables.map(({ name, columns }) => [name, columns[1]])).toEqual([
      [undefined, { name: 'price', type: 'number', currency: '$' }],
    ]);
    expect(await rowsOf(tables[0], 'SELECT item, price FROM data')).toEqual([
      { item: 'tea', price: 5 },
      { item: 'a,"b', price: -1.5 },
    ]);
  });

  test('is found in each sheet that has rows', async () => {
    const { open, rowsOf } = await attach('orders.xlsx', fixture('orders.xlsx'));
    const tables = await open();
    expect(tables.map(({ name, rowCount }) => [name, rowCount])).toEqual([
      ['Orders', 3],
      ['Shifts', 2],
    ]);
    expect(tables[0].columns.map(({ type }) => type)).toEqual(['text', 'text', 'date', 'number']);
    expect(tables[0].notes.join()).toMatch(/Left out 1 row of totals .*Skipped "Orders, first quarter"/);
    expect(await rowsOf(tables[0], 'SELECT min(zip) AS zip, sum(amount) AS sum FROM data')).toEqual([
      { zip: '00501', sum: 245.75 },
    ]);
  });

  test('has the notes on its own sheet, also those that other sheets share', async () => {
    const rows = [['Report'], [], ['k', 'v'], ['a', 1], ['b', 2]];
    const hidden = { rows, state: 'hidden' };
    const { open } = await attach('a.xlsx', workbook({ 'A, B': hidden, A: rows, C: hidden }));
    const [title, isHidden] = ['Skipped "Report" above the header.', 'Hidden in the workbook, and included.'];
    expect((await open()).map(({ notes }) => notes)).toEqual([[isHidden, title], [title], [isHidden, title]]);
  });

  test.each([
    ['a.csv', 'region,2024,2023\nNorth,1.5,2.5\n'],
    ['a.json', '{"page":{"2023":1},"data":[{"region":"North","2024":1.5,"2023":2.5}]}'],
    [
      'a.xlsx',
      workbook({
        Sales: [
          ['region', '2024', '2023'],
          ['North', 1.5, 2.5],
        ],
      }),
    ],
  ])("of %s keeps its columns' order in a result and in a chart's rows", async (name, data) => {
    const { open, call, store } = await attach(name, data);
    const [{ ref }] = await open();
    const [rows] = /art_\w+/.exec(await call('sql', { code: 'FROM t', inputs: { t: ref } }));
    expect((await store.get(SCOPE, rows)).data).toBe('[{"region":"North","2024":1.5,"2023":2.5}]');
    const [chart] = /art_\w+/.exec(
      await call('chart', { rows, mark: 'bar', x: '2024', y: 'region', title: 'T' }),
    );
    expect((await store.get(SCOPE, chart)).data.usermeta.table.columns).toEqual(['region', '2024', '2023']);
  });

  test('in Parquet is read as it is', async () => {
    const { file, open } = await attach('flights.parquet', dataset('flights-3m.parquet'));
    const [{ ref, rowCount, columns }] = await open();
    expect([ref, rowCount]).toEqual([file, 3_000_000]);
    expect(columns.map(({ type }) => type)).toEqual(['date', 'number', 'number', 'text', 'text']);
  });
});

test('a copy is stored once, also after a restart, and is not counted as kept out', async () => {
  const { file, store, open, restart, tokens } = await attach('a.json', '{"data":[{"n":1}]}');
  const tables = await open();
  expect(await open()).toEqual(tables);
  restart();
  expect(await open()).toEqual(tables);
  expect(Object.keys((await tokens()).payloads)).toEqual([file]);

  await store.delete(SCOPE, tables[0].ref);
  expect(await store.head(SCOPE, (await open())[0].ref)).toMatchObject({ parentRefs: [file] });
});

describe('a file with no table gets a message for a person', () => {
  const half = (bytes) => bytes.subarray(0, bytes.length / 2);
  const NOT_UTF8 = 'is text that is not UTF-8. In Excel, save as CSV UTF-8.';

  test.each([
    ['report.pdf', 'is a PDF, not a table. Attach the data as CSV', fixture('report.pdf')],
    ['report.docx', 'is a Word document, not a table.', fixture('report.docx')],
    ['logo.png', 'is an image, not a table.', dataset('7zip.png')],
    ['page.xls', 'is a web page, not a table.', '<html><table></table></html>'],
    ['app.log', 'is plain text, not a table.', '12:00:01 INFO up\n12:00:02 WARN slow, again\n'],
    ['latin.csv', NOT_UTF8, Buffer.from('item,n\nCafé,1\n', 'latin1')],
    ['wide.csv', NOT_UTF8, Buffer.from('item,n\ntea,1\n', 'utf16le')],
    ['old.xls', 'is an old Excel file (.xls). In Excel, save as .xlsx', fixture('orders.xls')],
    ['secret.xlsx', 'has a password. Save a copy without one.', fixture('encrypted.xlsx')],
    ['cut.xlsx', 'is an Excel workbook that is cut off or damaged.', half(fixture('orders.xlsx'))],
    ['cut.parquet', 'is a Parquet file that is cut off', dataset('flights-3m.parquet').subarray(0, 9000)],
    ['cut.json', 'is a JSON file that is cut off or damaged.', '{"data":[{"a":1},{"a":'],
    ['long.csv', 'is a broken CSV file: data row 2 has more cells', 'a,b\n1,2\n3,4,5\n'],
    ['open.csv', 'is a broken CSV file: a quotation mark is never closed.', 'a,b\n1,"2\n3,4\n'],
    ['empty.csv', 'has no rows of data.', ''],
    ['header.csv', 'has no rows of data.', 'a,b\n'],
    ['none.json', 'has no rows of data.', '{"data":[]}'],
  ])('%s %s', async (name, message, data) => {
    const text = await (await attach(name, data)).openAsText();
    expect(text.slice(0, name.length + 1 + message.length)).toBe(`${name} ${message}`);
    expect(text).not.toMatch(/art_|open_file|sql|input/i);
  });

  test('one that has expired since it was opened', async () => {
    const { clock, open, openAsText } = await attach('sales.csv', 'a,b\nx,1\n');
    await open();
    clock.now += TTL_MS + 1;
    expect(await openAsText()).toBe('sales.csv has expired. Attach it again.');
  });
});

test('the scripted analyst gets hundreds of columns whole, and has no readers', async () => {
  const names = Array.from({ length: 500 }, (_, index) => `measure ${index}`);
  const data = `${names.join()}\n${names.map((_, index) => index).join()}\n`;
  const { store, sessions } = await attach('a.txt', 'a');
  const agent = createAnalyst({ store, sessions });
  await agent.run(
    { message: 'show the table', attachments: [{ name: 'wide.csv', data }] },
    { sessionId: 'w' },
  );
  const { messages } = await agent.session({ conversationId: 'w' });
  expect(messages[0].content).not.toContain('[CSV]');
  expect(JSON.parse(messages.find(({ role }) => role === 'tool').content).tables[0].columns).toHaveLength(
    500,
  );
});

describe('a real model', () => {
  test('is told when to open a file, and can read a PDF', async () => {
    const { file, call, requests } = await attach('report.pdf', fixture('report.pdf'));
    expect(JSON.stringify(requests[0])).toMatch(/call open_file.*use read_artifact.*in Markdown/);
    expect(await call('read_artifact', { ref: file })).toContain('--- page 1 ---');
  });

  test('has its oldest pages of a log shelved', async () => {
    const lines = Array.from({ length: 5000 }, (_, index) => `12:00:00 INFO request ${index * 7919} served`);
    const { file, call, requests } = await attach('app.log', lines.join('\n'));
    const first = await call('read_artifact', { ref: file });
    for (let line = 100; line < 3000; line += 100) await call('read_artifact', { ref: file, line });
    const shelved = requests.at(-1).messages.find(({ role }) => role === 'tool').content;
    expect(first).toContain('request 7919 served');
    expect(shelved).not.toContain('served');
  });
});
