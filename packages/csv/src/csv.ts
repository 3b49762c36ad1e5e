import { readAmounts } from './amounts.js';
import { split } from './split.js';
import { readTable, type Column, type Table } from './table.js';

/** In a column of this name, `1.10` is not 1.1. */
const VERSION_NAME = /(^|[ _-])(version|release)$/i;
const PHONE_NAME = /phone|telefon|(^|[ _-])(tel|fax|msisdn|mobile[ _-]?(no|number))\b/i;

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
    ({ name, index }, rows) => {
      const cells = rows.map((row) => grid.columns[index]?.[row] ?? null);
      return readCsvColumn(name, cells, grid.delimiter);
    },
    notes,
  );
}

/** Types one column as `readCsv` does. */
export function readCsvColumn(
  name: string,
  cells: readonly (string | null)[],
  delimiter?: string,
): Omit<CsvColumn, 'name'> {
  const hasVersions = VERSION_NAME.test(name) && cells.some((cell) => cell && /^\d+\.\d*0$/.test(cell));
  const hasPhoneNumbers = PHONE_NAME.test(name) && cells.every((cell) => !cell || /^[\d ]{7,}$/.test(cell));
  return hasVersions || hasPhoneNumbers ? { cells } : { cells, ...readAmounts(cells, delimiter) };
}
