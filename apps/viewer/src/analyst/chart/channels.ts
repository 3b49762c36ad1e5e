/** A column as a chart draws it: its values, and the part of a Vega-Lite encoding that suits them. */
export interface Channel {
  readonly values: readonly unknown[];
  readonly encoding: object;
}

/** The SQL runner writes as text what JSON would round, or cannot hold. */
const NUMERAL = /^(-?\d+(\.\d+)?|NaN|-?Infinity)$/;
const TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d:\d\d(?:\.\d+)?)(?:Z|([+-]\d\d)(:\d\d)?)?)?$/;
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
/** Up to this many dates are each a tick, since ticks at even steps would fall between them. */
const MAX_OWN_TICKS = 12;

export function isMeasure(cells: readonly unknown[]): boolean {
  return cells.every(
    (cell) => cell === null || typeof cell === 'number' || (typeof cell === 'string' && NUMERAL.test(cell)),
  );
}

export function isTime(cells: readonly unknown[]): boolean {
  return cells.some((cell) => cell !== null) && cells.every((cell) => cell === null || isoOf(cell) !== null);
}

/** Amounts, on an axis that includes 0. */
export function measure(cells: readonly unknown[], axis: object = {}): Channel {
  const values = cells.map(numberOf);
  const largest = Math.max(...values.map((value) => Math.abs(value ?? 0)));
  return {
    values,
    encoding: { type: 'quantitative', axis: { ...wholeSteps(values), ...shortLabels(largest), ...axis } },
  };
}

/** Positions such as years, on an axis that spans just them. */
export function numbers(cells: readonly unknown[]): Channel {
  const values = cells.map(numberOf);
  const areYears = values.every((value) => value === null || /^\d{1,4}$/.test(String(value)));
  return {
    values,
    encoding: {
      type: 'quantitative',
      scale: { zero: false, nice: false },
      axis: { ...wholeSteps(values), ...(areYears && { format: 'd' }), grid: false },
    },
  };
}

export function times(cells: readonly unknown[]): Channel {
  const values = cells.map(isoOf);
  const distinct = [...new Set(values.filter((value) => value !== null))].sort();
  const ticks = distinct.length <= MAX_OWN_TICKS && { values: distinct };
  return {
    values,
    encoding: {
      type: 'temporal',
      scale: { type: 'utc' },
      axis: { format: timeFormat(distinct), labelExpr: "split(datum.label, ', ')", ...ticks, grid: false },
    },
  };
}

export function categories(cells: readonly unknown[], axis: object = {}): Channel {
  return { values: cells.map(labelOf), encoding: { type: 'nominal', sort: null, axis } };
}

export function labelOf(cell: unknown): string {
  if (cell === null) return '(no value)';
  return typeof cell === 'string' ? cell || '(empty)' : JSON.stringify(cell);
}

function numberOf(cell: unknown): number | null {
  return cell !== null && Number.isFinite(Number(cell)) ? Number(cell) : null;
}

/** A time without a zone counts as UTC, so that it reads as it was written wherever the browser is. */
function isoOf(cell: unknown): string | null {
  const match = typeof cell === 'string' && TIME.exec(cell);
  if (!match) return null;
  const [, day, time = '00:00:00', hours = '+00', minutes = ':00'] = match;
  return new Date(`${day}T${time}${hours}${minutes}`).toJSON();
}

function wholeSteps(values: readonly (number | null)[]): object {
  return values.every((value) => Number.isInteger(value ?? 0)) ? { tickMinStep: 1 } : {};
}

/** 4e-7, 250k, 2.5M and 1e+15, in place of rows of zeros. */
function shortLabels(largest: number): object {
  if (largest >= 1e15 || (largest > 0 && largest < 1e-4)) {
    return { labelExpr: "datum.value ? format(datum.value, '~e') : '0'" };
  }
  // The SI prefix for a billion is G.
  return largest >= 1e4 ? { labelExpr: "replace(format(datum.value, '~s'), 'G', 'B')" } : { format: ',~f' };
}

/** As coarse as these sorted times allow. A label breaks into two lines at the comma. */
function timeFormat(sorted: readonly string[]): string {
  const allEndIn = (ending: string): boolean => sorted.every((time) => time.endsWith(`${ending}:00.000Z`));
  const spanMs = Date.parse(sorted.at(-1)!) - Date.parse(sorted[0]!);
  if (spanMs > 0 && allEndIn('-01-01T00:00')) return '%Y';
  if (spanMs > 0 && allEndIn('-01T00:00')) return '%b, %Y';
  if (allEndIn('T00:00') || spanMs > MAX_OWN_TICKS * DAY_MS) return '%b %-d, %Y';
  return allEndIn('') || spanMs > MAX_OWN_TICKS * MINUTE_MS ? '%b %-d, %H:%M' : '%b %-d, %H:%M:%S';
}
