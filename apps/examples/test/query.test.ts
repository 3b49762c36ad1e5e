import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

const read = (path) => readFileSync(join(import.meta.dirname, path), 'utf8');
const withoutLayout = (text) => text.replace(/art_\w+/g, 'art_').replace(/\s/g, '');

test('the answer is right, and the README shows this very exchange', async () => {
  const lines = await runExample('query');
  const flights = JSON.parse(read('../node_modules/vega-datasets/data/flights-200k.json'));
  const late = flights.filter(({ delay }) => delay > 60).length;
  expect(lines.at(-1)).toBe(`model ${late.toLocaleString('en')} flights were over an hour late.`);
  expect(withoutLayout(read('../../../README.md'))).toContain(withoutLayout(lines.join('')));
});
