import { writeFile } from 'node:fs/promises';
import { mayHoldTotals } from '@af/csv/internal';
import { quotedIdentifier, quotedString } from '../table/duckdb.js';
import { numberType } from '../table/numbers.js';
import { searchText } from './files.js';
import { typeJsonColumns } from './json-types.js';
import { notesOnTotalRecords } from './totals.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Column } from '../table/result.js';
import type { Findings } from './typed-values.js';

const MAX_RECORD_BYTES = 2 ** 24;
const STRING_OR_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*/g;

/** Loads JSON or NDJSON by way of `file`, which it rewrites. */
export async function loadJson(
  db: DuckDBConnection,
  table: string,
  text: string,
  file: string,
  tidy: boolean,
): Promise<Findings> {
  const long = keysOfLongNumbers(text);
  const exact =
    long.size === 0 ? text : mapNumbers(text, (numeral, key) => (long.has(key) ? `"${numeral}"` : numeral));
  await writeFile(file, exact);
  const read = (more = ''): string => scan(file, Buffer.byteLength(exact) + 1024, more);
  const name = quotedIdentifier(table);
  await db.run(`CREATE TABLE ${name} AS ${read()}`);

  const columns = await describe(db, name);
  if (columns.some(({ type }) => asText(type) !== type)) {
    await db.run(`CREATE OR REPLACE TABLE ${name} AS ${read(withTypes(columns))}`);
  }
  return {
    notes: [
      ...(await notesOnTotalRecords(db, name)),
      ...[...long].map((key) => `${key} is text, to keep every digit.`),
    ],
    remarks: await typeJsonColumns(db, name, tidy),
  };
}

/** The same for a file that is too large to read whole. It is scanned once for its types, and then by each query. */
export async function loadLargeJson(db: DuckDBConnection, table: string, file: string): Promise<Findings> {
  const columns = await describe(db, scan(file, MAX_RECORD_BYTES)).catch((cause: Error) => {
    if (!cause.message.includes('maximum_object_size')) throw cause;
    throw new Error('It is one large object. At this size, only an array of records or NDJSON is a table.', {
      cause,
    });
  });
  await db.run(
    `CREATE VIEW ${quotedIdentifier(table)} AS ${scan(file, MAX_RECORD_BYTES, withTypes(columns))}`,
  );
  const note = 'in JSON this large, dates may be text, and a DOUBLE keeps only 15 digits of a longer number.';
  const [hasLabel] = await searchText(file, 0, [mayHoldTotals]);
  const onTotals = hasLabel ? await notesOnTotalRecords(db, quotedIdentifier(table)) : [];
  return { notes: [...onTotals, note], remarks: new Map() };
}

/** Every row decides the types, and every key is a column. DuckDB would read 25-12-24 as the year 25, so its formats for dates match nothing. */
function scan(file: string, maxRecordBytes: number, more = ''): string {
  return `FROM read_json(${quotedString(file)},
    sample_size = -1, map_inference_threshold = -1, field_appearance_threshold = 0, dateformat = 'never %Y',
    timestampformat = 'never %Y', maximum_object_size = ${maxRecordBytes}${more})`;
}

async function describe(db: DuckDBConnection, source: string): Promise<Column[]> {
  const described = await db.runAndReadAll(`DESCRIBE ${source}`);
  return described.getRowsJS().map(([name, type]) => ({ name: name as string, type: type as string }));
}

function withTypes(columns: readonly Column[]): string {
  const types = columns.map(({ name, type }) => `${quotedString(name)}: ${quotedString(asText(type))}`);
  return `, columns = {${types.join()}}`;
}

/** DuckDB would respell a string that it takes for a time or a UUID. */
function asText(type: string): string {
  return type.replace(
    /("(?:[^"]|"")*")|\b(?:TIME|UUID)\b/g,
    (_, fieldName?: string) => fieldName ?? 'VARCHAR',
  );
}

/** The keys with a number that DuckDB would round. */
function keysOfLongNumbers(text: string): Set<string> {
  if (!/[\d.]{16}/.test(text)) return new Set();
  const numerals = new Map<string, string[]>();
  mapNumbers(text, (numeral, key) => {
    if (!numerals.has(key)) numerals.set(key, []);
    numerals.get(key)!.push(numeral);
    return numeral;
  });
  return new Set([...numerals].filter(([, values]) => !numberType(values)).map(([key]) => key));
}

/** Replaces each number of a JSON text. `key` is the last one before it, in its quotes. */
function mapNumbers(text: string, replace: (numeral: string, key: string) => string): string {
  let key = 'A number';
  return text.replace(STRING_OR_NUMBER, (token, string?: string, colon?: string) => {
    if (colon) key = string!;
    return string ? token : replace(token, key);
  });
}
