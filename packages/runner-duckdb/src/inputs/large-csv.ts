/** Delimited text that is too large to read whole. DuckDB scans it, in the layout that the table reader finds at its ends. */
import { appendFile, stat, truncate } from 'node:fs/promises';
import { addsUp, readEnds, type CsvEnds } from '@af/csv';
import { DuckDBScalarFunction, INTEGER, quotedIdentifier, quotedString, VARCHAR } from '../duckdb.js';
import { LargeColumn } from './large-column.js';
import { readPart } from './files.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { StagedInput } from './staged-input.js';
import type { Findings, Remarks } from './typed-values.js';

const END_BYTES = 2 ** 16;
const UNCHECKED =
  'in a file this large, a row of totals or of empty cells before the last lines counts as a row.';
const SHORT_ROWS = 'some rows lack their last cells, which count as empty.';

/** @param start The text at the start of the file. */
export async function loadLargeCsv(
  db: DuckDBConnection,
  input: StagedInput,
  start: string,
): Promise<Findings> {
  const { file } = input;
  const ends = readEnds(start, (await readPart(file, -END_BYTES, END_BYTES)).toString());
  const columns = ends.columns.map(({ name, cells }) => new LargeColumn(name, cells, ends.delimiter));
  const table = quotedIdentifier(input.name);
  const speller = registerSpeller(db, file, columns);
  const remarks = new Map<string, Remarks>();
  const notes = [...ends.notes, ...(ends.hasShortRows ? [SHORT_ROWS] : [])];
  let { hasShortRows } = ends;

  async function define(): Promise<void> {
    const values = columns.map((column, index) => {
      const { type, currency, doubt } = column.typing;
      const inUtc = type === 'TIMESTAMPTZ' && {
        cause: 'its times are in UTC.',
        fix: 'Use AT TIME ZONE for local days.',
      };
      remarks.set(column.name, { currency, doubt: inUtc || doubt });
      const value =
        type === 'VARCHAR'
          ? trimmed(index)
          : column.expression(`c${index}`, `${speller}(${index}, ${trimmed(index)})`);
      return `${value} AS ${quotedIdentifier(column.name)}`;
    });
    await db.run(
      `CREATE OR REPLACE VIEW ${table} AS SELECT ${values.join()} ${scan(file, { ...ends, hasShortRows })}`,
    );
  }

  async function adapt(failure?: Error): Promise<boolean> {
    const isShort = !hasShortRows && isOfShortRow(failure, file);
    if (isShort) {
      hasShortRows = true;
      notes.push(SHORT_ROWS);
    }
    if (columns.filter((column) => column.retype()).length === 0 && !isShort) return false;
    await define();
    return true;
  }

  /** The first row of a query of this table. */
  async function firstRow(sql: () => string): Promise<unknown[]> {
    try {
      return (await db.runAndReadAll(sql())).getRowsJS()[0]!;
    } catch (error) {
      if (await adapt(error as Error)) return firstRow(sql);
      throw error;
    }
  }

  if (ends.footerCount > 0) await dropLastLines(file, ends.footerCount, ends.delimiter);
  const empty = columns.flatMap((column, index) => (column.isEmpty ? index : []));
  if (empty.length > 0) {
    const select = empty.map((index) => `any_value(${trimmed(index)})`).join();
    const cells = await firstRow(() => `SELECT ${select} ${scan(file, { ...ends, hasShortRows })}`);
    empty.forEach((index, at) => columns[index]!.learn([cells[at] as string | null]));
  }
  await define();
  if (ends.lastTotal) {
    const { label, cells } = ends.lastTotal;
    const line = await dropLastLines(file, 1, ends.delimiter);
    const isTotal = await someColumnAddsUp(columns, cells, (name) =>
      firstRow(() => `SELECT fsum(try_cast(${name} AS DOUBLE)), count(${name}) FROM ${table}`),
    );
    if (!isTotal) await appendFile(file, line);
    notes.unshift(
      isTotal
        ? `left out the last row (${JSON.stringify(label)}), which the other rows add up to.`
        : `a row labelled ${JSON.stringify(label)} counts as data, since the others do not add up to it. Leave it out if it is a total.`,
    );
  }
  notes.push(UNCHECKED);
  return { notes, remarks, adapt };
}

/** Gives SQL the function that calls a column's `spell`, and returns its name. */
function registerSpeller(db: DuckDBConnection, file: string, columns: readonly LargeColumn[]): string {
  const name = `spell_${file.replace('-', '_')}`;
  db.registerScalarFunction(
    DuckDBScalarFunction.create({
      name,
      parameterTypes: [INTEGER, VARCHAR],
      returnType: VARCHAR,
      mainFunction(info, chunk, output) {
        const column = columns[chunk.getColumnVector(0).getItem(0) as number];
        const values = column?.spell(chunk.getColumnValues(1) as (string | null)[]);
        if (!values) return info.setError('A cell does not fit its column.');
        values.forEach((value, row) => output.setItem(row, value));
        output.flush();
      },
    }),
  );
  return name;
}

/** Nothing is left to DuckDB's sniffer, which would skip rows and guess dates in silence. */
function scan(file: string, { delimiter, preamble, columns, hasEmptyRows, hasShortRows }: CsvEnds): string {
  const names = columns.map((_, index) => `c${index}`);
  const skip = preamble.replace(/"[^"]*"/g, '').match(/\r\n?|\n/g)?.length ?? 0;
  // Testing every cell is slow, so it is done only where the ends show a need.
  const filter = hasEmptyRows || names.length === 1 ? `WHERE coalesce(${names.join()}) IS NOT NULL` : '';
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

/** Cuts off the last lines that hold anything, and gives what it cut. */
async function dropLastLines(file: string, count: number, delimiter: string): Promise<Buffer> {
  const end = await readPart(file, -END_BYTES, END_BYTES);
  const lines = end.toString('latin1').split(/(?<=\n|\r(?!\n))/);
  let length = 0;
  for (let left = count; left > 0;) {
    const line = lines.pop()!;
    length += line.length;
    if (/[^\s"]/.test(line.replaceAll(delimiter, ''))) left--;
  }
  await truncate(file, (await stat(file)).size - length);
  return end.subarray(end.length - length);
}

async function someColumnAddsUp(
  columns: readonly LargeColumn[],
  totals: readonly string[],
  sumAndCount: (column: string) => Promise<unknown[]>,
): Promise<boolean> {
  for (const [index, column] of columns.entries()) {
    const isNumeric = /BIGINT|DOUBLE/.test(column.typing.type);
    const total = isNumeric && totals[index] && column.read([totals[index]])?.[0];
    if (!total) continue;
    const [amount, parts] = (await sumAndCount(quotedIdentifier(column.name))).map(Number);
    if (addsUp({ amount: amount!, parts: parts! }, Number(total), total.split('.')[1]?.length ?? 0))
      return true;
  }
  return false;
}
