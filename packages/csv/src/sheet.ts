import { readAmounts, type AmountReading } from './amounts.js';
import { widthOf } from './cells.js';
import { Grid } from './grid.js';
import { readTable, type Cell, type Table } from './table.js';
import { quote } from './wording.js';

/**
 * Reads a spreadsheet's cells by the rules of `readCsv`, but each cell keeps its type: text is never read as a number.
 *
 * @example
 * ```ts
 * import { readSheet } from '@af/csv';
 *
 * readSheet([['Prices'], ['item', 'price'], ['tea', 3]]).rows; // [{ item: 'tea', price: 3 }]
 * ```
 */
export function readSheet(sheet: readonly (readonly Cell[])[]): Table {
  const textOf = (cell: Cell | undefined): string => String(cell ?? '').trim();
  const startOf = (row: readonly Cell[]): number => row.findIndex((cell) => textOf(cell) !== '');
  const filled = sheet.filter((row) => startOf(row) >= 0);
  const margin = filled.reduce((least, row) => Math.min(least, startOf(row)), Infinity);
  const grid = new Grid();
  for (const row of sheet) {
    const written = Array.from(row.slice(margin), textOf);
    grid.add(written.slice(0, widthOf(written)));
  }
  return readTable(grid, ({ index }, rows) => {
    const cells = rows.map((row) => filled[row]![margin + index] ?? null);
    return { cells, ...numbersIn(cells) };
  });
}

function numbersIn(cells: readonly Cell[]): AmountReading {
  const isNumber = (cell: Cell): boolean => typeof cell === 'number' || typeof cell === 'bigint';
  const texts = cells.filter((cell) => typeof cell === 'string');
  const example = quote(texts.find(Boolean) ?? '');
  if (cells.some(isNumber)) {
    if (cells.every((cell) => cell === null || isNumber(cell)))
      return { numerals: cells.map((cell) => (cell === null ? null : String(cell))) };
    const other = texts.length > 0 ? `text, such as ${example}` : 'true or false';
    return {
      doubt: { cause: `it has both numbers and ${other}.`, fix: 'Convert or skip those to add it up.' },
    };
  }
  const { numerals, doubt } = readAmounts(texts.map((text) => text.trim()));
  if (!numerals && !doubt) return {};
  return {
    doubt: {
      cause: `its numbers are kept as text, such as ${example}.`,
      fix: 'Convert them to add them up.',
    },
  };
}
