/** Delimited text that is too large to read whole. DuckDB scans it, in the layout that the table reader finds at its ends. */
import { stat, truncate } from 'node:fs/promises';
import { mayHoldTotals, readEnds, type CsvEnds } from '@af/csv/internal';
import { DuckDBScalarFunction, INTEGER, quotedIdentifier, quotedString, VARCHAR } from '../table/duckdb.js';
import { LargeColumn } from './large-column.js';
import { readPart, searchText } from './files.js';
import { checkTotals } from './totals.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { StagedInput } from './staged-input.js';
import type { Findings, Remarks } from './typed-values.js';

const END_BYTES = 2 ** 16;
const EMPTY_ROW = /\n[\t;,|]+\r?\n/;
const SHORT_ROWS = 'some rows lack their last cells, which count as empty.';
const IN_UTC = { cause: 'its times are in UTC.', fix: 'Use AT TIME ZONE for local days.' };

/** @param start The text at the start of the file. */
export async function loadLargeCsv(
  db: DuckDBConnection,
  input: StagedInput,
  start: string,
): Promise<Findings> {
  const { file } = input;
  const ends = readEnds(start, (await readPart(file, -END_BYTES, END_BYTES)).toString());
  const columns = ends.columns.map(({ name, cells }) => new LargeColumn(name, cells, ends.delimiter));
  const speller = registerSpeller(db, file, columns);
  const remarks = new Map<string, Remarks>();
  const notes = [...ends.notes, ...(ends.hasShortRows ? [SHORT_ROWS] : [])];
  const layout = { ...ends };
  /** SQL that holds for the rows that are no totals. */
  let isData: string | undefined;

  function valueOf(column: LargeColumn, index: number): string {
    if (column.typing.type === 'VARCHAR') return trimmed(index);
    return column.expression(`c${index}`, `${speller}(${index}, ${trimmed(index)})`);
  }

  /** The FROM clause of the table's rows, as text. */
  function rows(): string {
    return isData ? `FROM (${scan(file, layout)}) WHERE ${isData}` : scan(file, layout);
  }

  async function define(): Promise<void> {
    const values = columns.map((column, index) => {
      const { type, currency, doubt } = column.typing;
      remarks.set(column.name, { currency, doubt: type === 'TIMESTAMPTZ' ? IN_UTC : doubt });
      return `${valueOf(column, index)} AS ${quotedIdentifier(column.name)}`;
    });
    await db.run(
      `CREATE OR REPLACE VIEW ${quotedIdentifier(input.name)} AS SELECT ${values.join()} ${rows()}`,
    );
  }

  /** Whether the last scan showed that some rows are short, or that a column needs another type. */
  function refit(failure?: Error): boolean {
    let hasChanged = !layout.hasShortRows && isOfShortRow(failure, file);
    if (hasChanged) {
      layout.hasShortRows = true;
      notes.push(SHORT_ROWS);
    }
    for (const column of columns) if (column.retype()) hasChanged = true;
    return hasChanged;
  }

  async function untilItFits<Result>(read: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await read();
      } catch (error) {
        if (!refit(error as Error)) throw error;
      }
    }
  }

  async function firstRow(sql: () => string): Promise<(string | null)[]> {
    const [row = []] = await untilItFits(async () => (await db.runAndReadAll(sql())).getRowsJS());
    return row as (string | null)[];
  }

  async function leaveOutTotals(): Promise<void> {
    // A query that ran meanwhile may have met a label in a column of numbers.
    for (const column of columns) column.forgetMisfits();
    const checked = await untilItFits(() => {
      const scanned = columns.map((column, index) => ({
        text: trimmed(index),
        number: column.isNumeric ? valueOf(column, index) : undefined,
        decimals: column.decimals,
      }));
      return checkTotals(db, scan(file, layout), scanned);
    });
    isData = checked.condition;
    notes.unshift(...checked.notes);
  }

  /** Whether the search found rows that the file's ends did not show. Only its first call can say so. */
  async function heedSearch(): Promise<boolean> {
    const [hasLabels = false, hasEmptyRows = false] = (await searching).splice(0);
    const hasNewEmptyRows = hasEmptyRows && !layout.hasEmptyRows;
    layout.hasEmptyRows ||= hasEmptyRows;
    if (hasLabels) await leaveOutTotals();
    return hasLabels || hasNewEmptyRows;
  }

  /** Whether a column was searched for two spellings of one number, such as `3.1` and `3.10`. */
  async function searchForCodes(): Promise<boolean> {
    const suspects = [...columns.entries()].filter(([, column]) => column.mayHoldCodes);
    for (const [index, column] of suspects) {
      const pair = await firstRow(
        () => String.raw`SELECT min(cell), max(cell) FROM (SELECT ${trimmed(index)} AS cell ${rows()})
          WHERE regexp_full_match(cell, '\d+\.\d*[1-9]0*') GROUP BY cell::DOUBLE
          HAVING min(cell) <> max(cell) AND suffix(max(cell), '0') LIMIT 1`,
      );
      column.settleCodes(pair);
    }
    return suspects.length > 0;
  }

  async function adapt(failure?: Error): Promise<boolean> {
    const hasChanged = [await heedSearch(), refit(failure), await searchForCodes()].includes(true);
    if (hasChanged) await define();
    return hasChanged;
  }

  if (ends.footerCount > 0) await dropLastLines(file, ends.footerCount, ends.delimiter);
  const empty = columns.flatMap((column, index) => (column.isEmpty ? index : []));
  if (empty.length > 0) {
    const select = empty.map((index) => `any_value(${trimmed(index)})`).join();
    const cells = await firstRow(() => `SELECT ${select} ${rows()}`);
    empty.forEach((index, at) => columns[index]!.learn([cells[at] ?? null]));
  }
  // It runs beside the first query, which is repeated if it finds anything.
  const searching = searchText(file, Math.max(Buffer.byteLength(ends.preamble) - 1, 0), [
    mayHoldTotals,
    (text) => text.includes(`\n${ends.delimiter}`) && EMPTY_ROW.test(text),
  ]);
  if (ends.hasLabelledRows) await heedSearch();
  await define();
  return { notes, remarks, adapt };
}

