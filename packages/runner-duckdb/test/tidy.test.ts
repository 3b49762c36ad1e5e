import { duckdbRunner } from '@af/runner-duckdb';
import { expect, test } from 'vitest';

const input = { name: 't', data: 'item,price\ntea,$5.25\ncocoa,$4.00\nSumme,$9.25\n', mediaType: 'text/csv' };

async function query(options) {
  const session = await duckdbRunner(options).start({});
  await session.stageInputs([input]);
  const { stdout } = await session.execute({ code: 'SELECT count(*), max(price) FROM t' });
  await session.stop();
  return stdout;
}

test('by default, amounts are text and totals are a row', async () => {
  expect(await query()).toContain('[3,"$9.25"]');
});

test('tidy reads amounts and leaves out totals, and tells the model of both', async () => {
  expect(await query({ tidy: true })).toMatch(/left out the last row.*"price" is in \$.*\[2,5.25\]/s);
});

test('describe gives the table that a query sees, or the reason why there is none', async () => {
  const runner = duckdbRunner({ tidy: true });
  expect(await runner.describe(input)).toMatchObject({
    rowCount: 2,
    columns: [{ type: 'VARCHAR' }, { name: 'price', type: 'DOUBLE', currency: '$' }],
  });
  await expect(runner.describe({ ...input, data: '' })).rejects.toThrow('It is empty.');
});
