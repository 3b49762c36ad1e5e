import { clip } from '../table/show.js';
import type { TypedValues } from './typed-values.js';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const DAY = String.raw`(?<day>\d\d?)`;
const YEAR = String.raw`(?<year>\d{4})`;
const MONTH = String.raw`(?<month>\d\d?|[a-z]{3,9})`;
const TIME = String.raw`(?:[T ](?<time>(?:[01]?\d|2[0-3]):[0-5]\d)(?<seconds>:[0-5]\d(?:\.\d{1,9})?)?(?: ?(?<zone>Z|[+-]\d\d(?::?\d\d)?))?)?`;
const ORDERS = [
  [YEAR, MONTH, DAY],
  [DAY, MONTH, YEAR],
  [MONTH, DAY, YEAR],
].map((parts) => new RegExp(`^${parts.join('(?:[-/. ]|[.,] )')}${TIME}$`, 'i'));
const DATE_LIKE =
  /^(\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?[- ][a-z]{3,9}[- ]\d{2,4}|[a-z]{3,9} \d\d?,? \d{4})\b/i;
/** A long column mostly repeats its dates, and each is worked out once. */
const MAX_KNOWN_DATES = 100_000;
const WRITE_AS_ISO = 'Save the dates year first, as in 2024-01-31.';

/** A column is dates if one order of day, month and year fits every cell, and no other gives different dates. */
export function readDates(cells: readonly (string | null)[]): Partial<TypedValues> {
  const [values, other] = ORDERS.map((order) => allToIso(cells, order)).filter(
    (dates) => dates !== undefined,
  );
  const disputed = values && other && cells.find((_, row) => values[row] !== other[row]);
  if (disputed) {
    const cause = `"${disputed}" could be day or month first.`;
    return { doubt: { cause, fix: WRITE_AS_ISO, workaround: 'Give the order to strptime.' } };
  }
  if (values) return { type: typeOf(values), values };

  const present = cells.filter((cell) => cell !== null);
  if (present.filter((cell) => DATE_LIKE.test(cell)).length * 2 <= present.length) return {};
  const odd = present.find((cell) => !ORDERS.some((order) => toIso(cell, order)));
  const cause = odd
    ? `${JSON.stringify(clip(odd, 40))} is not a whole date`
    : 'its dates are spelled in several ways';
  return { doubt: { cause: `${cause}.`, fix: WRITE_AS_ISO, workaround: 'Use try_strptime.' } };
}

/** Gives up at the first cell that does not fit. */
function allToIso(cells: readonly (string | null)[], order: RegExp): (string | null)[] | undefined {
  const dates: (string | null)[] = [];
  const known = new Map<string | null, string | null>();
  for (const cell of cells) {
    const date = known.get(cell) ?? (cell && toIso(cell, order));
    if (date === undefined) return undefined;
    if (known.size < MAX_KNOWN_DATES) known.set(cell, date);
    dates.push(date);
  }
  return dates;
}

function toIso(cell: string, order: RegExp): string | undefined {
  const { year, month = '', day = '', time, seconds = ':00', zone = '' } = order.exec(cell)?.groups ?? {};
  if (!year) return undefined;
  const number = Number(month) || MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1;
  const date = `${year}-${String(number).padStart(2, '0')}-${day.padStart(2, '0')}`;
  // 30 February would roll over into March.
  if (new Date(date).toJSON()?.startsWith(date) !== true) return undefined;
  return time ? `${date} ${time}${seconds}${zone.toUpperCase()}` : date;
}

function typeOf(values: readonly (string | null)[]): string {
  if (values.some((value) => value && /:.*[Z+-]/.test(value))) return 'TIMESTAMPTZ';
  return values.some((value) => value?.includes(':')) ? 'TIMESTAMP' : 'DATE';
}
