import { isYear, widthOf } from './cells.js';
import { columnsOf, type CsvColumn } from './columns.js';
import { doubtsAbout, notesOnSkipped, readGrid, titleOf, uniqueNames } from './grid.js';
import { countTitles } from './header.js';
import { quote } from './quote.js';
import { totalledColumns, type Cell, type Column } from './totals.js';

export interface RowTable {
  /** Each has every column. An empty cell is `null`, and an integer past 2^53 is a `bigint`. */
  readonly rows: Record<string, Cell>[];
  /** Whatever was skipped, filled in or left undecided, and a last row of totals. */
  readonly notes: readonly string[];
}

/** How far down a sheet its header is looked for. */
const HEAD_ROWS = 20;

/**
 * Reads what {@link readCsv} does, as an object for each row.
 *
 * @example
 * ```ts
 * import { readCsvRows } from '@af/csv';
 *
 * readCsvRows('zip,price\n00501,12.5\n').rows; // [{ zip: '00501', price: 12.5 }]
 * ```
 */
export function readCsvRows(text: string): RowTable {
  const grid = readGrid(text);
  const columns = columnsOf(grid);
  const doubts = columns.flatMap(({ doubt }) => doubt?.cause ?? []);
  return rowsOf(columns.map(typedColumn), [...doubts, ...grid.notes]);
}

/**
 * Finds the header among a spreadsheet's cells, and gives an object for each row below it. Cells keep their types.
 *
 * @example
 * ```ts
 * import { readSheetRows } from '@af/csv';
 *
 * readSheetRows([['Prices'], ['item', 'price'], ['tea', 3]]).rows; // [{ item: 'tea', price: 3 }]
 * ```
 */
export function readSheetRows(sheet: readonly (readonly Cell[])[]): RowTable {
  const filled = sheet.filter((row) => row.some((cell) => cell !== null));
  const written = filled.map((row) => row.map((cell) => String(cell ?? '')));
  const top = Math.max(headerIndex(filled), countTitles(written));
  const header = written[top] ?? [];
  const below = written.slice(top + 1);
  const width = below.reduce((max, row) => Math.max(max, widthOf(row)), widthOf(header));
  const records = filled.slice(top + 1);
  const columns = uniqueNames(Array.from({ length: width }, (_, index) => header[index] ?? ''))
    .map((name, index) => ({ name, cells: records.map((row) => row[index] ?? null) }))
    .filter(({ cells }, index) => header[index] || cells.some((cell) => cell !== null));

  const titles = written.slice(0, top).map(titleOf);
  const headerAt = sheet.indexOf(filled[top] ?? []);
  const emptyRows = sheet.findLastIndex((row) => row === filled.at(-1)) - headerAt - records.length;
  return rowsOf(columns, [
    ...notesOnSkipped(titles, emptyRows),
    ...doubtsAbout(header, below),
    ...columns.flatMap(doubtAboutTypes),
  ]);
}

/** The first row that fills over half as many cells as the fullest, unless a fuller row of names comes next. */
function headerIndex(rows: readonly (readonly Cell[])[]): number {
  const head = rows.slice(0, HEAD_ROWS).map((row) => row.filter((cell) => cell !== null));
  const most = Math.max(...head.map((row) => row.length));
  const isNames = (row: readonly Cell[] = []): boolean => row.every((cell) => typeof cell === 'string');
  const index = head.findIndex((row, at) => {
    const next = head[at + 1] ?? [];
    const isTitle = next.length > row.length && isNames(next) && !isNames(head[at + 2]);
    return row.length > most / 2 && !isTitle;
  });
  // A remark beside a row of data makes that row the fullest.
  const isData = head[index]?.some((cell) => typeof cell === 'number' && !isYear(String(cell)));
  const above = head[index - 1] ?? [];
  const fitsBelow = above.length > 1 && above.length === head[index + 1]?.length;
  return isData && fitsBelow && isNames(above) ? index - 1 : Math.max(index, 0);
}

function doubtAboutTypes({ name, cells }: Column): string[] {
  const text = cells.find((cell) => typeof cell === 'string');
  const isMixed = text !== undefined && cells.some((cell) => typeof cell === 'number');
  return isMixed ? [`column ${quote(name)} has both numbers and text, such as ${quote(text)}.`] : [];
}

function typedColumn({ name, cells, numerals }: CsvColumn): Column {
  const numbers = numerals?.map((numeral) => (numeral === null ? null : numberOf(numeral)));
  const overflows = numbers?.some((number) => number === Infinity || number === -Infinity);
  const hasPhoneNumbers = cells.some((cell) => /^\+\d{7,15}$/.test(cell ?? ''));
  return { name, cells: numbers && !overflows && !hasPhoneNumbers ? numbers : cells };
}

function numberOf(numeral: string): number | bigint {
  const number = Number(numeral);
  const digits = Number.isSafeInteger(number) ? undefined : /^(-?\d+)(\.0+)?$/.exec(numeral)?.[1];
  return digits === undefined ? number : BigInt(digits);
}

function rowsOf(columns: readonly Column[], notes: readonly string[]): RowTable {
  const rows = (columns[0]?.cells ?? []).map((_, row) =>
    Object.fromEntries(columns.map(({ name, cells }) => [name, cells[row] ?? null])),
  );
  return { rows, notes: [...notesOnLastRows(columns), ...notes] };
}

/** What ends a report and is no data: a row of totals, and lines such as "Source: …" below the table. */
function notesOnLastRows(columns: readonly Column[]): string[] {
  const footers = footerCount(columns);
  const table =
    footers > 0 ? columns.map(({ name, cells }) => ({ name, cells: cells.slice(0, -footers) })) : columns;
  const [totalled] = totalledColumns(table);
  const count = footers + (totalled === undefined ? 0 : 1);
  if (count === 0) return [];
  const kinds = [
    totalled !== undefined && `totals (its ${quote(totalled)} is the sum of the rows above)`,
    footers > 0 && 'a footer',
  ];
  const what = kinds.filter(Boolean).join(' and ');
  return [
    count === 1
      ? `the last row looks like ${what} and is included. Leave it out with .slice(0, -1).`
      : `the last ${count} rows look like ${what} and are included. Leave them out with .slice(0, -${count}).`,
  ];
}

/** The last rows that have only a text in their first cell, if no row above them is like that. */
function footerCount([first, ...others]: readonly Column[]): number {
  if (!first || others.length === 0) return 0;
  const isLone = (cell: Cell, row: number): boolean =>
    typeof cell === 'string' && others.every(({ cells }) => cells[row] === null);
  const start = first.cells.findIndex(isLone);
  const isFooter = start > 0 && first.cells.every((cell, row) => row < start || isLone(cell, row));
  return isFooter ? first.cells.length - start : 0;
}
