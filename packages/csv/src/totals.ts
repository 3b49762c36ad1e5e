export type Cell = string | number | bigint | boolean | null;

export interface Column {
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** A column whose last cell is the sum of those above it. */
export interface Sum {
  readonly name: string;
  readonly total: number;
  /** What was added up, without zeros and subtotals. */
  readonly parts: readonly number[];
  readonly subtotalRows: readonly number[];
}

/** Such as `$1,200.50`, `15 %` or the undecided `1,234`: text that a person still adds up. */
const WRITTEN_AMOUNT = /^-?\p{Sc}? ?-?\d[\d., ']*[%\p{Sc}]?$/u;
/** How far from their total rounded parts may add up, as a share of it. */
const MAX_ROUNDING = 0.002;
/** A sum of this many digits does not match by chance. */
const TELLING_DIGITS = 3;

/**
 * The names of the columns whose last cell is the sum of those above it, if that makes the last row one of totals.
 * It goes by arithmetic, so the row's label may be in any language, or missing.
 *
 * @example
 * ```ts
 * import { totalledColumns } from '@af/csv';
 *
 * totalledColumns([{ name: 'Betrag', cells: [120, 80, 45, 245] }]); // ['Betrag']
 * ```
 */
export function totalledColumns(columns: readonly Column[]): string[] {
  return sumsIn(columns).map(({ name }) => name);
}

/** What {@link totalledColumns} goes by. */
export function sumsIn(columns: readonly Column[]): Sum[] {
  const candidates = columns.flatMap(({ name, cells }) => {
    const total = amountOf(cells.at(-1));
    return total ? [{ name, total, amounts: cells.slice(0, -1).map(amountOf) }] : [];
  });
  const sums = candidates.flatMap(({ name, total, amounts }) => {
    const sum = [[], subtotalRowsIn(amounts)]
      .map((subtotalRows) => ({ name, total, subtotalRows, parts: partsOf(amounts, subtotalRows) }))
      .find(({ parts }) => addsUp(parts, total));
    return sum ?? [];
  });
  const isTelling = sums.some(
    ({ parts, total }) => parts.length > 2 && String(total).replace(/\D/g, '').length >= TELLING_DIGITS,
  );
  return isTelling || sums.length * 2 >= candidates.length ? sums : [];
}

/** Zero for a cell that holds no amount. A written one counts by its digits, whichever mark is its decimal one. */
export function amountOf(cell: Cell | undefined): number {
  if (typeof cell === 'number' || typeof cell === 'bigint') return Number(cell);
  return typeof cell === 'string' && WRITTEN_AMOUNT.test(cell) ? Number(cell.replace(/[^\d-]/g, '')) || 0 : 0;
}

function addsUp(parts: readonly number[], total: number): boolean {
  const isCounting = parts.length === 2 && parts[0] === 1 && parts[1] === 2;
  return parts.length > 1 && !isCounting && isSumOf(parts, total);
}

/** Allows for parts that were rounded. */
export function isSumOf(parts: readonly number[], total: number): boolean {
  const gap = Math.abs(parts.reduce((sum, part) => sum + part, 0) - total);
  if (gap > Math.abs(total) * MAX_ROUNDING) return false;
  const decimals = parts.reduce((most, part) => Math.max(most, decimalsOf(part)), 0);
  const rounding = decimals === 0 ? 0 : Math.sqrt(parts.length) * 10 ** -decimals;
  return gap <= rounding + Math.abs(total) * 1e-12;
}

function decimalsOf(amount: number): number {
  return String(amount).split('.')[1]?.length ?? 0;
}

function partsOf(amounts: readonly number[], subtotalRows: readonly number[]): number[] {
  const skipped = new Set(subtotalRows);
  return amounts.filter((amount, row) => amount !== 0 && !skipped.has(row));
}

/** The amounts that are each the sum of the group above it, if they end in such a one. */
function subtotalRowsIn(amounts: readonly number[]): number[] {
  const rows: number[] = [];
  let [sum, parts] = [0, 0];
  for (const [row, amount] of amounts.entries()) {
    if (amount === 0) continue;
    const isSubtotal = Math.abs(amount - sum) <= Math.abs(sum) * 1e-9;
    if (isSubtotal) rows.push(row);
    else parts++;
    sum = isSubtotal ? 0 : sum + amount;
  }
  return sum === 0 && parts > rows.length ? rows : [];
}
