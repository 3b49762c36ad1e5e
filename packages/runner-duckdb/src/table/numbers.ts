import { isLongInteger } from '@af/agent/internal/json';

/** Any numeral this short fits a double. Saying so at once matters over millions of cells. */
const SHORT = /^-?[\d.]{1,15}$/;

/** Whether a decimal numeral keeps its value when it is read as a double and printed again. */
export function fitsDouble(numeral: string): boolean {
  if (SHORT.test(numeral)) return true;
  if (isLongInteger(numeral)) return false;
  const value = Number(numeral);
  return Number.isFinite(value) && significantDigits(numeral) === significantDigits(String(value));
}

/** Some programs print a double with all 17 digits: 0.10000000000000001. */
function isPrintedDouble(numeral: string): boolean {
  return (
    numeral.includes('.') && significantDigits(numeral) === significantDigits(Number(numeral).toPrecision(17))
  );
}

function significantDigits(numeral: string): string {
  return numeral.replace(/e.*|\D/gi, '').replace(/^0+|(?<!0)0+$/g, '');
}

/** The type that holds every one of these numerals, if there is one. */
export function numberType(numerals: readonly string[]): 'BIGINT' | 'DOUBLE' | undefined {
  if (numerals.every(fitsBigint)) return 'BIGINT';
  return numerals.every((numeral) => fitsDouble(numeral) || isPrintedDouble(numeral)) ? 'DOUBLE' : undefined;
}

function fitsBigint(numeral: string): boolean {
  if (!/^-?\d{1,19}$/.test(numeral)) return false;
  return numeral.length < 19 || BigInt.asIntN(64, BigInt(numeral)) === BigInt(numeral);
}
