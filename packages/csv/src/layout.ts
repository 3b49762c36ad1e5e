import { holdsFigures, isFigure, isRemark, widthOf, type Row } from './cells.js';
import { SAMPLE_RECORDS, type Grid } from './grid.js';
import { joinHeaderRows, judgeFirstRow } from './header.js';
import { countTitles } from './titles.js';
import { countOf, quote } from './wording.js';

const MAX_HEAD_ROWS = 200;
const MAX_FOOTER_ROWS = 10;
const MAX_FOOTER_CHARS = 200;
const MAX_QUOTED_TITLES = 5;
const ALERT = /^(warning|error):/i;

/** Where the table is in a grid. */
export interface Layout {
  readonly titleCount: number;
  /** Absent if the first row is data. */
  readonly header?: Row;
  /** How many records are titles or the header. */
  readonly start: number;
  /** The indexes of the records between the header and the footer. */
  readonly rows: readonly number[];
  /** Those of `rows` that were written without their last cells. */
  readonly shortRows: readonly number[];
  readonly notes: readonly string[];
}

/** It throws for a row of delimited text that has more cells than the header. */
export function findLayout(grid: Grid): Layout {
  const titleCount = countTitles(grid.slice(0, MAX_HEAD_ROWS), grid.delimiter);
  const [top = [], ...sample] = grid.slice(titleCount, titleCount + SAMPLE_RECORDS);
  const verdict = judgeFirstRow(top, sample);
  const joined = verdict === 'data' ? undefined : joinHeaderRows(top, sample);
  const first = joined ?? top;
  const header = verdict === 'data' ? undefined : first;
  const start = titleCount + (joined ? 2 : header ? 1 : 0);
  const end = grid.size - countFooters(grid, start, first);
  const rows = Array.from({ length: end - start }, (_, at) => start + at);

  const { delimiter, lengths } = grid;
  const isLong = (row: number): boolean =>
    lengths[row]! > first.length && widthOf(grid.rowAt(row)) > first.length;
  const long = delimiter && header ? rows.findIndex(isLong) : -1;
  if (long >= 0) {
    throw new Error(
      `data row ${long + 1} has more cells than the header's ${first.length}. Quote any cell that holds ${JSON.stringify(delimiter)}, or name every column in the first row.`,
    );
  }

  const width = widthOf(first);
  const shortRows = delimiter ? rows.filter((row) => lengths[row]! < width) : [];
  const emptyRows = grid.gaps.filter((row) => row >= start && row < end).length;
  const textOf = (row: Row, separator = ' '): string => row.filter(Boolean).join(separator);
  const repeatsHeader = (row: number): boolean =>
    first.every((name, column) => (grid.columns[column]?.[row] ?? '') === name);
  const notes = [
    ...grid
      .slice(end, grid.size)
      .map(
        (row) => `a line below the table is not a row: ${quote(textOf(row, delimiter), MAX_FOOTER_CHARS)}.`,
      ),
    ...grid
      .slice(0, Math.min(titleCount, MAX_QUOTED_TITLES))
      .map((row) => `skipped ${quote(textOf(row))} above the header.`),
    titleCount > MAX_QUOTED_TITLES &&
      `skipped ${countOf(titleCount - MAX_QUOTED_TITLES, 'more line')} above the header.`,
    emptyRows > 0 && `skipped ${countOf(emptyRows, 'empty row')}.`,
    verdict === 'data' && 'the first row looks like the others, so it is data and the columns are numbered.',
    !!joined && 'the header has two rows, which are joined in the names of the columns.',
    verdict === 'unsure' &&
      !joined &&
      `the first row, ${quote(textOf(first))}, is taken as the header. If it is data, one row is missing.`,
    shortRows.length > 0 &&
      `the last cells of ${countOf(shortRows.length, 'row')} are missing, and count as empty: ${quote(textOf(grid.rowAt(shortRows[0]!), delimiter), MAX_FOOTER_CHARS)}.`,
    !!header &&
      width > 1 &&
      rows.some(repeatsHeader) &&
      'the header appears again as a row, and counts as one.',
  ];
  return { titleCount, header, start, rows, shortRows, notes: notes.filter((note) => note !== false) };
}

/** How many of the last records are text that cannot be a row of this table, such as a program's warning. */
function countFooters(grid: Grid, start: number, first: Row): number {
  const tailStart = Math.max(grid.size - MAX_FOOTER_ROWS, start + 1);
  const above = grid.slice(start, start + SAMPLE_RECORDS).filter((row) => row.slice(1).some(Boolean));
  const startsWithFigures = holdsFigures(above, 0);
  const isShort = (row: Row): boolean => row.length < widthOf(first);
  // Where rows lack their last cells, or start with sentences, such a line may be one more row.
  const allowsShort = above.some((row) => isShort(row) && !isRemark(row[0]!));
  const allowsRemarks = above.some(
    (row) => row.length === first.length && isRemark(row[0]!) && !ALERT.test(row[0]!),
  );
  const isFooter = (row: Row): boolean => {
    if (widthOf(first) < 2 || !isRemark(row[0]!) || row.slice(1).some(isFigure)) return false;
    const isLone = widthOf(row) === 1;
    const isMisfit = !!grid.delimiter && (isShort(row) ? !allowsShort : widthOf(row) > first.length);
    const isAlert = ALERT.test(row[0]!) && first.some((_, column) => holdsFigures(above, column));
    return (isLone && (isMisfit || startsWithFigures)) || ((isMisfit || isAlert) && !allowsRemarks);
  };
  const tail = grid.slice(tailStart, grid.size);
  return tail.length - 1 - tail.findLastIndex((row) => !isFooter(row));
}
