const LIST = new Intl.ListFormat('en');
/** Two decimals, or three digits where that says more: 1,234.57 and 0.00412. */
const FIGURE = new Intl.NumberFormat('en', {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
});

export function listOf(items: readonly string[]): string {
  return LIST.format(items);
}

/** A numeral keeps the digits that a number would lose. */
export function figure(value: number | `${number}`): string {
  return FIGURE.format(value);
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}
