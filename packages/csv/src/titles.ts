import { holdsFigures, isFigure, isMissing, isRemark, isYear, widthOf, type Row } from './cells.js';
import { SAMPLE_RECORDS } from './grid.js';

const MAX_TITLE_ROWS = 10;
const DATE = /\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}/;

/** How many of these rows, none of them empty, are titles above the header. */
export function countTitles(rows: readonly Row[], delimiter?: string): number {
  const lone = countLoneTitles(rows, delimiter);
  for (let count = lone + 1; count <= lone + MAX_TITLE_ROWS; count++) {
    const [header, ...below] = rows.slice(count, count + SAMPLE_RECORDS);
    if (!header || !namesEveryColumn(header, below)) continue;
    if (rows.slice(lone, count).every((row) => isTitle(row, header, below))) return count;
  }
  return lone;
}

/** Lone cells above a wider table are its titles. With no table below them, they are a one-column file. */
function countLoneTitles(rows: readonly Row[], delimiter?: string): number {
  const first = rows.findIndex((row) => widthOf(row) > 1);
  if (first <= 0) return 0;
  const below = rows.slice(first, first + SAMPLE_RECORDS);
  const wide = below.filter((row) => row.length > 1).length;
  // `1,5` may be one number.
  const mayBeOneCell = delimiter === ',' && below[0]!.every(isFigure) && !below[0]!.every(isYear);
  return !mayBeOneCell && wide > below.length / 2 && wide >= Math.min(first, 2) ? first : 0;
}

function namesEveryColumn(header: Row, below: readonly Row[]): boolean {
  const width = widthOf(header);
  // A table may be indented, and a column of row labels often has no name.
  const names = header.slice(header.findIndex(Boolean), width);
  return (
    names.length > 1 &&
    names.every((name) => isYear(name) || !(isMissing(name) || isFigure(name))) &&
    new Set(names).size === names.length &&
    below.length > 0 &&
    below.filter((row) => widthOf(row) > width).length <= below.length / 4
  );
}

/** A header may have a gap or a date too, so it takes two signs to make a row of several cells a title. */
function isTitle(row: Row, header: Row, below: readonly Row[]): boolean {
  const unnamed = header.filter((name, index) => name && !row[index]).length;
  const overhangs = widthOf(row) > widthOf(header) && row.slice(0, widthOf(row)).includes('');
  const isMisfit = unnamed > 1 || overhangs || row.length < widthOf(header) || widthOf(row) === 1;
  const isHalfEmpty = unnamed > 1 && unnamed >= widthOf(header) / 2;
  const hasDate = row.some((cell) => DATE.test(cell));
  const headsFigures = header.some((name, index) => name && !isYear(name) && holdsFigures(below, index));
  return [isMisfit, isHalfEmpty, hasDate, isRemark(row[0] ?? ''), headsFigures].filter(Boolean).length >= 2;
}
