import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

test('the model reads a ticket, the second tool gets every row, and the rows are presented', async () => {
  const lines = await runExample('placement');
  const ticket = JSON.parse(lines[0].replace('The model read: ', ''));
  expect(ticket).toMatchObject({ placed: true, kind: 'tool-result/get_sales' });
  expect(ticket.bytes).toBeGreaterThan(1_000_000);
  expect(lines.join('\n').length).toBeLessThan(1000);
  expect(lines.slice(-2)).toEqual([
    `Show ${ticket.ref} as a table (${ticket.bytes} bytes)`,
    `Sales total ${480 * 4950}.`,
  ]);
});
