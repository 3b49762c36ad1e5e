import { parse, type Options } from '#csv-parse';
import { isFigure, widthOf, type Row } from './cells.js';
import { Grid, SAMPLE_RECORDS } from './grid.js';
import { countTitles } from './titles.js';
import { quote } from './wording.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?\r?\n/i;
/** Around a table that was copied from a chat. */
const MARKDOWN_FENCE = /^(\s*)```\w*[ \t]*([\r\n].*[\r\n])```\s*$/s;
/** A delimiter that is neither punctuation nor part of a number. A wrong split leaves such ones in its cells. */
const STRAY_DELIMITER = /\t|[;|]\S|\D,\S|,[^\s\d-]/;
const QUOTED_CELL = /(^|\t)"[^"\t]*"(\t|$)/m;
const LINE_END = /\r\n?|\n/;
const SAMPLE_CHARS = 1_000_000;
const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  trim: true,
};

/** Splits delimited text into records. */
export function split(given: string): { grid: Grid; notes: string[] } {
  const text = given.replace(/^\uFEFF/, '');
  const body = text.replace(SEPARATOR_LINE, '\n').replace(MARKDOWN_FENCE, '$1$2');
  const delimiter = SEPARATOR_LINE.exec(text)?.[1] ?? findDelimiter(body.slice(0, SAMPLE_CHARS));
  // Many programs write tab-separated text without quoting, so there a quote may be part of a cell.
  const mayBeUnquoted = delimiter === '\t';
  try {
    const { grid, merged } = parseGrid(body, delimiter, '"');
    if (merged === undefined) return { grid, notes: [] };
    const note = `the quoted cell ${quote(merged)} holds lines that look like rows. If they are, remove its quotes.`;
    if (!mayBeUnquoted) return { grid, notes: [note] };
  } catch (cause) {
    const fix = 'Put each cell that holds a quote in quotes, and double the quotes inside it.';
    if (!mayBeUnquoted) throw new Error(`${(cause as Error).message}. ${fix}`, { cause });
  }
  return { grid: parseGrid(body, delimiter, false).grid, notes: [] };
}

/** For each record that holds anything, the length of the text up to its end. The text may be cut anywhere. */
export function lengthsOfRecords(text: string): number[] {
  const skipped = /^\uFEFF?("?sep=."?\r?\n)?/i.exec(text)![0].length;
  // A quote opens a cell only at the cell's start.
  const records = /(?:(?<![^\r\n\t;,| \uFEFF])"(?:[^"]|"")*(?:"|$)|[^\r\n])+(?:\r\n?|\n|$)/g;
  records.lastIndex = skipped;
  return Array.from(text.matchAll(records))
    .filter(([record]) => /[^\s";,|]/.test(record))
    .map(({ 0: record, index }) => index + record.length);
}

/** `merged` is the first cell whose quotes seem to have joined several rows. */
function parseGrid(text: string, delimiter: string, quote: '"' | false): { grid: Grid; merged?: string } {
  const grid = new Grid(delimiter);
  let merged: string | undefined;
  const add = (record: string[]): null => {
    const cell = record.find((each) => each.includes(delimiter) && LINE_END.test(each));
    if (cell && areRows(record, delimiter, grid.lengths.at(-1))) merged ??= cell;
    grid.add(record);
    return null;
  };
  parse(text, { ...LENIENT, delimiter, quote, on_record: add });
  return { grid, merged };
}

/** Whether each line of a record is as wide as a row. Two lines with commas are so by chance, as in an address. */
function areRows(record: Row, delimiter: string, width: number | undefined): boolean {
  const lines = record.join(delimiter).split(LINE_END).filter(Boolean);
  const isEnough = lines.length > 2 || delimiter === '\t';
  return isEnough && lines.every((line) => line.split(delimiter).length === width);
}

/** The delimiter that gives the most even table with the cleanest cells, then the fewest titles, then the most columns. */
function findDelimiter(text: string): string {
  const candidates = DELIMITERS.filter((delimiter) => text.includes(delimiter)).map((delimiter) => {
    // Between tabs, a quote that is part of a cell would hide the rows after it.
    const quote = delimiter === '\t' && !QUOTED_CELL.test(text) ? false : '"';
    const options = { ...LENIENT, delimiter, quote, to: SAMPLE_RECORDS, skip_records_with_error: true };
    const records = parse(text, options).filter((record) => widthOf(record) > 0);
    const titles = countTitles(records, delimiter);
    const table = records.slice(titles);
    const width = table[0]?.length ?? 0;
    const even = table.filter((record) => record.length === width);
    const clean = even.filter((record) => !record.some((cell) => STRAY_DELIMITER.test(cell)));
    // Above rows with no header, a title such as `id,scores` is the header for another delimiter.
    const hidesHeader = STRAY_DELIMITER.test(records[titles - 1]?.[0] ?? '') && table[0]!.some(isFigure);
    const score = (even.length + (hidesHeader ? 0 : clean.length)) / table.length;
    return { delimiter, titles, width, score };
  });
  const splitting = candidates.filter(({ width }) => width > 1);
  splitting.sort((a, b) => b.score - a.score || a.titles - b.titles || b.width - a.width);
  return splitting[0]?.delimiter ?? ',';
}
