/** The layout of a file that is too large to read whole, from its first and last lines. */
import { SAMPLE_RECORDS, type Grid } from './grid.js';
import { uniqueNames } from './header.js';
import { findLayout, type Layout } from './layout.js';
import { lengthsOfRecords, split } from './split.js';
import { amountOf, NAMED_TOTAL_LABEL, notesOnSummaries } from './totals.js';
import { quote } from './wording.js';

const MAX_LAST_LINES = 20;
/** A last amount that is this many times as large as any other may be their sum. */
const OUTLIER_FACTOR = 1000;

export interface CsvEnds {
  readonly delimiter: string;
  /** What stands above the first row: titles, and the header. */
  readonly preamble: string;
  /** Each with the cells that it has at both ends, outside rows that are labelled as totals. An empty cell is `null`. */
  readonly columns: readonly { readonly name: string; readonly cells: readonly (string | null)[] }[];
  /** How many of the last lines that hold anything are no rows. */
  readonly footerCount: number;
  readonly hasLabelledRows: boolean;
  readonly hasEmptyRows: boolean;
  readonly hasShortRows: boolean;
  readonly notes: readonly string[];
}

/**
 * Finds the delimiter, the header and the footer as `readCsv` does. Both texts may be cut anywhere.
 *
 * @example
 * ```ts
 * import { readEnds } from '@af/csv/internal';
 *
 * readEnds('item;price\ntea;5\ncoffee;6\nco', 'ilk;2\nrum;9\n').columns[1]; // { name: 'price', cells: ['5', '6', '9'] }
 * ```
 */
export function readEnds(start: string, end: string): CsvEnds {
  const lengths = lengthsOfRecords(start);
  if (lengths.length < 2) throw new Error('its first rows are too long, or it is no table.');
  const head = start.slice(0, lengths.at(-2));
  const { grid, layout, notes } = withLastLines(head, end);
  const { header = [], rows } = layout;
  const last = rows.at(-1) ?? 0;
  const sample = rows.filter((row) => !grid.rowAt(row).some((cell) => NAMED_TOTAL_LABEL.test(cell)));
  const width = Math.max(
    header.length,
    grid.lengths[sample[Math.min(SAMPLE_RECORDS, sample.length) - 1] ?? last] ?? 0,
  );
  const columns = uniqueNames(Array.from({ length: width }, (_, index) => header[index] ?? '')).map(
    (name, index) => ({ name, cells: sample.map((row) => grid.columns[index]?.[row] ?? null) }),
  );
  const summaries = notesOnSummaries(grid, sample);
  return {
    delimiter: grid.delimiter!,
    preamble: start.slice(0, lengths[layout.start - 1] ?? 0),
    columns,
    footerCount: grid.size - 1 - last,
    hasLabelledRows: sample.length < rows.length,
    hasEmptyRows: grid.gaps.length > 0,
    hasShortRows: layout.shortRows.length > 0,
    notes: [
      ...(summaries.length > 0 ? summaries : notesOnLastOutlier(columns)),
      ...notes,
      // A count of the rows at the two ends would be taken for that of the file.
      ...layout.notes.filter((note) => !/^(skipped \S+ empty|the last cells)/.test(note)),
    ],
  };
}

/** A last row of sums with no label, or with one in another language, may be a total. */
function notesOnLastOutlier(columns: CsvEnds['columns']): string[] {
  const outlying = columns.find(({ cells }) => {
    const sizes = cells.map((cell) => Math.abs(amountOf(cell ?? undefined, '.') ?? 0));
    const last = sizes.pop() ?? 0;
    return sizes.some(Boolean) && sizes.every((size) => size * OUTLIER_FACTOR < last);
  });
  if (!outlying) return [];
  return [
    `the last row counts as data, though its ${quote(outlying.name)} is so large that it may be a total.`,
  ];
}

function withLastLines(head: string, end: string): { grid: Grid; layout: Layout; notes: string[] } {
  const read = (text: string): ReturnType<typeof withLastLines> => {
    const { grid, notes } = split(text);
    return { grid, notes, layout: findLayout(grid) };
  };
  const lines = end
    .split(/\r\n?|\n/)
    .slice(1)
    .filter(Boolean)
    .slice(-MAX_LAST_LINES);
  // A line with an odd number of quotes is part of a longer record.
  const whole = lines.slice(lines.findLastIndex((line) => line.split('"').length % 2 === 0) + 1);
  try {
    return read(head + whole.join('\n'));
  } catch {
    // An error in the last lines would give a wrong row number.
    return read(head);
  }
}
