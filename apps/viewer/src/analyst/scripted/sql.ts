import { call, type Script } from './script.js';

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The arguments of a query over one table, which is called `data`. */
export function over(ref: string, code: string): object {
  return { code, inputs: [{ name: 'data', ref }] };
}

/** Runs a query that gives one short row. */
export function* selectRow<Row extends unknown[]>(ref: string, code: string): Script<Row> {
  const lines = (yield* call('sql', over(ref, code))).split('\n');
  return JSON.parse(lines.find((line) => line.startsWith('['))!) as Row;
}
