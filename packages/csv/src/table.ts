import { uniqueNames } from './header.js';
import { findLayout } from './layout.js';
import { addsUp, withoutTotals } from './totals.js';
import { quote } from './wording.js';
import type { AmountReading } from './amounts.js';
import type { Grid } from './grid.js';

export type Cell = string | number | bigint | boolean | null;

export interface Column<Written extends Cell = Cell> extends AmountReading {
  /** Not empty, and distinct from the others whatever the letter case. */
  readonly name: string;
  /** As written. An empty cell is `null`. */
  readonly cells: readonly (Written | null)[];
}

export interface Table<Written extends Cell = Cell> {
  readonly columns: readonly Column<Written>[];
  readonly rowCount: number;
  /** Built on first use. Each has every column. An empty cell is `null`, and an integer past 2^53 is a `bigint`. */
  readonly rows: Record<string, Cell>[];
  /** Whatever was left out, filled in or left undecided. */
  readonly notes: readonly string[];
  /** The notes without those that repeat a column's `doubt` or `currency`. */
  readonly notesOnRows: readonly string[];
}

/** Types one column of a grid, given the records that are the table's rows. */
export type ColumnReader<Written extends Cell> = (
  column: { readonly name: string; readonly index: number },
  rows: readonly number[],
) => Omit<Column<Written>, 'name'>;

/** The one reader: finds the header and the rows in a grid, leaves out its totals, and has each column typed. */
export function readTable<Written extends Cell>(
  grid: Grid,
  readColumn: ColumnReader<Written>,
  notesOnGrid: readonly string[] = [],
): Table<Written> {
  const { header = [], ...layout } = findLayout(grid);
  const { rows, notes: notesOnTotals } = withoutTotals(grid, layout.rows);
  const columns = uniqueNames(Array.from(grid.columns, (_, index) => header[index] ?? ''))
    .map((name, index) => ({ name, index }))
    .filter(({ index }) => header[index] || rows.some((row) => grid.columns[index]?.[row]))
    .map((column) => ({ name: column.name, ...readColumn(column, rows) }));
  const summaryNotes = [...notesOnSubtotals(columns), ...notesOnTotals];
  if (summaryNotes.length === 0) summaryNotes.push(...notesOnOuterSum(columns));
  return tableOf(columns, rows.length, [...notesOnGrid, ...summaryNotes, ...layout.notes]);
}

/** Apart from `readTable`, so that the table does not keep the grid alive. */
function tableOf<Written extends Cell>(
  columns: readonly Column<Written>[],
  rowCount: number,
  notesOnRows: readonly string[],
): Table<Written> {
  let rows: Record<string, Cell>[] | undefined;
  return {
    columns,
    rowCount,
    notes: [...notesOnRows, ...columns.flatMap(notesOnColumn)],
    notesOnRows,
    get rows() {
      // A copy of this has a column named `__proto__` as its own property, and all copies share one shape.
      const blank = Object.fromEntries(columns.map(({ name }): [string, Cell] => [name, null]));
      return (rows ??= Array.from({ length: rowCount }, (_, at) => {
        const row = { ...blank };
        for (const { name, cells, numerals } of columns)
          row[name] = numerals ? numberOf(numerals[at] ?? null) : (cells[at] ?? null);
        return row;
      }));
    },
  };
}

function numberOf(numeral: string | null): number | bigint | null {
  if (numeral === null) return null;
  const number = Number(numeral);
  const digits = Math.abs(number) > Number.MAX_SAFE_INTEGER && /^(-?\d+)(\.0+)?$/.exec(numeral)?.[1];
  return digits ? BigInt(digits) : number;
}

function notesOnColumn({ name, numerals, currency, doubt }: Column): string[] {
  const column = `column ${quote(name)}`;
  if (doubt)
    return [`${column} is ${numerals ? 'read' : 'not read'} as numbers: ${doubt.cause} ${doubt.fix}`];
  return currency ? [`${column} is in ${currency}.`] : [];
}

/** A first or last row of sums with no label, or with one in another language, may be a total. */
function notesOnOuterSum(columns: readonly Column[]): string[] {
  for (const { name, numerals = [] } of columns) {
    const amounts = numerals.map(Number).filter(Boolean);
    const sum = amounts.reduce((all, amount) => all + amount, 0);
    // 1, 2 and 3 are a count.
    const isSum = (total: number): boolean =>
      !!total && total !== 3 && addsUp({ amount: sum - total, parts: amounts.length - 1 }, total, 2);
    if (amounts.length < 3) continue;
    if (isSum(Number(numerals.at(-1))))
      return [`the last row counts as data, though its ${quote(name)} is the sum of the rows above.`];
    if (isSum(Number(numerals[0])))
      return [`the first row counts as data, though its ${quote(name)} is the sum of the rows below.`];
  }
  return [];
}

/** A subtotal with no label is the sum of the rows since the last one, and lacks a cell that the row above it has. */
function notesOnSubtotals(columns: readonly Column[]): string[] {
  const lacksCell = (row: number): boolean =>
    columns.some(({ cells }) => cells[row] === null && cells[row - 1] !== null);
  for (const { name, numerals = [] } of columns) {
    const subtotals: number[] = [];
    let [amount, parts, longest] = [0, 0, 0];
    for (const [row, numeral] of numerals.entries()) {
      const value = Number(numeral);
      if (!value) continue;
      if (addsUp({ amount, parts }, value, 2) && lacksCell(row)) {
        subtotals.push(row + 1);
        [amount, parts, longest] = [0, 0, Math.max(longest, parts)];
      } else [amount, parts] = [amount + value, parts + 1];
    }
    if (subtotals.length > 1 && longest > 1) {
      return [
        `${subtotals.length} rows count as data, though each has an empty cell and its ${quote(name)} is the sum of the rows above. Leave them out if they are subtotals. The first is data row ${subtotals[0]}.`,
      ];
    }
  }
  return [];
}
