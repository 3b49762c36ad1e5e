import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

test('a derived artifact names its parent, and each expires at its own time', async () => {
  const lines = await runExample('by-hand');
  const [child, parent] = new Set(lines.join().match(/art_\w{22}/g));
  expect(lines).toEqual([
    `1000 large orders are in ${child}`,
    'After 0 minutes, 2 live',
    `  ${child} dataset/large-orders, made from ${parent}`,
    `  ${parent} dataset/orders`,
    'After 10 minutes, 1 live',
    `  ${parent} dataset/orders`,
    'After 61 minutes, 0 live',
  ]);
});
