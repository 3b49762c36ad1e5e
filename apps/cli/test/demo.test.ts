import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { analyse } from '../src/demo/analyse.js';
import { readDataset } from '../src/demo/dataset.js';
import { requestTokens } from '../src/demo/tokens.js';
import { LOCAL, sandbox } from './sandbox.js';

const FLIGHTS = join(import.meta.dirname, '../node_modules/vega-datasets/data/flights-200k.json');
const flights = JSON.parse(readFileSync(FLIGHTS, 'utf8'));

/** What `af demo rows.json` does, in this process. Loading the tokenizer is most of the cost of a small demo. */
async function demoOn(rows: unknown) {
  const box = sandbox();
  const content = typeof rows === 'string' ? rows : JSON.stringify(rows);
  const dataset = await readDataset(join(box.cwd, box.write('rows.json', content)));
  expect(dataset.notes).toEqual([]);
  return { ...box, ...(await analyse(dataset, box.store)) };
}

test('200,000 flights are profiled and charted without passing through the model', async () => {
  const { af, store } = sandbox();
  const { answer, ...counts } = JSON.parse(af('demo', FLIGHTS, '--json').stdout);
  expect(counts).toEqual({
    rows: 200_000,
    payloadTokens: encode(JSON.stringify(flights)).length,
    contextTokens: expect.toSatisfy((tokens) => tokens > 1000 && tokens < 5500),
  });
  for (const name of ['delay', 'distance', 'time']) {
    const sorted = flights.map((row) => row[name]).sort((a, b) => a - b);
    const shown = new RegExp(`${name}: (.+) to (.+), mean (.+)`).exec(answer.replace(/,(?=\d)/g, ''));
    const expected = [sorted[0], sorted.at(-1), sorted.reduce((a, b) => a + b) / sorted.length];
    expect(shown.slice(1).map(Number)).toEqual(expected.map((value) => expect.closeTo(value, 2)));
  }

  const [, mean, above] = /delay is above (.+) in (.+) rows/.exec(answer.replace(/,(?=\d)/g, ''));
  expect(Number(above)).toBe(flights.filter(({ delay }) => delay > Number(mean)).length);

  const latest = flights.slice(-10_000).filter(({ delay }) => delay > Number(mean));
  expect(answer).toContain(`in ${latest.length.toLocaleString('en')} of the latest 10,000 rows.`);

  const [log, chart, rows] = (await store.list(LOCAL)).artifacts;
  expect(JSON.parse(af('cat', log.ref).stdout).calls).toMatchObject(
    Array.from({ length: 40 }, (_, at) => ({ args: { page: at + 1 }, status: 'succeeded' })),
  );
  expect(chart).toMatchObject({
    kind: 'chart/vega-lite',
    mediaType: 'application/vnd.vegalite+json',
    parentRefs: [rows.ref],
  });
  expect(af('cat', rows.ref).stdout === JSON.stringify(flights)).toBe(true);
  const bars = JSON.parse(af('cat', chart.ref).stdout).data.values;
  expect(bars.reduce((sum, bar) => sum + bar.rows, 0)).toBe(200_000);
  for (const bar of bars) {
    const range = bar.label.replace('below', '-Infinity to').replace('or more', 'to Infinity');
    const [from, to] = range.split(' to ').map(Number);
    expect(bar.rows).toBe(flights.filter(({ delay }) => delay >= from && delay < to).length);
  }
});

test('ten times the rows changes what the model reads by under 5%', async () => {
  const some = flights.slice(0, 4800);
  // Refs are random and so is their cost in tokens. Three runs even that out.
  const thrice = (rows) => Promise.all([demoOn(rows), demoOn(rows), demoOn(rows)]);
  const read = (runs) => runs.reduce((sum, run) => sum + run.contextTokens, 0);
  const [small, large] = [await thrice(some), await thrice(Array(10).fill(some).flat())];
  expect(large[0].payloadTokens / small[0].payloadTokens).toBeCloseTo(10, 1);
  expect(Math.abs(read(large) / read(small) - 1)).toBeLessThan(0.05);
});

test('a request is counted with its system prompt, schemas and tool calls', () => {
  const tools = [{ name: 'sum', description: 'Adds.', inputSchema: { type: 'object' } }];
  const toolCalls = [{ id: '1', name: 'sum', args: {} }];
  const messages = [{ role: 'assistant', content: 'One moment.', toolCalls }];
  const parts = ['Be brief.', JSON.stringify(tools), 'One moment.', JSON.stringify(toolCalls)];
  expect(requestTokens({ systemPrompt: 'Be brief.', tools, messages })).toBe(
    parts.flatMap((part) => encode(part)).length,
  );
});

