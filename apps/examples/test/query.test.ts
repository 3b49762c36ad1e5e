import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

const read = (path) => readFileSync(join(import.meta.dirname, path), 'utf8');

test('the answer is right', async () => {
  const lines = await runExample('query');
  const flights = JSON.parse(read('../node_modules/vega-datasets/data/flights-200k.json'));
  const late = flights.filter(({ delay }) => delay > 60).length;
  expect(lines.at(-1)).toBe(`model ${late.toLocaleString('en')} flights were over an hour late.`);
});
