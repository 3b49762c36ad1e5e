import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { payloadText } from '@af/agent/runner';
import { looksLikeCsv } from '@af/csv';
import { quotedIdentifier, quotedString } from '../table/duckdb.js';
import { columnsOf, type Column } from '../table/result.js';
import { loadCsv } from './csv.js';
import { loadJson, loadLargeJson } from './json.js';
import { loadLargeCsv } from './large-csv.js';
import { readPart } from './files.js';
import { notesOnTotalRecords } from './totals.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { StagedInput } from './staged-input.js';
import type { Findings, Remarks } from './typed-values.js';

const START_BYTES = 2 ** 18;

export interface LoadedTable {
  readonly columns: readonly (Column & Remarks)[];
  /** What was skipped, filled in or left out. */
  readonly notes: readonly string[];
}

export interface OpenTable extends Pick<Findings, 'adapt'> {
  readonly name: string;
  /** The table as it is read now. */
  describe(): Promise<LoadedTable>;
}

/** Makes the input a table of its name. */
export async function loadInput(db: DuckDBConnection, input: StagedInput, tidy: boolean): Promise<OpenTable> {
  try {
    if (!input.name || input.name.includes('\0'))
      throw new Error('A table cannot have that name. Rename it.');
    const { notes, remarks, adapt } = await createTable(db, input, tidy);
    const describe = async (): Promise<LoadedTable> => {
      const columns = columnsOf(await db.run(`FROM ${quotedIdentifier(input.name)} LIMIT 0`));
      return { notes, columns: columns.map((column) => ({ ...column, ...remarks.get(column.name) })) };
    };
    return { name: input.name, describe, adapt };
  } catch (error) {
    const name = JSON.stringify(input.name);
    const reason = (error as Error).message.split('\n\nLINE')[0]!.replaceAll(`"${input.file}"`, () => name);
    throw new Error(`Cannot read input ${name}: ${reason}`, { cause: error });
  }
}

/** All that the author of a query should know about the table. */
export function notesForQuery({ notes, columns }: LoadedTable): string[] {
  const onColumns = columns.flatMap(({ name, type, currency, doubt, localColumn }) => {
    const column = `column ${quotedIdentifier(name)}`;
    if (localColumn)
      return `${column} is in UTC. For the file's own days and hours, use ${quotedIdentifier(localColumn)}.`;
    if (!doubt) return currency ? `${column} is in ${currency}.` : [];
    return `${column} is read as ${type === 'VARCHAR' ? 'text' : type}: ${doubt.cause} ${doubt.workaround ?? doubt.fix}`;
  });
  return [...notes, ...onColumns];
}

async function createTable(db: DuckDBConnection, input: StagedInput, tidy: boolean): Promise<Findings> {
  const marks = [await readPart(input.file, 0, 4), await readPart(input.file, -4, 4)];
  if (marks.every((mark) => mark.toString('latin1') === 'PAR1')) {
    await db.run(
      `CREATE VIEW ${quotedIdentifier(input.name)} AS FROM read_parquet(${quotedString(input.file)})`,
    );
    return { notes: await notesOnTotalRecords(db, quotedIdentifier(input.name)), remarks: new Map() };
  }
  // A file that is no longer than the sample would be is read whole.
  const start = await readPart(input.file, 0, START_BYTES);
  if (input.isLarge && start.length === START_BYTES) return createView(db, input, start);
  // Whatever its type is called, an input that is not Parquet is text, in the charset that the type declares.
  const text = payloadText(await readFile(input.file), input.mediaType.replace(/^[^;]*/, 'text/plain'));
  if (text === undefined)
    throw new Error('It is neither Parquet nor UTF-8 text. Save it as CSV or JSON in UTF-8.');
  if (!text.trim()) throw new Error('It is empty.');
  return isJson(text, input)
    ? loadJson(db, input.name, text, input.file, tidy)
    : loadCsv(db, input.name, text);
}

async function createView(db: DuckDBConnection, input: StagedInput, start: Buffer): Promise<Findings> {
  // The sample may end within a character.
  const text = new TextDecoder().decode(start, { stream: true });
  if (text.includes('\0') || !isUtf8(start.subarray(0, start.lastIndexOf('\n') + 1)))
    throw new Error('At this size it must be Parquet or UTF-8 text. Save it as CSV or NDJSON in UTF-8.');
  if (isJson(text, input)) return loadLargeJson(db, input.name, input.file);
  if (!isDeclaredCsv(input) && !looksLikeCsv(text))
    throw new Error('It does not start as a table with a header does.');
  return loadLargeCsv(db, input, text);
}

function isDeclaredCsv({ extension = '', mediaType }: StagedInput): boolean {
  return /csv|tsv|tab-separated/.test(`${extension} ${mediaType}`);
}

/** A placed tool result has no extension and may be `text/plain`, so there its start decides. */
function isJson(text: string, input: StagedInput): boolean {
  if (isDeclaredCsv(input)) return false;
  return (
    `${input.extension} ${input.mediaType}`.includes('json') ||
    /^\s*(\{\s*["}]|\[\s*([-\d"{[\]]|null|true|false))/.test(text)
  );
}
