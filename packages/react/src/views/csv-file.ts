import { textOf, type TableData } from './table-data.js';

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA_START = /^(\s*[=+\-@]|[\t\r])/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?(e[+-]?\d+)?$/i;
/** A spreadsheet may split at semicolons and tabs too. */
const NEEDS_QUOTES = /[",;\t\r\n]/;
const DATA_EXTENSION = /\.(csv|tsv|json|jsonl|ndjson)$/i;

/** The whole table, for a spreadsheet to open. */
export function csvFile({ columns, rowCount }: TableData, label = 'table'): File {
  const header = columns.map(({ name }) => name);
  const cellsAt = (row: number): string[] =>
    columns.map(({ numerals, valueAt }) => textOf(numerals ? numerals[row] : valueAt(row)));
  const lines = Array.from({ length: rowCount }, (_, row) => lineOf(cellsAt(row)));
  const name = `${label.replace(DATA_EXTENSION, '')}.csv`;
  return new File([BYTE_ORDER_MARK, lineOf(header), lines.join('')], name, { type: 'text/csv' });
}

/** A blank line would not count as a row. */
function lineOf(cells: readonly string[]): string {
  return `${cells.map(fieldOf).join(',') || '""'}\r\n`;
}

/** An apostrophe keeps a spreadsheet from running text as a formula. */
function fieldOf(cell: string): string {
  const text = FORMULA_START.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
