import { holdsFigures, isFigure, isMissing, isYear, type Row } from './cells.js';

/** These name a column even where they are among its values too. */
const COMMON_NAME =
  /(^|[ _])(id|name|type|key|value|title|label|status|description|text|code|city|country|region|item|product|category|e-?mail|date|note|comment|question|answer|url|path)s?$/i;

/** Whether the first row names the columns. It is `'unsure'` for a header that could be data as well. */
export function judgeFirstRow(first: Row, below: readonly Row[]): 'header' | 'unsure' | 'data' {
  if (below.length === 0) return 'header';
  // A header may appear again where files were joined.
  const others = below.filter((row) => row.some((cell, column) => cell !== first[column]));
  if (others.length < below.length / 2) return 'data';

  const cellsOf = (column: number): string[] => others.map((row) => row[column] ?? '');
  const headsFigures = first.some(
    (cell, column) => !isMissing(cell) && !/\d/.test(cell) && holdsFigures(others, column),
  );
  const hasEmptyCorner = first[0] === '' && cellsOf(0).every(Boolean);
  if (hasEmptyCorner || (countsUp(first) && !others.some(countsUp))) return 'header';
  const isData = first.some((cell, column) => fitsAmong(cell, cellsOf(column)));
  if (isData) return headsFigures ? 'unsure' : 'data';
  if (headsFigures || first.some((cell) => COMMON_NAME.test(cell))) return 'header';
  const isAlike = (cell: string, column: number): boolean =>
    cellsOf(column).some((other) => letterCaseOf(other) === letterCaseOf(cell));
  return first.every(isAlike) && first.filter(isYear).length < 2 ? 'unsure' : 'header';
}

/**
 * Joins a header of two rows, such as `Plan,,Actual,` above `Q1,Q2,Q1,Q2`. In the upper row, a name spans columns of
 * figures. Gives `undefined` unless the lower row names every such column.
 */
export function joinHeaderRows(upper: Row, [lower, ...below]: readonly Row[]): Row | undefined {
  if (!lower) return undefined;
  const columns = Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => column);
  let group = '';
  const groups = columns.map((column) => (group = upper[column] || group));
  const figures = columns.filter((column) => column > 0 && holdsFigures(below, column));
  // Beside a label of its own, a year is data.
  const allowsYears = !upper[0] || !lower[0] || upper[0] === lower[0];
  const isNamed = (column: number): boolean => {
    const cell = lower[column] ?? '';
    const others = below.map((row) => row[column] ?? '');
    if (cell === (upper[column] ?? '') || (!cell && upper[column])) return true;
    const isName = isYear(cell) ? allowsYears : !isFigure(cell) && !isMissing(cell);
    return isName && !fitsAmong(cell, others);
  };
  const continuesSpan = (column: number, at: number): boolean =>
    figures[at - 1] === column - 1 &&
    groups[column] !== '' &&
    groups[column] === groups[column - 1] &&
    new Set(['', lower[column - 1] ?? '', lower[column] ?? '']).size === 3;
  if (!figures.some(continuesSpan) || !figures.every(isNamed)) return undefined;
  return columns.map((column) =>
    lower[column] ? [...new Set([groups[column], lower[column]])].join(' ').trim() : (upper[column] ?? ''),
  );
}

/** Whether a cell is one of a column's usual values, or differs from them only in its numbers. */
function fitsAmong(cell: string, column: readonly string[]): boolean {
  if (isMissing(cell) || COMMON_NAME.test(cell)) return false;
  if (isYear(cell)) return column.filter(isYear).length > column.length / 2;
  const pattern = patternOf(cell);
  const matches = column.filter((other) => patternOf(other) === pattern).length;
  return matches > 1 || matches > column.length / 3;
}

/** `pod-17` and `pod-4` have one pattern, and so have any two numbers, addresses or truth values. */
function patternOf(cell: string): string {
  if (/^[^\s@]+@[^\s@]+$|^https?:/.test(cell)) return '@';
  if (/^(true|false)$/i.test(cell)) return 'true';
  return cell.replace(/(^[+-])?\d[\d.,]*/g, '9');
}

/** `Oslo` and `New York` have one letter case, and `town` another. */
function letterCaseOf(cell: string): string {
  if (/^\p{Lu}\p{Ll}/u.test(cell)) return 'Capitalised';
  if (/^\p{Ll}{2}/u.test(cell)) return 'lower';
  if (/^\p{Lu}{2}/u.test(cell)) return 'UPPER';
  if (/^\p{Lo}/u.test(cell)) return 'caseless';
  return isFigure(cell) ? '9' : cell;
}

/** `region,1,2,3` names months or weeks. */
function countsUp([label = '', ...numbers]: Row): boolean {
  const follows = (cell: string, at: number): boolean => cell === String(Number(numbers[0]) + at);
  return !/\d/.test(label) && numbers.length > 2 && numbers.slice(0, 12).every(follows);
}

/** Distinct also in SQL, which ignores case. */
export function uniqueNames(header: Row): string[] {
  const taken = new Set<string>();
  return header.map((cell, index) => {
    let name = cell || `column ${index + 1}`;
    while (taken.has(name.toLowerCase())) name = `${name} (${index + 1})`;
    taken.add(name.toLowerCase());
    return name;
  });
}
