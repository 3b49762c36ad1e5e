import { isMissing } from './cells.js';
import { normalise, readNumbers, type Doubt, type MarkRule, type NumberReading } from './numerals.js';
import { quote } from './wording.js';

export interface AmountReading extends NumberReading {
  /** As written, such as `€` or `USD`. Present with `numerals`, if they are amounts. */
  readonly currency?: string;
}

interface Amount {
  /** The cell without its currency, and with a negative's sign in front. */
  readonly number: string;
  readonly currency?: string;
}

// Not every ISO code: "TOP 10" and "CUP 2" are no money.
const CODES =
  'USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|NZD|HKD|SGD|INR|KRW|SEK|NOK|DKK|PLN|CZK|HUF|RON|TRY|RUB|UAH|BRL|MXN|ZAR|AED|ILS';
const CURRENCY = new RegExp(String.raw` ?([A-Z]{0,2}\p{Sc}|${CODES}|kr\.?|Fr\.|zł|Kč|Ft|円|元) ?`, 'u');
/** `5`, `-5`, `5-` and `(5)`, and the lone dash that accountants write for zero. */
const SIGNED = /^(?:[+-]?[\d.][\d., ']*|(?<after>\d[\d., ']*)-|\( ?(?<within>\d[\d., ']*)\)|(?<zero>-))$/;
const PLAIN = /^-?(0|[1-9]\d{0,99})(\.\d+)?$/;
const PADDED = /^\d+\.\d*[1-9]0+$/;
const MAY_BE_GROUPED = /^-?(0|[1-9]\d{0,2}(\.\d{3})?)$/;
const IP_ADDRESS = /^(([12]?\d?\d)\.){3}[12]?\d?\d$/;
/** `12,-` is twelve with no cents. */
const NO_CENTS = /(?<=\d[.,])[-–—]{1,2}/;
const FULL_WIDTH = /[\uff01-\uffe6]/g;
/** Wherever one of these stands before the number, a comma separates thousands. */
const LEADING_POINT_CURRENCY = /^[-( ]*(US)?[$£¥￥₹]/;
/** These are written with a decimal point in places that separate cells by semicolons too. */
const POINT_CURRENCY = /^(US)?[$£¥₹]|USD|GBP|CHF|Fr/;
const SAMPLE_CELLS = 200;

/**
 * Reads a column as numbers, which may all be amounts of one currency.
 *
 * @param delimiter Of the file that the cells are from. A semicolon suggests decimal commas.
 *
 * @example
 * ```ts
 * import { readAmounts } from '@af/csv';
 *
 * readAmounts(['$1,200.50', '($5.00)']); // { numerals: ['1200.50', '-5.00'], currency: '$' }
 * ```
 */
export function readAmounts(column: readonly (string | null)[], delimiter = ','): AmountReading {
  // Most large columns are plain numbers or plain text. They need no copy, and none of the passes below.
  const isPlain = column.some(Boolean) && column.every((cell) => cell === null || PLAIN.test(cell));
  if (isPlain && delimiter !== ';' && !oddlyPadded(column))
    return { numerals: column, ...doubtAboutPoints(column) };
  if (isPlainText(column)) return {};

  const cells = column.map((cell) => cell ?? '');
  const first = cells.find((cell) => CURRENCY.test(cell) && amountIn(cell));
  if (first === undefined) return readWithoutCurrency(cells, delimiter);

  const { currency } = amountIn(first)!;
  const amounts = cells.map((cell) => (isMissing(cell) ? { number: '', currency } : amountIn(cell)));
  const odd = cells.filter((cell, row) => amounts[row]?.currency !== currency && !/^0([.,]0+)?$/.test(cell));
  if (odd.length > 0) {
    const isMostlyText = amounts.filter((amount) => !amount).length > cells.filter(Boolean).length / 2;
    return isMostlyText ? {} : doubtAbout(odd[0]!, first);
  }

  const numbers = amounts.map((amount) => amount!.number);
  const { numerals, doubt } = readNumbers(numbers, (disputed) => {
    if (delimiter !== ';') return LEADING_POINT_CURRENCY.test(normalise(first)) ? '.' : undefined;
    // 1.200 € beside 950 € is thousands. Prices with three decimals would all have them.
    const isGrouped = disputed.includes('.') && numbers.some((number) => /^-?[1-9]\d{0,2}$/.test(number));
    return isGrouped && !POINT_CURRENCY.test(currency!) ? ',' : undefined;
  });
  if (numerals) return { numerals, currency };
  return {
    doubt: doubt ?? { cause: 'not all its amounts are numbers.', fix: 'Save them as plain numbers.' },
  };
}

/** Whether no cell of an even sample is a number. IP addresses only read like thousands. */
function isPlainText(column: readonly (string | null)[]): boolean {
  const filled = column.filter((cell): cell is string => cell !== null && !isMissing(cell));
  const step = Math.ceil(filled.length / SAMPLE_CELLS);
  const sample = filled.filter((_, at) => at % step === 0);
  const isNumber = (cell: string): boolean => !!amountIn(cell.replace(/ ?%$|e[+-]?\d+$/i, ''));
  return !sample.some(isNumber) || sample.every((cell) => IP_ADDRESS.test(cell));
}

function readWithoutCurrency(cells: readonly string[], delimiter: string): NumberReading {
  const padded = oddlyPadded(cells);
  // 1.234 is a decimal unless semicolons or the padding suggest otherwise. 1,234 could be either in any file.
  const reading = readPlainAmounts(cells, (disputed) =>
    disputed.includes(',') || delimiter === ';' || padded ? undefined : '.',
  );
  if (!reading.numerals) return reading;
  if (!padded) return { ...reading, ...doubtAboutPoints(cells) };
  const doubt = doubtAboutCodes(cells);
  if (doubt) return { doubt };
  if (!oddlyPadded(cells.filter((cell) => cell.includes('.')))) return reading;
  const cause = `${quote(padded)} counts as ${Number(padded)}.`;
  return { ...reading, doubt: { cause, fix: 'If it is a version or a code, put a letter in front of it.' } };
}

/**
 * A program pads every decimal with zeros, or none. So `12.400` beside `950` may be thousands, and `3.10` beside `3.9`
 * a version.
 */
function oddlyPadded(column: readonly (string | null)[]): string | undefined {
  const cells = column.filter((cell) => cell !== null);
  const decimalsOf = (cell: string): number => cell.length - 1 - `${cell}.`.indexOf('.');
  const fewest = cells.reduce(
    (least, cell) => (/[1-9]/.test(cell) ? Math.min(least, decimalsOf(cell)) : least),
    Infinity,
  );
  return cells.find((cell) => /^-?\d+\.\d+0$/.test(cell) && decimalsOf(cell) > fewest);
}

/** A point is taken as the decimal mark. One cell such as `0.125` or `2.5` would prove it. */
function doubtAboutPoints(column: readonly (string | null)[]): Pick<NumberReading, 'doubt'> {
  const isUnproven = column.every((cell) => !cell || MAY_BE_GROUPED.test(cell) || isMissing(cell));
  const cell = isUnproven && column.find((each) => each?.includes('.'));
  if (!cell) return {};
  const fix = 'If its point separates thousands, remove the points.';
  return { doubt: { cause: `${quote(cell)} counts as a decimal.`, fix } };
}

/** As numbers, `3.1` and `3.10` would become one value. */
function doubtAboutCodes(cells: readonly string[]): Doubt | undefined {
  const padded = new Map(cells.filter((cell) => PADDED.test(cell)).map((cell) => [Number(cell), cell]));
  const other = cells.find((cell) => (padded.get(Number(cell)) ?? cell) !== cell);
  if (other === undefined) return undefined;
  return {
    cause: `${quote(other)} and ${quote(padded.get(Number(other))!)} may be different codes.`,
    fix: 'If they are amounts, convert them, or write them all with the same number of decimals.',
  };
}

/** Numbers with no currency may be spelled as amounts are. Only `(1)`, `(2)`… would be labels. */
function readPlainAmounts(cells: readonly string[], markOf: MarkRule): NumberReading {
  const asWritten = readNumbers(cells, markOf);
  const canRespell = (cell: string): boolean => isMissing(cell) || amountIn(cell) !== undefined;
  if (asWritten.numerals || !cells.every(canRespell) || cells.every((cell) => /^(\(\d+\))?$/.test(cell))) {
    return asWritten;
  }
  return readNumbers(
    cells.map((cell) => (isMissing(cell) ? '' : amountIn(cell)!.number)),
    markOf,
  );
}

function amountIn(cell: string): Amount | undefined {
  const spelled = normalise(cell)
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(NO_CENTS, '00')
    .trim();
  const [before = '', currency, after = '', second] = spelled.split(CURRENCY, 4);
  const signed = SIGNED.exec(before + after);
  if (!signed || second || (/\d/.test(before) && /\d/.test(after))) return undefined;
  const { after: trailing, within, zero } = signed.groups!;
  const negated = (trailing ?? within)?.trim();
  return { number: zero ? '0' : negated ? `-${negated}` : signed[0], currency };
}

function doubtAbout(odd: string, first: string): AmountReading {
  const amount = amountIn(odd);
  if (!amount)
    return { doubt: { cause: `${quote(odd)} is not a number.`, fix: 'Correct it to get numbers.' } };
  const cause = amount.currency
    ? `${quote(first)} and ${quote(odd)} are in different currencies.`
    : `${quote(first)} has a currency and ${quote(odd)} has none.`;
  return { doubt: { cause, fix: 'Give every amount in one currency.' } };
}
