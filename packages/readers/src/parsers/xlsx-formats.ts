import { format, getFormatInfo, isValidFormat, round, tokenize, type Token } from 'numfmt';
import { dateReaderOf, type ShownDate } from './xlsx-dates.js';
import { hidden } from './xlsx-strings.js';

export interface ShownNumber {
  readonly value: number | bigint | string;
  /** Absent where it is the value. */
  readonly text?: string;
  readonly kind?: ShownDate['kind'] | 'percentage' | 'rounded' | 'hidden';
}

export interface NumberFormat {
  /** The currency or the word that the format puts beside a number. */
  readonly unit?: string;
  read(number: number): ShownNumber;
  /** Present if the format changes how text is shown. */
  showText?(text: string): string;
}

/** The language in `[$€-407]`. It would make "1.200" of 1200, where a spreadsheet keeps the reader's separators. */
const LANGUAGE = /(?<=\[\$[^\]-]*)-[^\]]*(?=\])/g;
const LITERALS = ['STRING', 'ESCAPED', 'CHAR', 'CURRENCY', 'LOCALE'];
const SIGNS_OF_A_QUANTITY = ['POINT', 'GROUP', 'SCALE', 'PERCENT', 'EXP', 'SLASH'];

export const GENERAL: NumberFormat = { read: (value) => ({ value }) };

export function numberFormatOf(code: string, countsFrom1904: boolean): NumberFormat {
  if (/^(general|@|)$/i.test(code)) return GENERAL;
  if (!isValidFormat(code)) return unknownFormat(code);
  if (!getFormatInfo(code).isDate) return quantityFormat(code.replace(LANGUAGE, '').replaceAll('[$]', ''));
  const readDate = dateReaderOf(code, countsFrom1904);
  return { read: (number) => readDate(number) ?? { value: number, text: `${number} [not a date]` } };
}

function unknownFormat(code: string): NumberFormat {
  return { read: (value) => ({ value, text: `${value} [in the format ${code}]` }) };
}

function quantityFormat(code: string): NumberFormat {
  const { isPercent, maxDecimals, scale, type } = getFormatInfo(code);
  const tokens = tokenize(code);
  const end = tokens.findIndex((token) => token.type === 'BREAK');
  const firstSection = end < 0 ? tokens : tokens.slice(0, end);
  const unit = unitOf(firstSection);
  const isIdentifier = type !== 'currency' && isIdentifierFormat(firstSection);
  const isRounded = (value: number): boolean =>
    type !== 'general' && (scale !== 1 || round(value, maxDecimals) !== value);
  const textOf = (value: number | string): string => format(code, value).trim();

  return {
    ...(unit && !isIdentifier && { unit }),
    ...(textOf('text') !== 'text' && { showText: (text: string) => textOf(text) || hidden(text) }),
    read(value) {
      let text = textOf(value);
      if (!text) return value === 0 ? { value } : { value, text: hidden(String(value)), kind: 'hidden' };
      if (isIdentifier && Number.isInteger(value) && value >= 0) return { value: text };
      // A format such as `0;[Red]0` shows the sign by colour alone.
      if (value < 0 && /^[^-(]*[1-9][^-(]*$/.test(text) && text === textOf(-value)) text = `-${text}`;
      if (isPercent) return { value, text, kind: 'percentage' };
      return isRounded(value) ? { value, text, kind: 'rounded' } : { value, text };
    },
  };
}

/** A postcode, phone number or article number: whole, and padded with zeros or divided by hyphens. */
function isIdentifierFormat(section: readonly Token[]): boolean {
  if (section.some(({ type }) => SIGNS_OF_A_QUANTITY.includes(type))) return false;
  const shape = section.map(({ type, value }) => (type === 'CONDITION' ? '' : value)).join('');
  const zeros = section.filter(({ type }) => type === 'ZERO').length;
  return zeros > 1 || /[0#]-[0#]/.test(shape);
}

function unitOf(section: readonly Token[]): string {
  const literals = section.filter(({ type }) => LITERALS.includes(type)).map(({ value }) => value);
  return literals.join('').replace(/[^\p{L}\p{Sc}]/gu, '');
}
