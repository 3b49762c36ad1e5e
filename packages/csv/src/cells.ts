/** A record as text. An empty cell is `''`. */
export type Row = readonly string[];

/** A number, an amount, a date or a time: digits, and no letter. */
export function isFigure(cell: string): boolean {
  return /^[^\p{L}\d]*\d\P{L}*$/u.test(cell);
}

export function holdsFigures(rows: readonly Row[], column: number): boolean {
  return rows.filter((row) => isFigure(row[column] ?? '')).length > rows.length / 2;
}

/** A number that is a column's name as often as it is data. */
export function isYear(cell: string): boolean {
  return /^(19|20)\d\d$/.test(cell);
}

/** Whether a cell is empty, or says that it has no value. */
export function isMissing(cell: string): boolean {
  return /^(|-|#?n\/?a|null|nan)$/i.test(cell);
}

/** Whether text reads as a message or a footnote: `Source: the till`, `800 rows selected`, or four words. */
export function isRemark(cell: string): boolean {
  return (
    /\p{L}/u.test(cell) && /^[#*([©.…-]|^[\p{L} ]+(: |：)|^(\S+ +){3}|\d rows\b|\btruncated\b/iu.test(cell)
  );
}

/** The number of cells up to the last that holds anything. */
export function widthOf(row: Row): number {
  return row.findLastIndex((cell) => cell !== '') + 1;
}
