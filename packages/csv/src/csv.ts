import { readAmounts } from './amounts.js';
import { split } from './split.js';
import { readTable, type Column, type Table } from './table.js';

export type CsvColumn = Column<string>;
export type CsvTable = Table<string>;

/**
 * Reads text that is separated by commas, semicolons, tabs or bars. It throws rather than lose a cell.
 *
 * @example
 * ```ts
 * import { readCsv } from '@af/csv';
 *
 * const { rows, notes } = readCsv('zip;price\n02134;1.200,50\n10001;3,00\nTotal;1.203,50\n');
 * console.log(rows); // [{ zip: '02134', price: 1200.5 }, { zip: '10001', price: 3 }]
 * console.log(notes); // ['left out 1 row of totals ("Total"), which the other rows add up to.']
 * ```
 */
export function readCsv(text: string): CsvTable {
  const { grid, notes } = split(text);
  return readTable<string>(
    grid,
    ({ index }, rows) => {
      const cells = rows.map((row) => grid.columns[index]?.[row] ?? null);
      return { cells, ...readAmounts(cells, grid.delimiter) };
    },
    notes,
  );
}
