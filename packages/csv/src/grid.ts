import { parse, type Options } from '#csv-parse';
import { looksNumeric, widthOf } from './cells.js';
import { countTitles, SAMPLE_RECORDS } from './header.js';
import { quote } from './quote.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const SEPARATOR_LINE = /^sep=(.)\r?\n/i;
/** Around a table that was copied from a chat. */
const MARKDOWN_FENCE = /^(\s*)```\w*[ \t]*([\r\n].*[\r\n])```\s*$/s;
const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  trim: true,
};

export interface Grid {
  readonly names: readonly string[];
  /** A row may lack its last cells. */
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
  /** The text of each row above the header. */
  readonly titles: readonly string[];
  readonly notes: readonly string[];
}

/** Splits delimited text into a header and rows. Whatever is skipped or filled in is told in `notes`. */
export function readGrid(text: string): Grid {
  const body = text.replace(SEPARATOR_LINE, '\n').replace(MARKDOWN_FENCE, '$1$2');
  const delimiter = SEPARATOR_LINE.exec(text)?.[1] ?? findDelimiter(body);
  const all = parse(body, { ...LENIENT, delimiter });
  const filled = all.filter((record) => widthOf(record) > 0);
  const titles = filled.slice(0, countTitles(filled)).map(titleOf);
  const [header = [], ...records] = filled.slice(titles.length);

  const long = records.findIndex((record) => widthOf(record) > header.length);
  if (long >= 0) {
    throw new Error(
      `data row ${long + 1} has more cells than the header's ${header.length}. Quote any cell that holds ${JSON.stringify(delimiter)}, or name every column in the first row.`,
    );
  }

  const width = records.reduce((max, record) => Math.max(max, widthOf(record)), widthOf(header));
  const names = uniqueNames(header.slice(0, width));
  const notes = [...notesOnSkipped(titles, all.length - filled.length), ...doubtsAbout(header, records)];
  return { names, rows: records, delimiter, titles, notes };
}

export function titleOf(row: readonly string[]): string {
  return row.filter(Boolean).join(' ');
}

export function notesOnSkipped(titles: readonly string[], emptyRows: number): string[] {
  const notes = titles.map((title) => `skipped ${quote(title)} above the header.`);
  return emptyRows > 0 ? [...notes, `skipped ${countOf(emptyRows, 'empty row')}.`] : notes;
}

export function doubtsAbout(header: readonly string[], rows: readonly string[][]): string[] {
  const width = widthOf(header);
  const short = rows.filter((row) => row.length < width).length;
  return [
    short > 0 && `the last cells of ${countOf(short, 'row')} are missing, and count as empty.`,
    width > 0 &&
      header.slice(0, width).every(looksNumeric) &&
      'the first row is all numbers, and is taken as the header. Add a header if it is data.',
    width > 1 &&
      rows.some((row) => header.every((name, index) => row[index] === name)) &&
      'the header appears again as a row, and counts as one.',
  ].filter((doubt) => doubt !== false);
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The delimiter that splits the most of the first records as it splits the header, then into the most cells. */
function findDelimiter(text: string): string {
  const candidates = DELIMITERS.map((delimiter) => {
    const sample = parse(text, { ...LENIENT, delimiter, to: SAMPLE_RECORDS, skip_records_with_error: true });
    const filled = sample.filter((record) => widthOf(record) > 0);
    const table = filled.slice(countTitles(filled));
    const width = table[0]?.length ?? 0;
    return { delimiter, width, matches: table.filter((record) => record.length === width).length };
  });
  const splitting = candidates.filter(({ width }) => width > 1);
  return splitting.sort((a, b) => b.matches - a.matches || b.width - a.width)[0]?.delimiter ?? ',';
}

/** Distinct also in SQL, which ignores case. */
export function uniqueNames(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((cell, index) => {
    let name = cell || `column ${index + 1}`;
    while (taken.has(name.toLowerCase())) name = `${name} (${index + 1})`;
    taken.add(name.toLowerCase());
    return name;
  });
}