/** Gives SQL the function that calls a column's `spell`, and returns its name. */
function registerSpeller(db: DuckDBConnection, file: string, columns: readonly LargeColumn[]): string {
  const name = `spell_${file}`;
  db.registerScalarFunction(
    DuckDBScalarFunction.create({
      name,
      parameterTypes: [INTEGER, VARCHAR],
      returnType: VARCHAR,
      // Otherwise DuckDB may test a query's condition first, and so on a row of totals.
      volatile: true,
      mainFunction(info, chunk, output) {
        const column = columns[chunk.getColumnVector(0).getItem(0) as number];
        const values = column?.spell(chunk.getColumnValues(1) as (string | null)[]);
        if (!values) return info.setError('A cell does not fit its column.');
        values.forEach((value, row) => output.setItem(row, value));
        output.flush();
      },
    }),
  );
  return quotedIdentifier(name);
}

/** Nothing is left to DuckDB's sniffer, which would skip rows and guess dates in silence. */
function scan(file: string, { delimiter, preamble, columns, hasEmptyRows, hasShortRows }: CsvEnds): string {
  const names = columns.map((_, index) => `c${index}`);
  const skip = preamble.replace(/"[^"]*"/g, '').match(/\r\n?|\n/g)?.length ?? 0;
  // Testing every cell is slow, so it is done only where there is a need.
  const mayBeEmpty = hasEmptyRows || hasShortRows || names.length === 1;
  const filter = mayBeEmpty
    ? `WHERE coalesce(${names.map((_, index) => trimmed(index)).join()}) IS NOT NULL`
    : '';
  return `FROM read_csv(${quotedString(file)}, auto_detect = false, header = false, skip = ${skip},
    delim = ${quotedString(delimiter)}, quote = '"', escape = '"', compression = 'none',
    columns = {${names.map((name) => `${name}: 'VARCHAR'`).join()}}
    ${hasShortRows ? ', null_padding = true, parallel = false' : ''}) ${filter}`;
}

/** `trim` is slow, and few cells need it. */
function trimmed(index: number): string {
  const cell = `c${index}`;
  return `CASE WHEN prefix(${cell}, ' ') OR suffix(${cell}, ' ') THEN nullif(trim(${cell}), '') ELSE ${cell} END`;
}

function isOfShortRow(failure: Error | undefined, file: string): boolean {
  const message = failure?.message ?? '';
  const [, expected, found] = /Expected Number of Columns: (\d+) Found: (\d+)/.exec(message) ?? [];
  return Number(found) < Number(expected) && message.includes(`file = ${file}\n`);
}

/** Cuts off the last lines that hold anything. */
async function dropLastLines(file: string, count: number, delimiter: string): Promise<void> {
  const end = await readPart(file, -END_BYTES, END_BYTES);
  const lines = end.toString('latin1').split(/(?<=\n|\r(?!\n))/);
  let length = 0;
  for (let left = count; left > 0;) {
    const line = lines.pop()!;
    length += line.length;
    if (/[^\s"]/.test(line.replaceAll(delimiter, ''))) left--;
  }
  await truncate(file, (await stat(file)).size - length);
}
