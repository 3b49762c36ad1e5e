import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { asyncBufferFromFile, parquetRead } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

const DATA = join(import.meta.dirname, '../node_modules/vega-datasets/data');

async function joinWithoutDuckdb() {
  const airports = parse(readFileSync(join(DATA, 'airports.csv')), { columns: true });
  const stateOf = new Map(airports.map(({ iata, state }) => [iata, state]));
  const file = await asyncBufferFromFile(join(DATA, 'flights-3m.parquet'));
  const flights = await new Promise((onComplete, reject) => {
    parquetRead({ file, compressors, columns: ['origin', 'delay'], onComplete }).catch(reject);
  });
  const states = new Map();
  for (const [origin, delay] of flights) {
    const state = stateOf.get(origin);
    if (state === undefined) continue;
    if (!states.has(state)) states.set(state, { state, flights: 0, minutes_late: 0 });
    states.get(state).flights++;
    states.get(state).minutes_late += Number(delay);
  }
  return [...states.values()].sort((a, b) => b.flights - a.flights || a.state.localeCompare(b.state));
}

test('the join of three million flights agrees with one computed without DuckDB', async () => {
  const [[table, size], expected] = await Promise.all([runExample('sql'), joinWithoutDuckdb()]);
  expect(expected.reduce((sum, { flights }) => sum + flights, 0)).toBeGreaterThan(2_900_000);
  expect(JSON.parse(table)).toEqual(expected);
  expect(Number(/\d+/.exec(size)[0])).toBeLessThan(3000);
});
