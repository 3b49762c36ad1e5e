import { isFigure, isRemark, type Row } from './cells.js';
import { countOf, quote } from './wording.js';
import type { Grid } from './grid.js';

const WORDS =
  '(grand |sub-? ?|sous-)?total(s|e|es|t)?|(sub|eind)?totaal|sum|(zwischen|gesamt|end)?summe|(ins)?gesamt(ergebnis)?|somme|suma|summa|i alt|yhteensä|razem|celkem|összesen|toplam|итого|всего|[合总總総小][計计]|합계';
const LABEL = new RegExp(`^(${WORDS}) ?:?$`, 'i');
/** Also `North Total` and `Total revenue`. So is `Total Energies`, which only the arithmetic tells apart. */
const LABEL_WITH_NAME = new RegExp(`^(${WORDS})([: ]|$)| (${WORDS}):?$`, 'i');
const SUMMARY =
  /^(average|avg|mean|median|min(imum)?|max(imum)?|count|vat|tax|sales tax|gst|shipping|discount|balance|net|gross|overall|all|durchschnitt|mittelwert|mwst|ust|moyenne|tva|promedio|iva|平均)($|[^\p{L}])/iu;
const MAX_SUMMARY_ROWS = 10;
/** How many groups above it a subtotal may cover. */
const MAX_GROUPS = 50;
/** How far from their total rounded parts may add up, as a share of it. */
const MAX_ROUNDING = 0.002;

/** A running sum, with the number of amounts in it that are not zero. */
interface Sum {
  readonly amount: number;
  readonly parts: number;
}

/** Leaves out the rows that are labelled as totals and are the sum of other rows. Every other row stays. */
export function withoutTotals(
  grid: Grid,
  rows: readonly number[],
): { rows: readonly number[]; notes: string[] } {
  const labels = new Map<number, string>();
  for (const cells of grid.columns) {
    for (const row of cells ? rows : []) {
      const cell = cells![row];
      if (cell && LABEL_WITH_NAME.test(cell) && !labels.has(row)) labels.set(row, cell);
    }
  }
  const totals = labels.size > 0 ? findTotals(grid, rows, labels) : [];
  const isTotal = new Set(totals);
  const kept = totals.length > 0 ? rows.filter((row) => !isTotal.has(row)) : rows;
  const unproven = [...labels].find(([row, label]) => !isTotal.has(row) && LABEL.test(label))?.[1];
  const summaries = lastSummaries(grid, kept).filter((label) => label !== unproven);
  const notes = [
    totals.length > 0 &&
      `left out ${countOf(totals.length, 'row')} of totals (${listOf(totals.map((row) => labels.get(row)!))}), which the other rows add up to.`,
    unproven !== undefined &&
      `a row labelled ${quote(unproven)} counts as data, since the others do not add up to it. Leave it out if it is a total.`,
    summaries.length > 0 &&
      `at the end, ${listOf(summaries)} counts as data. Leave it out if it is a summary or a remark.`,
  ];
  return { rows: kept, notes: notes.filter((note) => note !== false) };
}

/** The cell that labels a row as a total, and is no name as well. */
export function totalLabelIn(row: Row): string | undefined {
  return row.find((cell) => LABEL.test(cell));
}

function listOf(labels: readonly string[]): string {
  const distinct = [...new Set(labels)];
  return [...distinct.slice(0, 4).map((label) => quote(label)), ...(distinct.length > 4 ? ['…'] : [])].join(
    ', ',
  );
}

/** The labelled rows that one column shows to be sums. It is the column that shows the most. */
function findTotals(grid: Grid, rows: readonly number[], labels: ReadonlyMap<number, string>): number[] {
  const labelled = [...labels.keys()];
  const figures = grid.columns.filter((cells) =>
    labelled.some((row) => amountOf(cells?.[row], '.') !== undefined),
  );
  // Rows 1 and 2 do not add up to row 3.
  const measures = figures.filter(
    (cells) => figures.length === 1 || !rows.every((row, at) => cells![row] === String(at + 1)),
  );
  const proofs = measures.flatMap((cells) =>
    (['.', ','] as const).map((mark) => sumsAmong(rows, labels, (row) => amountOf(cells![row], mark))),
  );
  // A row that only equals its neighbour, as in a column of years, shows nothing, unless it has no other neighbour.
  const isOnlyRow = rows.length === 2 && proofs.every((sums) => sums.has(rows[1]!));
  const telling = proofs.filter((sums) => isOnlyRow || [...sums.values()].some((parts) => parts > 1));
  const [sums = new Map<number, number>()] = telling.sort((a, b) => b.size - a.size);

  // Among many rows with a name such as "Total Wine", some match by chance.
  const disproved = new Set(labelled.filter((row) => !sums.has(row)).map((row) => labels.get(row)));
  const named = labelled.filter((row) => !LABEL.test(labels.get(row)!));
  const namesAreTotals = named.filter((row) => sums.has(row)).length >= named.length / 2;
  return [...sums.keys()].filter((row) => {
    const label = labels.get(row)!;
    return !disproved.has(label) && (namesAreTotals || LABEL.test(label));
  });
}

