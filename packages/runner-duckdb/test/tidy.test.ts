import { duckdbRunner } from '@af/runner-duckdb';
import { expect, test } from 'vitest';

const input = { name: 't', data: 'item,price\ntea,$5.25\ncocoa,$4.00\nSumme,$9.25\n', mediaType: 'text/csv' };

test('tidy reads amounts and marks for missing numbers in JSON, and no other string', async () => {
  const rows = [
    { price: '$5.25', n: 1, v: '2.1', mixed: 2.1 },
    { price: '$4.00', n: 'n/a', v: '2.10', mixed: '2.10' },
  ];
  const json = { name: 't', data: JSON.stringify(rows), mediaType: 'application/json' };
  const typesWith = async (options) =>
    (await duckdbRunner(options).describe(json)).columns.map(({ type }) => type);
  expect(await typesWith({ tidy: true })).toEqual(['DOUBLE', 'BIGINT', 'VARCHAR', 'JSON']);
  expect(await typesWith({})).toEqual(['VARCHAR', 'JSON', 'VARCHAR', 'JSON']);
});

test('describe gives the table that a query sees, or the reason why there is none', async () => {
  const runner = duckdbRunner();
  expect(await runner.describe(input)).toMatchObject({
    rowCount: 2,
    columns: [{ type: 'VARCHAR' }, { name: 'price', type: 'DOUBLE', currency: '$' }],
  });
  await expect(runner.describe({ ...input, data: '' })).rejects.toThrow('It is empty.');
});