test('the default demo shows each step, says that the model is scripted, and repeats its answer', () => {
  const { af } = sandbox();
  const { stdout } = af('demo');
  expect(stdout).toMatch(
    /48,000 rows.*scripted.*1\. load_rows.*"placed":true.*2\. profile_rows.*4\. present.*6\. run_script\n.*latest_rows: 40 succeeded.*fewer tokens/s,
  );
  for (const line of JSON.parse(af('demo', '--json').stdout).answer.split('\n'))
    expect(stdout).toContain(line);
});

test('a demo clears what has expired, expires itself, and leaves the rest of the session', async () => {
  const { af, put, putExpired, store, write } = sandbox();
  const kept = await put();
  await putExpired();
  af('demo', write('rows.json', '[1,2,3]'));
  expect(await store.sweep()).toMatchObject({ expired: 0 });
  const { artifacts } = await store.list(LOCAL);
  expect(artifacts.map((meta) => meta.expiresAt - meta.createdAt || meta.ref)).toEqual([
    3_600_000,
    3_600_000,
    kept,
  ]);
});

test.each([
  ['three rows', [{ a: 1 }, { a: 2 }, { a: 6 }], '3 rows, 1 column.\n- a: 1 to 6, mean 3'],
  ['gaps below zero', [{ a: -9 }, { a: null }, null, { a: -1 }], 'a is above -5 in 1 row.'],
  ['a page with gaps', [{ a: 1 }, null, { a: 3 }], 'a is above 2 in 1 of the latest 3 rows.'],
  ['no rows', [], '0 rows, 0 columns.'],
  ['scalars', [1, null, 3], '- value: 1 to 3, mean 2; 1 missing'],
  ['nested values', [{ a: { b: 1 } }, { a: { b: 1 } }, { a: [2] }], '2 distinct nested values'],
  ['mixed values', [{ a: 1 }, { a: 'x' }], '2 distinct mixed values'],
  ['__proto__', '[{"__proto__":4},{"constructor":1}]', '- __proto__: 4 to 4, mean 4; 1 missing'],
  ['special-token text', ['<|endoftext|>'], '"<|endoftext|>"'],
  ['a long run without spaces', ['a'.repeat(200_000)], `"${'a'.repeat(39)}…"`],
  ['a ref in the data', [`art_${'a'.repeat(22)}`], '1 row, 1 column.'],
  ['extreme numbers', Array.from({ length: 20 }, (_, i) => (i - 10) * 1e307), '-1e+308 to 9e+307'],
])('the demo profiles %s', async (_, rows, expected) => {
  expect((await demoOn(rows)).answer).toContain(expected);
});

test('a very wide file gets a short answer, and its whole profile is stored', async () => {
  const row = Object.fromEntries(
    Array.from({ length: 3000 }, (_, i) => [`${i}${'"'.repeat(50)}`, '\\'.repeat(50)]),
  );
  const { af, answer } = await demoOn([row]);
  const [, ref] = /2,988 more, in (\w+)/.exec(answer);
  expect(JSON.parse(af('cat', ref).stdout)).toHaveLength(3000);
});

test("a file's text cannot drive the terminal", () => {
  const { af, write } = sandbox();
  const { stdout } = af('demo', write('rows.csv', 'a\x1b[2J\x9b\nb\x1b[2J\u202e\n'));
  expect(stdout).toContain('1 row, 1 column.');
  expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
});

test.each([
  ['rows.json', '{"a":1}', 'not an array'],
  ['rows.json', '[{"a":', 'not valid JSON'],
  ['rows.csv', Buffer.from('a\ncafé', 'latin1'), 'not UTF-8'],
  ['rows.csv', 'a,b\n1,2\n3,4,5', 'data row 2 has more cells'],
  ['rows.csv', 'a,b\n1,"2\n3,4', 'Quote Not Closed'],
])('an unreadable %s fails with its cause (%#)', (name, content, cause) => {
  const { af, write } = sandbox();
  const { status, stderr } = af('demo', write(name, content));
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(`^af: .*${cause}.*\n$`) });
});

test('a store that cannot be written fails the demo', () => {
  const { af, write } = sandbox();
  expect(af('demo', '--store', write('a-file', ''))).toMatchObject({ status: 1, stdout: '' });
});
