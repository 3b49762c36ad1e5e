import { isYear, looksNumeric } from './cells.js';
import { readGrid, type Grid } from './grid.js';

const SAMPLE_CHARS = 32_000;
const MAX_TITLES = 5;
const MAX_NAME_WORDS = 8;
/** The start of JSON, markup, a comment or a script. */
const OTHER_FORMAT = /^\s*([[{<]|\/[/*]|#!|```)/;
/** What a line of a log or of code has, and a column's name does not. */
const NOT_A_NAME =
  /\d:\d\d|\d{4}-\d\d-\d\d[T ]\d|[={};\p{Cc}]|^(TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b|^[-*] |^\d+\. /u;
const MARKDOWN_RULE = /^(:?-+:?)?$/;

/**
 * Whether text of an unknown type starts as a table does: a header of two or more names, and rows that agree with it
 * in width. A log, source code, a Markdown table and prose with commas do not.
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
  const grid = OTHER_FORMAT.test(text.slice(0, 100)) ? undefined : readStart(text);
  if (!grid || grid.names.length < 2 || grid.rows.length === 0 || grid.titles.length > MAX_TITLES)
    return false;
  const { names, rows } = grid;
  // A footer, or a row without its last empty cells, does not undo a table.
  const short = rows.filter((row) => row.length < names.length).length;
  return (
    short <= rows.length / 10 &&
    isHeader(names) &&
    !rows[0]?.every((cell) => MARKDOWN_RULE.test(cell)) &&
    !isProse(text, grid)
  );
}

function readStart(text: string): Grid | undefined {
  const start = text.slice(0, SAMPLE_CHARS);
  let end = start.length;
  if (end < text.length) {
    // The sample ends between two records, and so outside any quotes.
    const records = /^(?:(?:[^"\r\n]|"[^"]*")*[\r\n])*/.exec(start)?.[0].length ?? 0;
    end = records > SAMPLE_CHARS / 2 ? records : start.lastIndexOf('\n');
  }
  try {
    return readGrid(start.slice(0, Math.max(end, 0)));
  } catch {
    return undefined;
  }
}

function isHeader(names: readonly string[]): boolean {
  const given = names.map((name) => name.replace(/\s+/g, ' ')).filter((name) => !/^column \d+$/.test(name));
  const isData = (name: string): boolean => looksNumeric(name) && !isYear(name);
  const isSentence = (name: string): boolean => name.split(' ').length > MAX_NAME_WORDS;
  const isUnbalanced = (name: string): boolean => name.includes('(') !== name.includes(')');
  return (
    given.length > names.length / 2 &&
    given.filter(isSentence).length < given.length / 2 &&
    !given.some((name) => isData(name) || isUnbalanced(name) || NOT_A_NAME.test(name))
  );
}

/** People put a space after a comma. A table that does so too has a column of numbers to show for it. */
function isProse(text: string, { delimiter, names, rows }: Grid): boolean {
  const start = text.slice(0, SAMPLE_CHARS);
  const isSpaced = start.split(`${delimiter} `).length > start.split(delimiter).length * 0.9;
  return isSpaced && !names.some((_, index) => rows.every((row) => looksNumeric(row[index] ?? '')));
}
