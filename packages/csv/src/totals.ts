import { isFigure, isRemark, type Row } from './cells.js';
import { countOf, quote } from './wording.js';
import type { Grid } from './grid.js';

const WORDS =
  '(grand |sub-? ?|sous-)?total(s|e|es|t)?|(sub|eind)?totaal|sum|(zwischen|gesamt|end)?summe|(ins)?gesamt|(gesamt|teil)?ergebnis|somme|suma|summa|i alt|yhteensä|razem|celkem|összesen|toplam|итого|всего|[合总總総小][計计]|합계';
/** A part of each of the words. These are several times faster to search for. */
const STEMS =
  /total|totaa|.sum.|gesam|ergeb|somme|i alt|yhtee|razem|celke|sszes|topla|итого|всего|[合总總総小][計计]|합계/is;
/** As the key of a JSON field, a word labels no row. */
const WORD = new RegExp(`(?<![a-z_])(${WORDS})(?![a-z_]|" ?:)`, 'i');
const TOTAL_LABEL = new RegExp(`^(${WORDS}) ?:?$`, 'i');
/** Also `North Total` and `Total revenue`. So is `Total Energies`, which only the arithmetic tells apart. */
export const NAMED_TOTAL_LABEL = new RegExp(`^(${WORDS})([: ]|$)| (${WORDS}):?$`, 'i');
/** `North Total`, as a spreadsheet labels a subtotal. Few names end so. */
export const ENDS_AS_LABEL = new RegExp(`^([^ ]+ ){0,3}(${WORDS}) ?:?$`, 'i');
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

/** What one column adds up to, without the labelled rows. */
export interface Tally {
  /** For each labelled row, in order: the sum of the rows above it, and its own amount. */
  readonly marks: readonly (Sum & { readonly row: number; readonly total: number | undefined })[];
  readonly all: Sum;
  /** How many decimals the amounts have at most. */
  readonly decimals: number;
}

/** A quick test of a piece of a file's text. If it is false, no cell that lies wholly in the piece labels a total. */
export function mayHoldTotals(text: string): boolean {
  return STEMS.test(text) && WORD.test(text);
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
      if (cell && NAMED_TOTAL_LABEL.test(cell) && !labels.has(row)) labels.set(row, cell);
    }
  }
  const tallies = labels.size > 0 ? talliesOf(grid, rows, labels) : [];
  const { totals, notes } = findTotals(labels, tallies, rows.length === 2 ? rows[1] : undefined);
  const kept = totals.size > 0 ? rows.filter((row) => !totals.has(row)) : rows;
  return { rows: kept, notes: [...notes, ...notesOnSummaries(grid, kept, unprovenLabels(labels, totals))] };
}

/** @param noted The labels that have a note already. */
export function notesOnSummaries(
  grid: Grid,
  rows: readonly number[],
  noted: readonly string[] = [],
): string[] {
  const summaries = lastSummaries(grid, rows).filter((label) => !noted.includes(label));
  if (summaries.length === 0) return [];
  return [`at the end, ${listOf(summaries)} counts as data. Leave it out if it is a summary or a remark.`];
}

function unprovenLabels(labels: ReadonlyMap<number, string>, totals: ReadonlySet<number>): string[] {
  return [...labels].flatMap(([row, label]) => (!totals.has(row) && ENDS_AS_LABEL.test(label) ? label : []));
}

function listOf(labels: readonly string[]): string {
  const distinct = [...new Set(labels)];
  return [...distinct.slice(0, 4).map((label) => quote(label)), ...(distinct.length > 4 ? ['…'] : [])].join(
    ', ',
  );
}

/** A tally for each decimal mark, of each column in which a labelled row has an amount. */
function talliesOf(grid: Grid, rows: readonly number[], labels: ReadonlyMap<number, string>): Tally[] {
  const labelled = [...labels.keys()];
  const figures = grid.columns.filter((cells) =>
    labelled.some((row) => amountOf(cells?.[row], '.') !== undefined),
  );
  // Rows 1 and 2 do not add up to row 3.
  const measures = figures.filter(
    (cells) => figures.length === 1 || !rows.every((row, at) => cells![row] === String(at + 1)),
  );
  return measures.flatMap((cells) =>
    (['.', ','] as const).map((mark) => tallyOf(rows, labels, (row) => amountOf(cells![row], mark))),
  );
}

