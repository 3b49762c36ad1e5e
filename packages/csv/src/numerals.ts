import { isMissing } from './cells.js';
import { quote } from './wording.js';

export interface NumberReading {
  /** Each cell as a plain numeral such as `-1234.5`, with all its digits. Absent unless every cell is a number. */
  readonly numerals?: readonly (string | null)[];
  readonly doubt?: Doubt;
}

/** Why a column that looks numeric is text or may be meant as text, and what the file's author can do about it. */
export interface Doubt {
  readonly cause: string;
  readonly fix: string;
}

// 02134 is a postal code and 12E3 a product code.
const EXPONENT = String.raw`(e-\d+|(e\+|(?<=[.,]\d+)e)[0-2]?\d?\d)?`;
const NOTATIONS = [
  {
    digits: String.raw`(?=\.?\d)(0|[1-9]\d*|[1-9]\d{0,2}([, ']\d{3})+|[1-9]\d?(,\d\d)+,\d{3})?(\.\d+)?`,
    grouping: /[+, ']/g,
  },
  { digits: String.raw`(0|[1-9]\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d+)?`, grouping: /[+. ']/g },
].map(({ digits, grouping }) => ({ pattern: new RegExp(`^[+-]?${digits}${EXPONENT}$`, 'i'), grouping }));
const PHONE_NUMBER = /^\+( ?\d){7,}$/;
const WITH_UNIT = /^-?(\p{Sc} ?-?[\d.,]+|[\d.,]+ ?[%\p{Sc}])$/u;

/** The decimal mark of a column in which a value such as `1.234` reads in two ways, if something else tells it. */
export type MarkRule = (disputed: string) => '.' | ',' | undefined;

/** A column is numbers only if every cell that has a value is one, in one notation. */
export function readNumbers(cells: readonly string[], markOf: MarkRule): NumberReading {
  const spelled = cells.map((cell) => (isMissing(cell) ? null : normalise(cell)));
  if (spelled.every((cell) => cell === null)) return {};
  // Beside a negative or a decimal, +1250000 is a change.
  const hasPhoneNumbers = spelled.some((cell) => cell && PHONE_NUMBER.test(cell));
  if (hasPhoneNumbers && !spelled.some((cell) => cell && /^-|[.,]/.test(cell))) return {};

  const [numerals, other] = NOTATIONS.filter(({ pattern }) =>
    spelled.every((cell) => cell === null || pattern.test(cell)),
  ).map(({ grouping }) => spelled.map((cell) => cell && cell.replace(grouping, '').replace(',', '.')));
  if (!numerals) return { doubt: doubtAboutMixture(spelled.filter((cell) => cell !== null)) };

  const disputed = other && cells.find((_, row) => numerals[row] !== other[row]);
  const mark = disputed ? markOf(disputed) : '.';
  if (mark) return { numerals: mark === '.' ? numerals : other };
  return {
    doubt: {
      cause: `${quote(disputed!)} could be a decimal or thousands.`,
      fix: 'Save it without thousands separators, and with other than three decimals.',
    },
  };
}

export function normalise(cell: string): string {
  return cell.replace(/[−’]|[^\S ]/g, (mark) => (mark === '−' ? '-' : mark === '’' ? "'" : ' '));
}

function doubtAboutMixture(cells: readonly string[]): Doubt | undefined {
  if (cells.every((cell) => WITH_UNIT.test(cell))) {
    return { cause: `${quote(cells[0] ?? '')} has a unit.`, fix: 'Move it to the header to get numbers.' };
  }
  const odd = cells.filter((cell) => !/^[+-]?[\d., ']+$/.test(cell));
  if (odd.length === 0) return doubtAboutNotations(cells);
  if (odd.length > cells.length / 2) return undefined;
  return { cause: `${quote(odd[0] ?? '')} is not a number.`, fix: 'Correct it to get numbers.' };
}

function doubtAboutNotations(cells: readonly string[]): Doubt | undefined {
  const misfits = NOTATIONS.map(({ pattern }) => cells.find((cell) => !pattern.test(cell)) ?? '');
  const isNumber = (cell: string): boolean => NOTATIONS.some(({ pattern }) => pattern.test(cell));
  if (!misfits.every(isNumber)) return undefined;
  return {
    cause: `${misfits.map((cell) => quote(cell)).join(' and ')} have different decimal marks.`,
    fix: 'Write all its numbers in one way.',
  };
}
