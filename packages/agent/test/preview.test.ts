import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { bench, returning, rows } from './support.js';

async function previewOf(result, claimCheck = {}) {
  const { call } = bench({
    tools: [returning('load', result)],
    claimCheck: { maxInlineChars: 20, ...claimCheck },
  });
  const { preview } = JSON.parse((await call('load')).content);
  expect(preview.length).toBeLessThanOrEqual(claimCheck.previewChars ?? 600);
  return preview;
}
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const XY = '{x: number, y: number}';

describe.each([
  ['an object', (value) => value],
  ['JSON text', (value) => JSON.stringify(value, null, 2)],
])('the preview of a result given as %s', (_form, write) => {
  test.each([
    ['records', rows(900), `array of 900 ${XY}`],
    [
      'a field that only the last record has',
      [...rows(4999), { x: 1, y: null, refund: { cents: 5 } }],
      'array of 5000 {x: number, y: number|null, refund?.cents: 5}',
    ],
    [
      'rows beside paging fields',
      { data: { items: rows(900), next: 'p2' }, total: 5000 },
      `object {data.items: array of 900 ${XY}, data.next: "p2", total: 5000}`,
    ],
    [
      'an object keyed by ids',
      Object.fromEntries(rows(3000).map((row) => [`u${row.x}`, row.x === 2999 ? { ...row, z: true } : row])),
      'object with 3000 keys like "u0", each {x: number, y: number, z?: true}',
    ],
    [
      'a string that holds JSON',
      { body: JSON.stringify(rows(500)) },
      `object {body: JSON string (JSON.parse it) holding array of 500 ${XY}}`,
    ],
    [
      'dates, choices and lists',
      many(90, (i) => ({ day: `2026-01-${10 + (i % 20)}`, 'is it': i % 2 ? 'paid' : 'open', tags: [i] })),
      'array of 90 {day: string like "2026-01-10", "is it": "open"|"paid", tags: array of number}',
    ],
    ['integers past 2^53', many(9, () => ({ id: 2 ** 60 })), 'array of 9 {id: long integer (as string)}'],
  ])('describes %s', async (_name, result, expected) => {
    expect(await previewOf(write(result))).toBe(expected);
  });

  test('gives up samples and types before the names of fields', async () => {
    const names = many(25, (i) => `column${i}`);
    const wide = many(9, (row) => Object.fromEntries(names.map((name) => [name, `some long value ${row}`])));
    expect(await previewOf(write(wide), { previewChars: 300 })).toBe(`array of 9 {${names.join(', ')}}`);
  });

  test('names a nested object once before it leaves out a field', async () => {
    const names = many(25, (i) => `field${i}`);
    const features = many(9, () => ({ properties: Object.fromEntries(names.map((name) => [name, 1])) }));
    expect(await previewOf(write(features), { previewChars: 300 })).toBe(
      `array of 9 {properties: {${names.join(', ')}}}`,
    );
  });

  test('leaves out numbered columns before named ones', async () => {
    const row = { ...Object.fromEntries(many(99, (i) => [1900 + i, i])), agency: 'Parks' };
    expect(await previewOf(write([row, row]))).toMatch(/"1900", .*, agency, … \d+ more/);
  });

  test('keeps the way to the rows when not every name fits', async () => {
    const settings = Object.fromEntries(many(80, (i) => [`setting${i}`, i]));
    expect(await previewOf(write({ ...settings, rows: rows(900) }))).toMatch(
      /rows: array of 900 \{x, y\}, … \d+ more/,
    );
  });

  test("shows both ends of a command's output in a field", async () => {
    const preview = await previewOf(write({ stdout: `start\n${'ok\n'.repeat(5000)}2 failed` }));
    expect(preview).toMatch(/^object \{stdout: string of 5002 lines "start.*….*2 failed"\}$/);
  });
});

test('values that JSON lacks are described as they are stored', async () => {
  const parent = { children: [] };
  parent.children = many(2000, (i) => ({ parent, id: BigInt(i), at: new Date(i), by: new Map([['n', i]]) }));
  expect(await previewOf(parent)).toBe(
    'object {children: array of 2000 {parent: "[Circular]", id: string like "0", at: string like "1970-01-01T00:00:00.000Z", by.n: number}}',
  );
});

test('prose around JSON is a note', async () => {
  expect(await previewOf(`100 of 5,000 shown\n${JSON.stringify(rows(100))}`)).toBe(
    `array of 100 ${XY}\nNote: Text around the JSON: 100 of 5,000 shown`,
  );
});

test('text shows its line count, and its first and last lines', async () => {
  expect(await previewOf(`${many(900, (i) => `[INFO] ${i}`).join('\r\n')}\r\n2 failed\r\n\r\n`)).toBe(
    '902 lines:\n[INFO] 0\n[INFO] 1\n[INFO] 2\n…\n[INFO] 898\n[INFO] 899\n2 failed',
  );
  expect(await previewOf(`start ${'x'.repeat(9000)} end`)).toMatch(/^1 line:\nstart x+…\n…\n…x+ end$/);
});

test('200 MB of JSON text gets a ticket with a 512 MB heap', { timeout: 120_000 }, () => {
  const program = `
    import { createClaimCheck, defineTool } from '@af/agent';
    import { createDispatcher } from '@af/agent/dispatch';
    const text = '[' + '{"id":1,"tags":["a"],"name":"some name"},'.repeat(4_900_000) + '{"last":true}]';
    const put = async (_scope, { kind, mediaType, data }) =>
      ({ meta: { ref: 'art_' + 'a'.repeat(22), kind, mediaType, bytes: data.length, createdAt: 0 }, swept: [] });
    const store = { put, head() {}, get() {}, delete() {}, list() {} };
    const { dispatch } = createDispatcher({
      tools: [defineTool({ name: 'load', description: 'Loads.', execute: () => text })],
      artifacts: { claimCheck: createClaimCheck({ store, maxViewBytes: Infinity }) },
    });
    const run = { scope: { conversationId: 'c' }, runId: 'run', signal: new AbortController().signal };
    console.log((await dispatch({ id: '1', name: 'load', args: {} }, run)).text);`;
  const flags = ['--max-old-space-size=512', '--input-type=module', '--eval', program];
  const ticket = JSON.parse(execFileSync(process.execPath, flags, { cwd: import.meta.dirname }));
  expect(ticket.bytes).toBeGreaterThan(200_000_000);
  expect(ticket.mediaType).toBe('application/json');
  expect(ticket.preview).toMatch(/^array of 4900001 .*last\?: true/);
});
