/** Questions about stored results, through the command that people run. */
import { cpSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { filesystem, textOf, troubled } from '../../../packages/mcp/test/support.js';
import { BIN, sandbox } from './sandbox.js';

const DATA = join(import.meta.dirname, '../node_modules/vega-datasets/data');
const refIn = (text) => /art_\w{22}/.exec(text)[0];

async function proxied() {
  const box = sandbox();
  const cwd = realpathSync(box.cwd);
  const config = box.write(
    'mcp.json',
    JSON.stringify({ mcpServers: { files: filesystem(cwd), t: troubled() } }),
  );
  const client = new Client({ name: 'test', version: '1' });
  const args = [BIN, 'proxy', '--config', config];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  onTestFinished(() => client.close());
  const call = async (name, args) => textOf(await client.callTool({ name, arguments: args }));
  const copy = (file) => (cpSync(file, join(cwd, 'input')), join(cwd, 'input'));
  return { ...box, cwd, call, copy, query: (code) => call('query_artifact', { code }) };
}

test('a query counts 500 records in 500 blocks, in a string field, and after a line of prose', async () => {
  const { call, query } = await proxied();
  const records = Array.from({ length: 500 }, (_, id) => ({ id, name: `Customer ${id}` }));
  const reply = async (...texts) =>
    refIn(await call('reply', { content: texts.map((text) => ({ type: 'text', text })) }));

  expect(
    await query(`${await reply(...records.map((record) => JSON.stringify(record, null, 2)))}.length`),
  ).toBe('500');
  expect(
    await query(`JSON.parse(${await reply(JSON.stringify({ body: JSON.stringify(records) }))}.body).length`),
  ).toBe('500');
  expect(await query(`${await reply(`500 of 5,000 shown:\n${JSON.stringify(records)}`)}.length`)).toMatch(
    /^500\n.*500 of 5,000 shown/,
  );
});

test('a CSV and a JSON file are joined in one query, whose large result another tool takes', async () => {
  const { call, copy, query, cwd } = await proxied();
  const read = async (name) => refIn(await call('read_text_file', { path: copy(join(DATA, name)) }));
  const [airports, flights] = [await read('airports.csv'), await read('flights-2k.json')];
  const ticket = await query(
    `const hawaii = new Set(${airports}.filter((a) => a.state === 'HI').map((a) => a.iata));
     ${flights}.filter((f) => !hawaii.has(f.origin))`,
  );
  await call('write_file', { path: join(cwd, 'out.json'), content: refIn(ticket) });

  const lines = readFileSync(join(DATA, 'airports.csv'), 'utf8').split('\n');
  const hawaii = lines.filter((line) => line.includes(',HI,USA,')).map((line) => line.split(',')[0]);
  const all = JSON.parse(readFileSync(join(DATA, 'flights-2k.json'), 'utf8'));
  const expected = all.filter(({ origin }) => !hawaii.includes(origin));
  expect(expected.length).toBeLessThan(all.length);
  expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8'))).toEqual(expected);
});

test('a file from af put is a table for sql behind the proxy, and what is saved of it reaches a tool', async () => {
  const { af, call, write, query, cwd } = await proxied();
  const { stdout } = af('put', write('sales.csv.gz', gzipSync('item,amount\ntea,5\ntea,6\n')));
  expect(stdout).toMatch(/^art_\w{22}\n$/);
  const saved = await query(
    `await save(await sql('SELECT item, sum(amount) AS n FROM ${stdout.trim()} GROUP BY 1'), 'sums.csv')`,
  );
  await call('write_file', { path: join(cwd, 'out.csv'), content: refIn(saved) });
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toBe('item,n\ntea,11\n');
});

test('af put keeps the exact bytes in a store that does not stream, and names a file that is missing', () => {
  const { af, write } = sandbox();
  const ref = af('put', write('a.bin', Uint8Array.of(0, 255)), '--store', 'sqlite:a.db').stdout.trim();
  expect([...af('cat', ref, '--store', 'sqlite:a.db').bytes]).toEqual([0, 255]);
  expect(af('put', 'gone.csv')).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file') });
});

test("the note on a row of totals comes with a column's sum", async () => {
  const { call, write, query, cwd } = await proxied();
  const rows = Array.from({ length: 1000 }, (_, i) => `item ${i},${i}`);
  const path = join(cwd, write('sales.csv', ['item,amount', ...rows, 'Summe,499500'].join('\n')));
  const ref = refIn(await call('read_text_file', { path }));
  expect(await query(`${ref}.reduce((sum, row) => sum + row.amount, 0)`)).toMatch(
    /^499500\nNote: .*row of totals/i,
  );
});
