import { readGrid, type Grid } from './grid.js';
import { notesOnTotalLabel } from './labelled-totals.js';
import { pointRuleFor, readNumbers, type NumberReading } from './numerals.js';
import { quote } from './quote.js';

export interface CsvColumn {
  /** Not empty, and distinct from the others whatever the letter case. */
  readonly name: string;
  /** As written, without the spaces around them. An empty cell is `null`. */
  readonly cells: readonly (string | null)[];
  /** If the column is numbers beyond doubt: each as a plain numeral such as `-1234.5`, with all its digits. */
  readonly numerals?: readonly (string | null)[];
}

export interface CsvTable {
  readonly columns: readonly CsvColumn[];
  readonly rowCount: number;
  /** Whatever was skipped, filled in or left undecided. */
  readonly notes: readonly string[];
}

/**
 * Reads text that is separated by commas, semicolons, tabs or bars. It throws rather than lose a cell.
 *
 * @example
 * ```ts
 * import { readCsv } from '@af/csv';
 *
 * const { columns, notes } = readCsv('zip;price\n02134;1.200,50\n');
 * for (const { name, cells, numerals } of columns) console.log(name, numerals ?? cells);
 * console.log(notes);
 * ```
 */
export function readCsv(text: string): CsvTable {
  const grid = readGrid(text);
  const notes = [...grid.notes, ...notesOnTotalLabel(grid.rows.at(-1))];
  const columns = columnsOf(grid).map(({ doubt, ...column }) => {
    if (doubt) notes.push(`${doubt.cause} ${doubt.fix}`);
    return column;
  });
  return { columns, rowCount: grid.rows.length, notes };
}

export function columnsOf(grid: Grid): (CsvColumn & NumberReading)[] {
  return grid.names.map((name, index) => {
    const cells = grid.rows.map((row) => row[index] ?? '');
    const { numerals, doubt } = readNumbers(cells, pointRuleFor(grid.delimiter));
    return {
      name,
      cells: cells.map((cell) => cell || null),
      ...(numerals && { numerals }),
      doubt: doubt && { ...doubt, cause: `column ${quote(name)} is read as text: ${doubt.cause}` },
    };
  });
}
