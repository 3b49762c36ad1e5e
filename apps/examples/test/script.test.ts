import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

const README = readFileSync(new URL('../../../README.md', import.meta.url), 'utf8');
const LOST = [7, 407, 807, 1207, 1607];

test('one question covers five refunds, and no page is fetched again after it', async () => {
  const lines = await runExample('script');
  const withoutRefs = (text) => text.replace(/art_\w+/g, 'art_');
  expect(withoutRefs(README)).toContain(withoutRefs(lines.slice(-2).join('\n')));
  expect(lines).toEqual([
    expect.stringContaining('5 calls of refund'),
    ...LOST.map((id) => `- Refund order ${id}?`),
    'Yes.',
    ...LOST.map((id) => `Refunded order ${id}.`),
    '5 orders were refunded.',
    expect.stringContaining('list_orders: 20 succeeded; refund: 5 succeeded.'),
  ]);
});

test('no refund is made if the person says no', async () => {
  const output = (await runExample('script', {}, ['--refuse'])).join('\n');
  expect(output).toContain('refund: 5 did not run');
  expect(output).not.toContain('Refunded');
});
