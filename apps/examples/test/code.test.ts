import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

test('the model reads a count and the ref of the file', async () => {
  expect(await runExample('code')).toEqual([
    expect.stringMatching(/^File errors.log, \d+ bytes: art_\w{22}$/),
    '1000 errors',
  ]);
});
