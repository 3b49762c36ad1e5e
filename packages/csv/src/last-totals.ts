import { isMissing, widthOf } from './cells.js';
import { countOf, type Grid } from './grid.js';
import { mentionsTotal } from './labelled-totals.js';
import { quote } from './quote.js';
import { sumsIn, type Column, type Sum } from './totals.js';

type Rows = Grid['rows'];

const MAX_FOOTER_ROWS = 5;
/** A sum of this many digits, not counting the zeros at its ends, does not match by chance. */
const TELLING_DIGITS = 3;

/**
 * Leaves out a last row of sums, with its subtotals and the lines of text below it. A row whose match may be chance stays.
 * Either has a note.
 *
 * @param columnsOf The numbers in some of the rows.
 */
export function withoutLastTotals(
  rows: Rows,
  columnsOf: (rows: Rows) => Column[],
): { rows: Rows; notes: string[] } {
  const footers = countFooters(rows);
  const table = footers > 0 ? rows.slice(0, -footers) : rows;
  const [above, last = []] = [table.slice(0, -1), table.at(-1)];
  const sums = sumsIn(columnsOf(table));
  const [sum] = sums;
  if (!sum) return { rows, notes: [] };

  const label = last.find((cell, column) => /\p{L}/u.test(cell) && isNew(cell, column, above));
  const row = `the last row${label ? `, ${quote(label)},` : ''}`;
  const reason = `its ${quote(sum.name)} is the sum of the rows above`;
  const hasGap = above[0]!.some((_, column) => !last[column] && above.every((cells) => cells[column]));
  const isSetApart = label !== undefined || sums.length === widthOf(last);
  if (!(hasGap || last.some(mentionsTotal) || (isSetApart && isBeyondChance(sums)))) {
    return { rows, notes: [`${row} counts as data, though ${reason}. Remove it if it is a total.`] };
  }

  const subtotals = new Set(sum.subtotalRows);
  const notes = [
    `left out ${row.replace(/,$/, '')}: ${reason}.`,
    subtotals.size > 0 && `left out ${countOf(subtotals.size, 'row')} of subtotals.`,
    footers > 0 && `left out ${countOf(footers, 'line')} of text below the totals.`,
  ];
  return { rows: above.filter((_, at) => !subtotals.has(at)), notes: notes.filter((note) => note !== false) };
}

/** The last rows that have only their first cell, such as "Source: …". */
function countFooters(rows: Rows): number {
  const count = rows.length - 1 - rows.findLastIndex((row) => widthOf(row) > 1);
  return count <= MAX_FOOTER_ROWS && count < rows.length ? count : 0;
}

function isNew(cell: string, column: number, above: Rows): boolean {
  return !isMissing(cell) && !above.some((row) => row[column] === cell);
}

/** 10 + 20 = 30 is chance often enough, also beside a column that is only a multiple of it. */
function isBeyondChance(sums: readonly Sum[]): boolean {
  const independent = new Set(sums.map(({ parts, total }) => (parts[0]! / total).toFixed(6)));
  const digitsOf = (total: number): number =>
    String(total)
      .replace(/\D/g, '')
      .replace(/^0+|0+$/g, '').length;
  return (
    independent.size > 1 ||
    sums.some(
      ({ parts, total }) => digitsOf(total) >= TELLING_DIGITS || (parts.length > 2 && Math.abs(total) > 20),
    )
  );
}
