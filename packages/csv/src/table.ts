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
  const summaryNotes = notesOnTotals.length > 0 ? notesOnTotals : notesOnLastSum(columns);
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

/** A last row of sums with no label, or with one in another language, may be a total. */
function notesOnLastSum(columns: readonly Column[]): string[] {
  const summed = columns.find(({ numerals = [] }) => {
    const parts = numerals.map(Number).filter(Boolean);
    const total = Number(numerals.at(-1)) && parts.pop();
    const amount = parts.reduce((sum, part) => sum + part, 0);
    // 1, 2 and 3 are a count.
    return !!total && total !== 3 && parts.length > 1 && addsUp({ amount, parts: parts.length }, total, 2);
  });
  if (!summed) return [];
  return [`the last row counts as data, though its ${quote(summed.name)} is the sum of the rows above.`];
}
