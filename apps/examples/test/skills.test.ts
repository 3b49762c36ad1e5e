import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

test("the skill's tools are offered once it is open, and its steps lead to the end", async () => {
  const lines = await runExample('skills');
  expect(lines.slice(0, 3)).toEqual([
    'Warning: artifact-kind-unsatisfied in refunds',
    'Offered: read_skill',
    'Offered: find_order, refund, read_skill',
  ]);
  expect(lines.at(-1)).toBe('Your refund is on its way. (2 steps)');
});
