/** A PDF has no tables, only text in places. Where a cell is empty, spaces alone would not tell a debit from a credit. */
import type { Word } from './pdf-words.js';

type Line = readonly Word[];

interface Span {
  left: number;
  right: number;
}

interface Cell extends Span {
  readonly words: Word[];
}

const MIN_COLUMNS = 3;
/** As a share of the font size. Even a justified line has less between its words. */
const MIN_GUTTER = 1;

/** The words of each column, for the lines of each table that has an empty cell. */
export function sparseTableRows(lines: readonly Line[]): Map<Line, Word[][]> {
  const found = new Map<Line, Word[][]>();
  const cells = lines.map(cellsOf);
  for (let start = 0; start < lines.length;) {
    const columns = cells[start]!.map(({ left, right }) => ({ left, right }));
    const rows: Word[][][] = [];
    for (let at = start; at < lines.length && columns.length >= MIN_COLUMNS; at++) {
      const row = fitted(cells[at]!, columns);
      if (!row) break;
      rows.push(row);
    }
    // A line of one cell is the rest of a wrapped cell, or the text after the table.
    while (rows.length > 0 && cells[start + rows.length - 1]!.length === 1) rows.pop();
    const isSparse = rows.some((_, index) => {
      const filled = cells[start + index]!.length;
      return filled > 1 && filled < columns.length;
    });
    if (isSparse) for (const [index, row] of rows.entries()) found.set(lines[start + index]!, row);
    start += Math.max(rows.length, 1);
  }
  return found;
}

/** None for a line that does not run from left to right. */
function cellsOf(line: Line): Cell[] {
  const cells: Cell[] = [];
  const gutter = MIN_GUTTER * line.reduce((largest, { size }) => Math.max(largest, size), 0);
  for (const word of line) {
    const last = cells.at(-1);
    if (word.angle !== 0 || (last && word.x < last.left)) return [];
    if (!last || word.x - last.right > gutter) cells.push({ left: word.x, right: word.x, words: [] });
    const cell = cells.at(-1)!;
    cell.words.push(word);
    cell.right = Math.max(cell.right, word.x + word.width);
  }
  return cells;
}

/** `undefined` unless each cell lies under one column of its own. A full row widens the columns. */
function fitted(cells: readonly Cell[], columns: Span[]): Word[][] | undefined {
  if (cells.length === 0) return undefined;
  const isFull = cells.length === columns.length;
  const row = columns.map((): Word[] => []);
  for (const [index, cell] of cells.entries()) {
    const under = columns.flatMap(({ left, right }, at) =>
      cell.left <= right && cell.right >= left ? [at] : [],
    );
    const column = isFull ? index : under[0];
    if (column === undefined || under.some((at) => at !== column) || row[column]!.length > 0)
      return undefined;
    row[column] = cell.words;
  }
  for (const [index, { left, right }] of isFull ? cells.entries() : []) {
    const column = columns[index]!;
    columns[index] = { left: Math.min(column.left, left), right: Math.max(column.right, right) };
  }
  return row;
}
