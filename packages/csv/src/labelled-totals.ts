import { countOf, type Grid } from './grid.js';
import { quote } from './quote.js';
import { amountOf, isSumOf, type Column } from './totals.js';

type Rows = Grid['rows'];

const WORDS =
  '(grand |sub-? ?|sous-)?total(s|e|es)?|(sub)?totaal|sum|(zwischen|gesamt)?summe|gesamt|somme|suma|summa|razem|итого|всего|[合总總小][計计]';
const LABEL = new RegExp(`^(${WORDS}):?$`, 'i');
/** Also `North Total`, as a spreadsheet labels a group's sum. */
const LABEL_WITH_NAME = new RegExp(`^(${WORDS})([: ]|$)| (${WORDS}):?$`, 'i');

export function mentionsTotal(cell: string): boolean {
  return LABEL_WITH_NAME.test(cell);
}

/** For a last row that is kept. */
export function notesOnTotalLabel([label = '']: readonly string[] = []): string[] {
  return LABEL.test(label)
    ? ['the last row looks like a total, and counts as a row. Leave it out if it is one.']
    : [];
}

/**
 * Leaves out the rows that are labelled as totals, wherever they are, if in one column each equals the sum of other rows.
 *
 * @param columnsOf The numbers in some of the rows.
 */
export function withoutLabelledTotals(
  rows: Rows,
  columnsOf: (rows: Rows) => Column[],
): { rows: Rows; notes: string[] } {
  const labels = rows.map((row) => row.find(mentionsTotal));
  const found = labels.filter((label) => label !== undefined);
  if (found.length === 0) return { rows, notes: [] };

  const summed = columnsOf(rows).find(({ cells }) => areAllSums(cells.map(amountOf), labels));
  if (summed) {
    const note = `left out ${countOf(found.length, 'row')} of totals, such as ${quote(found[0]!)}: its ${quote(summed.name)} is the sum of other rows.`;
    return { rows: rows.filter((_, at) => !labels[at]), notes: [note] };
  }
  const label = found.find((each) => LABEL.test(each));
  const notes = label
    ? [
        `a row labelled ${quote(label)} counts as data, since the others do not add up to it. Remove it if it is a total.`,
      ]
    : [];
  return { rows, notes };
}

/** A total is the sum of the group above or below it, or of all the groups so far, or of all there are. */
function areAllSums(amounts: readonly number[], labels: readonly (string | undefined)[]): boolean {
  const groups: number[][] = [[]];
  const totals: number[] = [];
  for (const [row, amount] of amounts.entries()) {
    if (labels[row]) {
      totals.push(amount);
      groups.push([]);
    } else groups.at(-1)!.push(amount);
  }
  const all = groups.flat();
  let mostParts = 0;
  let soFar = 0;
  for (const [at, total] of totals.entries()) {
    soFar += groups[at]!.length;
    const addsUp = (parts: readonly number[]): boolean => isSumOf(parts, total);
    const parts = [groups[at]!, groups[at + 1]!].find(addsUp) ?? [all.slice(0, soFar), all].find(addsUp);
    if (!parts) return false;
    mostParts = Math.max(mostParts, parts.filter(Boolean).length);
  }
  // A row that only equals its neighbour, as in a column of years, shows nothing.
  return mostParts > 1;
}
