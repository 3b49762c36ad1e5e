import { parse, type Options } from 'csv-parse/sync';
import { clip, plural } from '../format.js';
import { typeColumn } from './csv-values.js';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_RECORDS = 50;
const SEPARATOR_LINE = /^sep=(.)\r?\n/i;
const TOTAL_LABEL = /^((grand )?totals?|sum):?$/i;
const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  trim: true,
};

/** One object a row, keyed by the header. Whatever is skipped or filled in is told in `notes`. */
export function parseCsv(text: string): { rows: unknown[]; notes: string[] } {
  const body = text.replace(SEPARATOR_LINE, '\n');
  const delimiter = SEPARATOR_LINE.exec(text)?.[1] ?? findDelimiter(body);
  const all = parse(body, { ...LENIENT, delimiter });
  const filled = all.filter((record) => widthOf(record) > 0);
  const titles = filled.slice(0, headerIndex(filled));
  const [header = [], ...records] = filled.slice(titles.length);

  const notes = titles.map(([title = '']) => `skipped "${clip(title, 60)}" above the header.`);
  const empty = all.length - filled.length;
  if (empty > 0) notes.push(`skipped ${plural(empty, 'empty row')}.`);
  const short = records.filter((record) => record.length < widthOf(header)).length;
  if (short > 0) notes.push(`the last cells of ${plural(short, 'row')} are missing, and count as empty.`);
  if (TOTAL_LABEL.test(records.at(-1)?.[0] ?? '')) {
    notes.push('the last row looks like a total, and counts as a row. Delete it if it is one.');
  }
  const long = records.findIndex((record) => widthOf(record) > header.length);
  if (long >= 0) {
    throw new Error(
      `data row ${long + 1} has more cells than the header's ${header.length}. Quote any cell that holds ${JSON.stringify(delimiter)}, or name every column in the first row.`,
    );
  }

  const width = records.reduce((max, record) => Math.max(max, widthOf(record)), widthOf(header));
  const columns = uniqueNames(header.slice(0, width)).map((name, index) => {
    const cells = records.map((record) => record[index] ?? '');
    const { values, doubt } = typeColumn(cells, delimiter);
    if (doubt) notes.push(`column "${clip(name, 60)}" is read as text: ${doubt}`);
    return { name, values };
  });
  const rows = records.map((_, row) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[row]])),
  );
  return { rows, notes };
}

/** The number of cells up to the last that holds anything. */
function widthOf(record: readonly string[]): number {
  return record.findLastIndex((cell) => cell !== '') + 1;
}

/** Lone cells above a wider table are its titles. With no table below them, they are a one-column file. */
function headerIndex(records: readonly string[][]): number {
  const first = records.findIndex((record) => widthOf(record) > 1);
  if (first <= 0) return 0;
  const below = records.slice(first, first + SAMPLE_RECORDS);
  const wide = below.filter((record) => record.length > 1).length;
  const namesColumns = !below[0]?.some((cell) => /^-?[\d.,]+$/.test(cell));
  return namesColumns && wide > below.length / 2 && wide >= Math.min(first, 3) ? first : 0;
}

/** The delimiter that splits the most of the first records as it splits the header, then into the most cells. */
function findDelimiter(text: string): string {
  const candidates = DELIMITERS.map((delimiter) => {
    const sample = parse(text, { ...LENIENT, delimiter, to: SAMPLE_RECORDS, skip_records_with_error: true });
    const filled = sample.filter((record) => widthOf(record) > 0);
    const table = filled.slice(headerIndex(filled));
    const width = table[0]?.length ?? 0;
    return { delimiter, width, matches: table.filter((record) => record.length === width).length };
  });
  const splitting = candidates.filter(({ width }) => width > 1);
  return splitting.sort((a, b) => b.matches - a.matches || b.width - a.width)[0]?.delimiter ?? ',';
}

function uniqueNames(header: readonly string[]): string[] {
  const names = new Set<string>();
  for (const [index, cell] of header.entries()) {
    let name = cell || `column ${index + 1}`;
    while (names.has(name)) name = `${name} (${index + 1})`;
    names.add(name);
  }
  return [...names];
}
