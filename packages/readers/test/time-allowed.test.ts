import { expect, test } from 'vitest';
import { timeAllowedFor } from '../src/process/parent.js';

test.each([
  ['csv', 6e6, 30_000],
  ['csv', 60e6, 120_000],
  ['html', 60e6, 30_000],
])('%s of %i characters may take %i ms', (parser, length, allowed) => {
  expect(timeAllowedFor({ parser, text: 'x'.repeat(length) }, { timeoutMs: 30_000 })).toBe(allowed);
});
