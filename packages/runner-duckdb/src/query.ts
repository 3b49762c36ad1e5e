import { DuckDBInstance, quotedIdentifier, quotedString, StatementType } from '@duckdb/node-api';
import { loadInput, notesForQuery } from './inputs/load.js';
import { readResult } from './table/result.js';
import { clip, listColumns, showResult } from './table/show.js';
import type { CodeResult } from '@af/agent';
import type { DuckDBConnection, DuckDBPreparedStatement } from '@duckdb/node-api';
import type { Job, TableDescription } from './job.js';

const MAX_ERROR_CHARS = 700;
const MAX_TABLES_CHARS = 700;
const MAX_NOTES_CHARS = 800;

export function runJob(job: Job): Promise<CodeResult> {
  return job.sql === undefined ? describeInput(job) : runQuery(job, job.sql);
}

async function describeInput(job: Job): Promise<CodeResult> {
  try {
    const [db, input] = [await openLockedDown(job), job.inputs[0]!];
    const table = await loadInput(db, input, job.tidy);
    const counted = await db.runAndReadAll(`SELECT count(*) FROM ${quotedIdentifier(input.name)}`);
    const description: TableDescription = { ...table, rowCount: Number(counted.value(0, 0)) };
    return { ok: true, stdout: JSON.stringify(description), stderr: '' };
  } catch (error) {
    return { ok: false, stdout: '', stderr: explain((error as Error).message, job) };
  }
}

async function runQuery(job: Job, sql: string): Promise<CodeResult> {
  const notes: string[] = [];
  const tables: string[] = [];
  try {
    const db = await openLockedDown(job);
    for (const input of job.inputs) {
      const table = await loadInput(db, input, job.tidy);
      notes.push(...notesForQuery(table).map((note) => `Note on ${input.name}: ${note}`));
      tables.push(
        `Table ${input.name}: ${clip(listColumns(table.columns), MAX_TABLES_CHARS / job.inputs.length)}`,
      );
    }
    const result = await readResult(await (await prepareSelect(db, sql)).stream(), job.maxResultBytes);
    const data = result.json;
    return {
      ok: true,
      stdout: [clip(notes.join('\n'), MAX_NOTES_CHARS), showResult(result)].filter(Boolean).join('\n'),
      stderr: '',
      artifacts: [
        { name: 'result.json', mediaType: 'application/json', bytes: Buffer.byteLength(data), data },
      ],
    };
  } catch (error) {
    const { message } = error as Error;
    // The columns help with a wrong name or type, and with nothing else.
    const context = /(Binder|Catalog|Conversion) Error/.test(message) ? tables : [];
    return { ok: false, stdout: notes.join('\n'), stderr: [...context, explain(message, job)].join('\n') };
  }
}

async function openLockedDown({ inputs, maxMemoryBytes }: Job): Promise<DuckDBConnection> {
  const instance = await DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    memory_limit: `${maxMemoryBytes}B`,
    temp_directory: '',
  });
  const db = await instance.connect();
  await db.run(`
    SET TimeZone = 'UTC';
    SET allowed_paths = [${inputs.map(({ file }) => quotedString(file)).join()}];
    SET enable_external_access = false;
    SET lock_configuration = true`);
  return db;
}

async function prepareSelect(db: DuckDBConnection, sql: string): Promise<DuckDBPreparedStatement> {
  const tokens = await db.runAndReadAll(
    `FROM sql_tokenize($1) WHERE token_type NOT IN ('COMMENT', 'TERMINATOR', 'END_OF_INPUT') LIMIT 1`,
    [sql],
  );
  if (tokens.currentRowCount === 0) throw new Error('The query is empty. Send one SELECT.');
  const statements = await db.extractStatements(sql);
  const statement = statements.count === 1 ? await statements.prepare(0) : undefined;
  if (statement?.statementType === StatementType.SELECT) return statement;
  const hint = /\bpivot\b/i.test(sql)
    ? 'List the values of a PIVOT: ON column IN (…).'
    : 'Use WITH for steps.';
  throw new Error(`Only one SELECT can run. ${hint}`);
}

/** DuckDB's message, without advice that a query cannot follow. */
function explain(message: string, { maxMemoryBytes }: Job): string {
  if (message.includes('Out of Memory Error'))
    return `The query needs more than its ${maxMemoryBytes} bytes of memory. Filter or aggregate earlier.`;
  if (message.includes('Permission Error'))
    return 'Files and extensions are out of reach. Select from an input by its name.';
  return clip(
    message.replace('Failed to extract statements: ', '').replaceAll('\n\n', '\n'),
    MAX_ERROR_CHARS,
  );
}
