import { isMissing } from './cells.js';
import { normalise, pointRuleFor, readNumbers, type NumberReading, type PointRule } from './numerals.js';
import { quote } from './quote.js';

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
const PADDED = /^-?\d+\.\d+0$/;
const FULL_WIDTH = /[\uff01-\uffe6]/g;
/** Wherever one of these stands before the number, a comma separates thousands. */
const LEADING_POINT_CURRENCY = /^[-( ]*(US)?[$£¥￥₹]/;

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
export function readAmounts(cells: readonly string[], delimiter = ','): AmountReading {
  const first = cells.find((cell) => CURRENCY.test(cell) && amountIn(cell));
  if (first === undefined) return readWithoutCurrency(cells, delimiter);

  const { currency } = amountIn(first)!;
  const amounts = cells.map((cell) => (isMissing(cell) ? { number: '', currency } : amountIn(cell)));
  const odd = cells.filter((cell, row) => amounts[row]?.currency !== currency && !/^0([.,]0+)?$/.test(cell));
  if (odd.length > 0) {
    const isMostlyText = amounts.filter((amount) => !amount).length > cells.filter(Boolean).length / 2;
    return isMostlyText ? {} : doubtAbout(odd[0]!, first);
  }

  const hasPoint = LEADING_POINT_CURRENCY.test(normalise(first));
  const numbers = amounts.map((amount) => amount!.number);
  const { numerals, doubt } = readNumbers(numbers, () => hasPoint && delimiter !== ';');
  if (numerals) return { numerals, currency };
  return {
    doubt: doubt ?? { cause: 'not all its amounts are numbers.', fix: 'Save them as plain numbers.' },
  };
}

function readWithoutCurrency(cells: readonly string[], delimiter: string): NumberReading {
  const padded = oddlyPadded(cells);
  const reading = readPlainAmounts(cells, padded ? (): boolean => false : pointRuleFor(delimiter));
  if (!padded || !reading.numerals?.includes(padded)) return reading;
  const cause = `${quote(padded)} counts as the number ${Number(padded)}.`;
  return { ...reading, doubt: { cause, fix: 'If it is a label, put a letter in front of it.' } };
}

/**
 * A program pads every decimal with zeros, or none. So `12.400` beside `950` may be thousands, and `3.10` beside `3.9`
 * a version.
 */
function oddlyPadded(cells: readonly string[]): string | undefined {
  const padded = cells.find((cell) => PADDED.test(cell));
  const decimalsOf = (cell: string): number => cell.length - 1 - `${cell}.`.indexOf('.');
  const isShorter = (cell: string): boolean => /[1-9]/.test(cell) && decimalsOf(cell) < decimalsOf(padded!);
  return padded && cells.some(isShorter) ? padded : undefined;
}

/** Numbers with no currency may be spelled as amounts are. Only `(1)`, `(2)`… would be labels. */
function readPlainAmounts(cells: readonly string[], usesPoint: PointRule): NumberReading {
  const asWritten = readNumbers(cells, usesPoint);
  const canRespell = (cell: string): boolean => isMissing(cell) || amountIn(cell) !== undefined;
  if (asWritten.numerals || !cells.every(canRespell) || cells.every((cell) => /^(\(\d+\))?$/.test(cell))) {
    return asWritten;
  }
  return readNumbers(
    cells.map((cell) => (isMissing(cell) ? '' : amountIn(cell)!.number)),
    usesPoint,
  );
}

function amountIn(cell: string): Amount | undefined {
  const spelled = normalise(cell)
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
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
