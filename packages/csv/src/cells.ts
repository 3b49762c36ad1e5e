export function looksNumeric(cell: string): boolean {
  return /^-?[\d.,]+$/.test(cell);
}

/** A number that is a column's name as often as it is data. */
export function isYear(cell: string): boolean {
  return /^(19|20)\d\d$/.test(cell);
}

/** Whether a cell is empty, or says that it has no value. */
export function isMissing(cell: string): boolean {
  return /^(|-|#?n\/?a|null|nan)$/i.test(cell);
}

/** The number of cells up to the last that holds anything. */
export function widthOf(record: readonly string[]): number {
  return record.findLastIndex((cell) => cell !== '') + 1;
}
