import { format, getFormatDateInfo, getFormatInfo, tokenize } from 'numfmt';

export interface ShownDate {
  /** In ISO 8601 without a zone, since a workbook has none. A duration is hours, minutes and seconds. */
  readonly value: string;
  readonly text: string;
  readonly kind: 'date' | 'dateAndTime' | 'time';
}

const DAY_MS = 86_400_000;
/** The day numbers of 1970-01-01, 1904-01-01, 0001-01-01 and 10000-01-01, in a workbook that counts from 1900. */
const UNIX_EPOCH = 25_569;
const EPOCH_1904 = 1462;
const FIRST_DAY = -693_593;
const END_DAY = 2_958_466;
/** Excel counts a 29 February 1900, so its earlier days are one off. */
const FALSE_LEAP_DAY = 60;
/** Under a format such as `h:mm`, a number below this is a sum of hours, and a larger one has a date. */
const MAX_DURATION_DAYS = 3650;

/** Gives a function that reads a number of days as `code` shows it, or gives `undefined` if the number is no date. */
export function dateReaderOf(code: string, countsFrom1904: boolean): (days: number) => ShownDate | undefined {
  const tokens = tokenize(code);
  const has = (type: string, pattern = /^/): boolean =>
    tokens.some((token) => token.type === type && pattern.test(token.value));
  const { year, month, day, hours, seconds } = getFormatDateInfo(code);
  const isDuration = has('DURATION');
  const isTime = getFormatInfo(code).type === 'time' || (hours && !month && !year);
  const stepMs = /s\]?\.0/i.test(code) ? 1 : 1000;
  // 03/04/2024 is another day in another country, so such a date is written in ISO 8601.
  const isAmbiguous = month && day && !has('DATETIME', /^mmm/i);
  const isoLength = seconds ? undefined : (hours ? 'yyyy-mm-ddThh:mm' : 'yyyy-mm-dd').length;

  function timeOf(days: number): ShownDate {
    const sign = days < 0 ? '-' : '';
    const value = sign + clockOf(Math.round((Math.abs(days) * DAY_MS) / stepMs) * stepMs);
    const shown = sign + format(isTime || isDuration ? code : 'hh:mm:ss', Math.abs(days));
    const hasWrapped = !isDuration && Math.abs(days) >= (hours || !isTime ? 1 : 1 / 24);
    return { value, text: hasWrapped ? `${shown} [${value} in all]` : shown, kind: 'time' };
  }

  function read(days: number): ShownDate | undefined {
    if (isDuration || (isTime && Math.abs(days) < MAX_DURATION_DAYS)) return timeOf(days);
    // Day 0 of 1900 is no date. It is what a time alone has, and what a formula gives for an empty cell.
    if (!countsFrom1904 && days >= 0 && days < 1) return hours ? timeOf(days) : undefined;
    const serial = countsFrom1904 ? days + EPOCH_1904 : days;
    if (serial < FIRST_DAY || serial >= END_DAY) return undefined;
    const shift = serial > 0 && serial < FALSE_LEAP_DAY ? 1 : 0;
    const ms = Math.round(((serial + shift - UNIX_EPOCH) * DAY_MS) / stepMs) * stepMs;
    const iso = new Date(ms).toISOString().replace(/(\.000)?Z$/, '');
    const text = isAmbiguous ? iso.slice(0, isoLength) : format(code, serial);
    return ms % DAY_MS === 0
      ? { value: iso.slice(0, iso.indexOf('T')), text, kind: 'date' }
      : { value: iso, text, kind: 'dateAndTime' };
  }

  // Most dates in a column are there many times, and whole days are few enough to keep.
  const wholeDays = new Map<number, ShownDate | undefined>();
  return (days) => {
    if (!Number.isInteger(days)) return read(days);
    if (!wholeDays.has(days)) wholeDays.set(days, read(days));
    return wholeDays.get(days);
  };
}

function clockOf(ms: number): string {
  const hours = String(Math.floor(ms / 3_600_000)).padStart(2, '0');
  const rest = new Date(ms % 3_600_000).toISOString().slice('1970-01-01T00'.length);
  return hours + rest.replace(/(\.000)?Z$/, '');
}
