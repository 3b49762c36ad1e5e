import { DuckDBInstance, quotedIdentifier, quotedString, StatementType } from './table/duckdb.js';
import { expandGzips } from './inputs/files.js';
import { loadInput, notesForQuery, type OpenTable } from './inputs/load.js';
import { failure, failureOnDisk, type Job, type TableDescription } from './job.js';
import { readResult, type QueryResult } from './table/result.js';
import { clip, listColumns, showResult } from './table/show.js';
import type { CodeResult } from '@af/agent';
import type { DuckDBConnection, DuckDBPreparedStatement } from '@duckdb/node-api';

const MAX_ERROR_CHARS = 700;
const MAX_TABLES_CHARS = 700;
const MAX_NOTES_CHARS = 800;

export function runJob({ inputs: staged, ...settings }: Job): Promise<CodeResult> {
  return expandGzips(staged, settings.maxDiskBytes).then((inputs) => {
    const job = { ...settings, inputs };
    return job.sql === undefined ? describeInput(job) : runQuery(job, job.sql);
  }, failureOnDisk);
}

async function describeInput(job: Job): Promise<CodeResult> {
  try {
    const [db, input] = [await openLockedDown(job), job.inputs[0]!];
    const table = await loadInput(db, input, job.tidy);
    const counted = await untilTablesFit([table], () =>
      db.runAndReadAll(`SELECT count(*) FROM ${quotedIdentifier(input.name)}`),
    );
    const description: TableDescription = {
      ...(await table.describe()),
      rowCount: Number(counted.value(0, 0)),
    };
    return { ok: true, stdout: JSON.stringify(description), stderr: '' };
  } catch (error) {
    return failure(explain((error as Error).message, job));
  }
}

async function runQuery(job: Job, sql: string): Promise<CodeResult> {
  const tables: OpenTable[] = [];
  try {
    const db = await openLockedDown(job);
    for (const input of job.inputs) tables.push(await loadInput(db, input, job.tidy));
    const result = await untilTablesFit(tables, () => select(db, sql, job.maxResultBytes));
    const { notes, notesText } = await describeTables(tables);
    const data = result.json;
    return {
      ok: true,
      stdout: [clip(notesText, MAX_NOTES_CHARS), showResult(result)].filter(Boolean).join('\n'),
      stderr: '',
      notes,
      artifacts: [
        { name: 'result.json', mediaType: 'application/json', bytes: Buffer.byteLength(data), data },
      ],
    };
  } catch (error) {
    const { message } = error as Error;
    // After some failures, such as a lack of memory, DuckDB answers nothing more.
    const {
      notes,
      notesText = '',
      columns = [],
    } = await describeTables(tables).catch((): Partial<Described> => ({}));
    // The columns help with a wrong name or type, and with nothing else.
    const context = /(Binder|Catalog|Conversion) Error/.test(message) ? columns : [];
    return { ok: false, stdout: notesText, notes, stderr: [...context, explain(message, job)].join('\n') };
  }
}

/** Runs a query again for as long as it shows that a scanned table is not as its sample was. */
async function untilTablesFit<Result>(
  tables: readonly OpenTable[],
  query: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const [ran] = await Promise.allSettled([query()]);
    const error = ran.status === 'rejected' ? (ran.reason as Error) : undefined;
    let hasChanged = false;
    for (const { adapt } of tables) if (await adapt?.(error)) hasChanged = true;
    if (hasChanged) continue;
    if (ran.status === 'rejected') throw ran.reason;
    return ran.value;
  }
}

interface Described {
  readonly notes: NonNullable<CodeResult['notes']>;
  readonly notesText: string;
  /** A line for each table. */
  readonly columns: readonly string[];
}

async function describeTables(tables: readonly OpenTable[]): Promise<Described> {
  const notes: Described['notes'][number][] = [];
  const columns: string[] = [];
  for (const open of tables) {
    const table = await open.describe();
    notes.push(...notesForQuery(table).map((text) => ({ input: open.name, text })));
    columns.push(`Table ${open.name}: ${clip(listColumns(table.columns), MAX_TABLES_CHARS / tables.length)}`);
  }
  return {
    notes,
    columns,
    notesText: notes.map(({ input, text }) => `Note on ${input}: ${text}`).join('\n'),
  };
}

async function openLockedDown({ inputs, maxMemoryBytes, maxDiskBytes }: Job): Promise<DuckDBConnection> {
  const instance = await DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    memory_limit: `${maxMemoryBytes}B`,
    temp_directory: inputs.some(({ isLarge }) => isLarge) ? 'spill' : '',
    max_temp_directory_size: `${maxDiskBytes}B`,
  });
  const db = await instance.connect();
  await db.run(`
    SET TimeZone = 'UTC';
    SET allowed_paths = [${inputs.map(({ file }) => quotedString(file)).join()}];
    SET enable_external_access = false;
    SET lock_configuration = true`);
  return db;
}

async function select(db: DuckDBConnection, sql: string, maxBytes: number): Promise<QueryResult> {
  const statement = await prepareSelect(db, sql);
  let result;
  try {
    return await readResult((result = await statement.stream()), maxBytes);
  } finally {
    result?.closeSync();
    // Left to the garbage collector, it may wait for a later query that is itself waiting for this thread.
    statement.destroySync();
  }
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
function explain(message: string, { maxMemoryBytes, inputs }: Job): string {
  const [, line, cause] =
    /CSV Error on Line: (\d+)\n.*?\n(Expected Number.*?|Invalid unicode.*?|Value with unterm.*?)\n/s.exec(
      message,
    ) ?? [];
  if (cause) {
    const input = inputs.find(({ file }) => message.includes(`file = ${file}\n`));
    return `Cannot read line ${line} of ${input?.name ?? 'a table'}, so the file needs correcting. ${cause}`;
  }
  if (message.includes('CSV Parser state machine reached an invalid state'))
    return 'A large table ends its lines in several ways, or has a stray quote. Save it again, with one kind of line end.';
  if (message.includes('Out of Memory Error'))
    return `The query needs more than its ${maxMemoryBytes} bytes of memory. Filter or aggregate earlier.`;
  if (message.includes('Permission Error'))
    return 'Files and extensions are out of reach. Select from an input by its name.';
  return clip(
    message.replace('Failed to extract statements: ', '').replaceAll('\n\n', '\n'),
    MAX_ERROR_CHARS,
  );
}
