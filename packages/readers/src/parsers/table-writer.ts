import { rowText } from './wording.js';

const MAX_COLSPAN = 100;
/** A cell with more lines than this lays out a page, and is no datum. */
const MAX_CELL_LINES = 8;
/** Text is repeated for each row that it spans, so only a label is: a small page must not become a huge text. */
const MAX_REPEATED_CHARS = 200;

export interface Spans {
  readonly colspan?: string;
  readonly rowspan?: string;
}

/** Writes one HTML table a row at a time, with each cell in its own column, whatever spans its neighbours have. */
export class TableWriter {
  isInRow = false;
  /** The lines of each cell so far. */
  #row: string[][] = [];
  #rowIndex = 0;
  /** By column: the latest cell that spans rows, and the index of the first row past it. */
  readonly #spanning: ({ readonly lines: string[]; readonly end: number } | undefined)[] = [];

  startRow(): void {
    this.isInRow = true;
  }

  addCell(lines: string[], { colspan, rowspan }: Spans): void {
    this.#addCellsFromAbove();
    const columns = Math.min(Math.max(Number(colspan) || 1, 1), MAX_COLSPAN);
    const rows = Number(rowspan) || 1;
    for (let index = 0; index < columns; index++) {
      const own = index === 0 ? lines : [];
      const repeated = own.join(' ').length <= MAX_REPEATED_CHARS ? own : [];
      if (rows > 1) this.#spanning[this.#row.length] = { lines: repeated, end: this.#rowIndex + rows };
      this.#row.push(own);
    }
  }

  /** No cell spans past the head, a body or the foot. */
  endSection(): void {
    this.#spanning.length = 0;
  }

  /** Gives the row as one line, or its cells' own lines if it only lays them out. */
  endRow(): string[] {
    this.#addCellsFromAbove();
    const cells = this.#row;
    this.#row = [];
    this.#rowIndex++;
    this.isInRow = false;
    if (cells.every((lines) => lines.length === 0)) return [];
    const isLayout = cells.length === 1 || cells.some((lines) => lines.length > MAX_CELL_LINES);
    return isLayout ? cells.flat() : [rowText(cells.map((lines) => lines.join(' ')))];
  }

  /** A row leaves out the columns that a cell above it spans. */
  #addCellsFromAbove(): void {
    for (;;) {
      const above = this.#spanning[this.#row.length];
      if (!above || above.end <= this.#rowIndex) return;
      this.#row.push(above.lines);
    }
  }
}
