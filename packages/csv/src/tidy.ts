import { readAmounts, type AmountReading } from './amounts.js';
import { readGrid, type Grid } from './grid.js';
import { withoutLabelledTotals } from './labelled-totals.js';
import { withoutLastTotals } from './last-totals.js';
import type { CsvColumn, CsvTable } from './columns.js';
import type { Column } from './totals.js';

export interface TidyColumn extends CsvColumn, AmountReading {}

export interface TidyTable extends CsvTable {
  /** A doubt about a column is with that column, and not in `notes`. */
  readonly columns: readonly TidyColumn[];
}

/**
 * Reads what {@link readCsv} does, ready to add up: amounts of one currency are numbers, and totals are left out.
 *
 * @example
 * ```ts
 * import { readTidyCsv } from '@af/csv';
 *
 * const { columns, rowCount } = readTidyCsv('item;price\ntea;2,50 €\ncocoa;4,15 €\nSumme;6,65 €\n');
 * console.log(rowCount, columns[1]?.numerals); // 2 ['2.50', '4.15']
 * ```
 */
export function readTidyCsv(text: string): TidyTable {
  const grid = readGrid(text);
  const columnsOf = (rows: Grid['rows']): TidyColumn[] =>
    rows === grid.rows ? whole : tidyColumns(grid, rows);
  const whole = tidyColumns(grid, grid.rows);
  const numbersOf = (rows: Grid['rows']): Column[] => columnsOf(rows).map(asNumbers);
  const shortened = withoutLastTotals(grid.rows, numbersOf);
  const { rows, notes } = withoutLabelledTotals(shortened.rows, numbersOf);
  return {
    columns: columnsOf(rows),
    rowCount: rows.length,
    notes: [...grid.notes, ...shortened.notes, ...notes],
  };
}

function tidyColumns({ names, delimiter }: Grid, rows: Grid['rows']): TidyColumn[] {
  return names.map((name, index) => {
    const cells = rows.map((row) => row[index] ?? '');
    return { name, cells: cells.map((cell) => cell || null), ...readAmounts(cells, delimiter) };
  });
}

function asNumbers({ name, cells, numerals }: TidyColumn): Column {
  return { name, cells: numerals?.map(Number) ?? cells };
}
