import type { Cell } from '@af/csv';

/** Both count from 0. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface Row {
  readonly values: Cell[];
  /** By column, for the cells whose text is not their value. */
  texts?: (string | undefined)[];
}

const LETTER_A = 65;
export const MAX_ROWS = 1_048_576;
export const MAX_COLUMNS = 16_384;

/** The cells of one sheet: the value that a query gets, and the text that a person sees. */
export class Grid {
  /** Has gaps where rows are empty. */
  readonly rows: (Row | undefined)[] = [];
  readonly hiddenRows = new Set<number>();
  readonly hiddenColumns = new Set<number>();
  /** Lines for the charts, pictures and text boxes, by the row in which each starts. */
  readonly objects = new Map<number, string[]>();

  set({ row, column }: Position, value: Cell, text?: string): void {
    const cells = (this.rows[row] ??= { values: [] });
    while (cells.values.length < column) cells.values.push(null);
    cells.values[column] = value;
    if (text !== undefined || cells.texts) (cells.texts ??= [])[column] = text === value ? undefined : text;
  }

  valueAt({ row, column }: Position): Cell {
    return this.rows[row]?.values[column] ?? null;
  }

  textAt(position: Position): string {
    return this.rows[position.row]?.texts?.[position.column] ?? String(this.valueAt(position) ?? '');
  }

  /** Adds a remark to a cell's text, and leaves its value. */
  annotate(position: Position, remark: string): void {
    this.set(position, this.valueAt(position), `${this.textAt(position)} ${remark}`);
  }

  addObject(row: number, line: string): void {
    this.objects.set(row, [...(this.objects.get(row) ?? []), line]);
  }
}

/** Of an address such as `B7`, or of the first cell of a range. Gives `undefined` for one that no sheet has. */
export function positionOf(address = ''): Position | undefined {
  // It runs for every cell, where a regular expression is too slow.
  let column = 0;
  let at = 0;
  for (; address.charCodeAt(at) >= LETTER_A; at++) column = column * 26 + (address.charCodeAt(at) & 31);
  const row = column > 0 ? parseInt(address.slice(at), 10) : 0;
  return isRowNumber(row) && column <= MAX_COLUMNS ? { row: row - 1, column: column - 1 } : undefined;
}

export function isRowNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= MAX_ROWS;
}

export function addressOf({ row, column }: Position): string {
  return `${lettersOf(column)}${row + 1}`;
}

export function lettersOf(column: number): string {
  return (
    (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) +
    String.fromCharCode(LETTER_A + (column % 26))
  );
}
