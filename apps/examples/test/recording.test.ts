import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

test('the stored recording replays each step, and is far smaller than the data', async () => {
  const lines = await runExample('recording');
  const [recorded, moved] = lines.pop().match(/\d+/g).map(Number);
  expect(lines.map((line) => line.replace(/^\d+ ms +/, ''))).toEqual([
    'user: Show me the sales.',
    'tool: get_sales',
    'tool: present',
    'model: Here are the sales.',
  ]);
  expect(recorded).toBeLessThan(moved / 100);
});