/**
 * The labelled rows that one column shows to be sums. It is the column that shows the most. Rows with the same label
 * are all totals, or none is.
 *
 * @param labels By row.
 * @param secondOfTwo The second row, if the table has only two.
 */
export function findTotals(
  labels: ReadonlyMap<number, string>,
  tallies: readonly Tally[],
  secondOfTwo?: number,
): { totals: ReadonlySet<number>; notes: string[] } {
  const labelled = [...labels.keys()];
  const proofs = tallies.map(sumsAmong);
  // A row that only equals its neighbour, as in a column of years, shows nothing, unless it has no other neighbour.
  const isOnlyRow = secondOfTwo !== undefined && proofs.every((sums) => sums.has(secondOfTwo));
  const telling = proofs.filter((sums) => isOnlyRow || [...sums.values()].some((parts) => parts > 1));
  const [sums = new Map<number, number>()] = telling.sort((a, b) => b.size - a.size);

  // Among many rows with a name such as "Total Wine", some match by chance.
  const disproved = new Set(labelled.filter((row) => !sums.has(row)).map((row) => labels.get(row)));
  const named = labelled.filter((row) => !TOTAL_LABEL.test(labels.get(row)!));
  const namesAreTotals = named.filter((row) => sums.has(row)).length >= named.length / 2;
  const found = [...sums.keys()].filter((row) => {
    const label = labels.get(row)!;
    const isSumOfNothing = sums.get(row) === 0 && !ENDS_AS_LABEL.test(label);
    return !disproved.has(label) && !isSumOfNothing && (namesAreTotals || TOTAL_LABEL.test(label));
  });
  const totals = new Set(found);
  const unproven = unprovenLabels(labels, totals);
  const notes = [
    totals.size > 0 &&
      `left out ${countOf(totals.size, 'row')} of totals (${listOf(found.map((row) => labels.get(row)!))}), which the other rows add up to.`,
    unproven.length === 1 &&
      `a row labelled ${listOf(unproven)} counts as data, since the others do not add up to it. Leave it out if it is a total.`,
    unproven.length > 1 &&
      `${unproven.length} rows labelled ${listOf(unproven)} count as data, since the others do not add up to each. Leave them out if they are totals.`,
  ];
  return { totals, notes: notes.filter((note) => note !== false) };
}

function tallyOf(
  rows: readonly number[],
  labels: ReadonlyMap<number, string>,
  amountAt: (row: number) => number | undefined,
): Tally {
  const marks: Tally['marks'][number][] = [];
  let [amount, parts, decimals] = [0, 0, 0];
  for (const row of rows) {
    const value = amountAt(row);
    if (labels.has(row)) marks.push({ row, amount, parts, total: value });
    if (!value || labels.has(row)) continue;
    amount += value;
    parts++;
    while (decimals < 9 && Number(value.toFixed(decimals)) !== value) decimals++;
  }
  return { marks, all: { amount, parts }, decimals };
}

/** Each labelled row that is the sum of the groups above it, of the group below it, or of all, with its number of parts. */
function sumsAmong({ marks, all, decimals }: Tally): Map<number, number> {
  const between = (from: Sum, to: Sum): Sum => ({
    amount: to.amount - from.amount,
    parts: to.parts - from.parts,
  });

  const sums = new Map<number, number>();
  // A labelled row that is no sum may be data, and so a part of a later total.
  let unproven = 0;
  for (const [at, mark] of marks.entries()) {
    const { total } = mark;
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
export function amountOf(cell: string | undefined, mark: '.' | ','): number | undefined {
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
    NAMED_TOTAL_LABEL.test(labelOf(row)) ||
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
