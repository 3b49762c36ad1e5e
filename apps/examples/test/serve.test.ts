import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

test('a turn over HTTP gets its answer and a session', async () => {
  expect(JSON.parse((await runExample('serve'))[0])).toEqual({
    sessionId: expect.any(String),
    output: 'Hello from a scripted model.',
    presented: [],
  });
});