/** Each labelled row that is the sum of the groups above it, of the group below it, or of all, with its number of parts. */
function sumsAmong(
  rows: readonly number[],
  labels: ReadonlyMap<number, string>,
  amountAt: (row: number) => number | undefined,
): Map<number, number> {
  const marks: (Sum & { row: number })[] = [];
  let [amount, parts, decimals] = [0, 0, 0];
  for (const row of rows) {
    const value = labels.has(row) ? void marks.push({ row, amount, parts }) : amountAt(row);
    if (!value) continue;
    amount += value;
    parts++;
    while (decimals < 9 && Number(value.toFixed(decimals)) !== value) decimals++;
  }
  const all = { amount, parts };
  const between = (from: Sum, to: Sum): Sum => ({
    amount: to.amount - from.amount,
    parts: to.parts - from.parts,
  });

  const sums = new Map<number, number>();
  // A labelled row that is no sum may be data, and so a part of a later total.
  let unproven = 0;
  for (const [at, mark] of marks.entries()) {
    const total = amountAt(mark.row);
    if (total === undefined) continue;
    const agrees = (sum: Sum): boolean => sum.parts > 0 && addsUp(sum, total, decimals);
    const earlier = marks
      .slice(Math.max(at - MAX_GROUPS, 0), at)
      .findLast((each) => agrees(between(each, mark)));
    const withUnproven = { amount: mark.amount + unproven, parts: mark.parts + Math.sign(mark.parts) };
    const sum = earlier
      ? between(earlier, mark)
      : [mark, between(mark, marks[at + 1] ?? all), all, withUnproven].find(agrees);
    if (sum) sums.set(mark.row, sum.parts);
    else if (total === 0) sums.set(mark.row, 0);
    else unproven += total;
  }
  return sums;
}

/** Allows for parts that were rounded to this many decimals. */
export function addsUp({ amount, parts }: Sum, total: number, decimals: number): boolean {
  const rounding =
    decimals === 0 ? 0 : Math.min(Math.sqrt(parts) * 10 ** -decimals, Math.abs(total) * MAX_ROUNDING);
  return Math.abs(amount - total) <= rounding + Math.abs(total) * 1e-12 + 1e-9;
}

/** A cell's amount if `mark` is its decimal mark. Totals are found before the columns are typed, so both marks are tried. */
function amountOf(cell: string | undefined, mark: '.' | ','): number | undefined {
  if (cell === undefined) return undefined;
  if (mark === '.' && Number.isFinite(Number(cell))) return Number(cell);
  const [, before, digits, after] = /^(\D{0,6}?)(\d[\d.,\s'’]*)(\D{0,6})$/.exec(cell) ?? [];
  if (!digits) return undefined;
  const amount = Number(digits.replace(mark === '.' ? /[^\d.]/g : /[^\d,]/g, '').replace(',', '.'));
  const isNegative = /[-−(]/.test(before!) || (after!.startsWith('-') && /\d$/.test(digits));
  return Number.isNaN(amount) ? undefined : isNegative ? -amount : amount;
}

/** The labels of the last rows, as far as they read as a summary or a remark and are unlike the rows above. */
function lastSummaries(grid: Grid, rows: readonly number[]): string[] {
  const labelOf = (row: Row): string => row.find((cell) => cell && !isFigure(cell)) ?? '';
  const isSummary = (row: Row): boolean =>
    SUMMARY.test(labelOf(row)) ||
    LABEL_WITH_NAME.test(labelOf(row)) ||
    (row.filter(Boolean).length === 1 && row.length + grid.columns.length > 2 && isRemark(labelOf(row)));
  const tail = rows.slice(-2 * MAX_SUMMARY_ROWS).map((row) => grid.rowAt(row));
  const start = tail.findLastIndex((row) => !isSummary(row)) + 1;
  const above = new Set(tail.slice(0, start).map(labelOf));
  return start === 0
    ? []
    : tail
        .slice(start)
        .map(labelOf)
        .filter((label) => !above.has(label));
}
