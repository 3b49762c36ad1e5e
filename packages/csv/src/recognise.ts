import { isYear, widthOf, type Row } from './cells.js';
import { findLayout } from './layout.js';
import { split } from './split.js';

const SAMPLE_CHARS = 32_000;
const MAX_TITLES = 5;
const MAX_NAME_WORDS = 8;
/** The start of JSON, markup, a comment or a script. */
const OTHER_FORMAT = /^\s*([[{<]|\/[/*]|#!|```)/;
/** What a line of a log or of code has, and a column's name does not. */
const NOT_A_NAME =
  /\d:\d\d|\d{4}-\d\d-\d\d[T ]\d|[={};\p{Cc}]|^(TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b|^[-*] |^\d+\. /u;
const NUMERIC = /^-?[\d.,]+$/;
const MARKDOWN_RULE = /^(:?-+:?)?$/;

/**
 * Whether text of an unknown type starts as a table does: a header of two or more names, and rows that agree with it
 * in width. Rows with no header, a log, source code, a Markdown table and prose with commas do not.
 *
 * @example
 * ```ts
 * import { looksLikeCsv } from '@af/csv';
 *
 * looksLikeCsv('city,people\nOslo,709000\n'); // true
 * looksLikeCsv('12:00:01,123 INFO up\n12:00:02,456 INFO ready\n'); // false
 * ```
 */
export function looksLikeCsv(text: string): boolean {
  if (OTHER_FORMAT.test(text.slice(0, 100))) return false;
  const start = startOf(text);
  try {
    const { grid } = split(start);
    const { header, titleCount, shortRows, rows: indexes } = findLayout(grid);
    const rows = indexes.map((row) => grid.rowAt(row));
    if (!header || widthOf(header) < 2 || rows.length === 0 || titleCount > MAX_TITLES) return false;
    return (
      // A row without its last empty cells does not undo a table.
      shortRows.length <= rows.length / 10 &&
      isHeader(header.slice(0, widthOf(header))) &&
      !rows[0]!.every((cell) => MARKDOWN_RULE.test(cell)) &&
      !isProse(start, grid.delimiter!, rows)
    );
  } catch {
    return false;
  }
}

function startOf(text: string): string {
  const start = text.slice(0, SAMPLE_CHARS);
  let end = start.length;
  if (end < text.length) {
    // The sample ends between two records, and so outside any quotes.
    const records = /^(?:(?:[^"\r\n]|"[^"]*")*[\r\n])*/.exec(start)?.[0].length ?? 0;
    end = records > SAMPLE_CHARS / 2 ? records : start.lastIndexOf('\n');
  }
  return start.slice(0, Math.max(end, 0));
}

function isHeader(names: readonly string[]): boolean {
  const given = names.map((name) => name.replace(/\s+/g, ' ')).filter(Boolean);
  const isData = (name: string): boolean => NUMERIC.test(name) && !isYear(name);
  const isSentence = (name: string): boolean => name.split(' ').length > MAX_NAME_WORDS;
  const isUnbalanced = (name: string): boolean => name.includes('(') !== name.includes(')');
  return (
    given.length >= names.length / 2 &&
    given.filter(isSentence).length < given.length / 2 &&
    !given.some((name) => isData(name) || isUnbalanced(name) || NOT_A_NAME.test(name))
  );
}

/** People put a space after a comma. A table that does so too has a column of numbers to show for it. */
function isProse(text: string, delimiter: string, rows: readonly Row[]): boolean {
  const isSpaced = text.split(`${delimiter} `).length > text.split(delimiter).length * 0.9;
  return isSpaced && !rows[0]!.some((_, index) => rows.every((row) => NUMERIC.test(row[index] ?? '')));
}
