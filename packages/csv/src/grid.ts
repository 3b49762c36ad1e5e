import { widthOf, type Row } from './cells.js';

/** How many records decide the delimiter and the header. */
export const SAMPLE_RECORDS = 50;
const MAX_SHARED_CELLS = 20_000;

/** The records of a file that hold anything. They are kept by column, since an array for each takes far more memory. */
export class Grid {
  /** A column has a hole for each empty cell. */
  readonly columns: (string[] | undefined)[] = [];
  /** How many cells each record was written with. */
  readonly lengths: number[] = [];
  /** For each empty record, the index of the record that follows it. */
  readonly gaps: number[] = [];
  /** For each column, its first distinct cells. Most columns repeat these, and each is held once. */
  readonly #shared: Map<string, string>[] = [];

  /** @param delimiter Absent for a sheet, whose records cannot be too short or too long. */
  constructor(readonly delimiter?: string) {}

  get size(): number {
    return this.lengths.length;
  }

  add(record: Row): void {
    const row = this.size;
    if (widthOf(record) === 0) return void this.gaps.push(row);
    record.forEach((cell, column) => {
      if (!cell) return;
      const shared = (this.#shared[column] ??= new Map<string, string>());
      const earlier = shared.get(cell);
      if (earlier === undefined && shared.size < MAX_SHARED_CELLS) shared.set(cell, cell);
      (this.columns[column] ??= [])[row] = earlier ?? cell;
    });
    this.lengths.push(record.length);
  }

  rowAt(row: number): Row {
    return Array.from({ length: this.lengths[row] ?? 0 }, (_, column) => this.columns[column]?.[row] ?? '');
  }

  slice(start: number, end: number): Row[] {
    return Array.from({ length: Math.min(end, this.size) - start }, (_, at) => this.rowAt(start + at));
  }
}
