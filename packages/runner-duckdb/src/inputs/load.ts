import { readFile } from 'node:fs/promises';
import { payloadText } from '@af/agent/runner';
import { quotedIdentifier, quotedString } from '@duckdb/node-api';
import { columnsOf, type Column } from '../table/result.js';
import { loadCsv } from './csv.js';
import { loadJson } from './json.js';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { StagedInput } from './staged-input.js';
import type { Findings, Remarks } from './typed-values.js';

export interface LoadedTable {
  readonly columns: readonly (Column & Remarks)[];
  /** What was skipped, filled in or left out. */
  readonly notes: readonly string[];
}

/** Makes the input a table of its name. */
export async function loadInput(
  db: DuckDBConnection,
  input: StagedInput,
  tidy: boolean,
): Promise<LoadedTable> {
  try {
    if (!input.name || input.name.includes('\0'))
      throw new Error('A table cannot have that name. Rename it.');
    const { notes, remarks } = await createTable(db, input, tidy);
    const columns = columnsOf(await db.run(`FROM ${quotedIdentifier(input.name)} LIMIT 0`));
    return { notes, columns: columns.map((column) => ({ ...column, ...remarks.get(column.name) })) };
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
  const bytes = await readFile(input.file);
  if (bytes.toString('latin1', 0, 4) === 'PAR1' && bytes.toString('latin1', bytes.length - 4) === 'PAR1') {
    await db.run(
      `CREATE VIEW ${quotedIdentifier(input.name)} AS FROM read_parquet(${quotedString(input.file)})`,
    );
    return { notes: [], remarks: new Map() };
  }
  // Whatever its type is called, an input that is not Parquet is text, in the charset that the type declares.
  const text = payloadText(bytes, input.mediaType.replace(/^[^;]*/, 'text/plain'));
  if (text === undefined)
    throw new Error('It is neither Parquet nor UTF-8 text. Save it as CSV or JSON in UTF-8.');
  if (!text.trim()) throw new Error('It is empty.');
  return isJson(text, input)
    ? loadJson(db, input.name, text, input.file, tidy)
    : loadCsv(db, input.name, text);
}

/** A placed tool result has no extension and may be `text/plain`, so there its start decides. */
function isJson(text: string, { extension = '', mediaType }: StagedInput): boolean {
  const declared = `${extension} ${mediaType}`;
  if (/csv|tsv|tab-separated/.test(declared)) return false;
  return declared.includes('json') || /^\s*(\{\s*["}]|\[\s*([-\d"{[\]]|null|true|false))/.test(text);
}
