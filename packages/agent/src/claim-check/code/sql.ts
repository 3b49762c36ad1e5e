/** SQL over artifacts, on the claim check's `sql` runner. */
import { runOnce } from '../../runner/run-once.js';
import { DEFAULT_CODE_TIMEOUT_MS } from '../../runner/runner.js';
import { shorten } from '../../text/cut.js';
import { payloadText } from '../../text/payload.js';
import { isTableFile, jsonValue, streamOf, type CodeInputs, type CodeValue } from './inputs.js';
import type { CodeInput, CodeResult, CodeRunner, CodeStream } from '../../runner/runner.js';
import type { View } from '../../views/view.js';
import type { ScopedStore } from '../scoped/context.js';
import type { ArtifactMeta } from '@af/artifacts-core';

/** A query gets one more millisecond for this many bytes of its tables. */
const BYTES_PER_MS = 2000;

/** `sql` in the code: the rows of one SELECT. */
export async function sql(
  { sql: runner, signal }: ScopedStore,
  inputs: CodeInputs,
  [text, ...others]: readonly unknown[],
): Promise<CodeValue> {
  if (typeof text !== 'string' || others.length > 0)
    throw new Error("sql takes one string, in which refs are tables: sql('SELECT count(*) FROM art_…').");
  const ran = await runSql(runner!, text, await inputs.tablesIn(text, runner!), signal);
  for (const { input, text: note } of ran.notes ?? []) inputs.note(input, note);
  if (!ran.ok) throw new Error(ran.stderr);
  return jsonValue(rowsOf(ran));
}

/**
 * What a ticket says of a table that only `sql` can read. `undefined` for any other payload.
 *
 * @param isUnread Whether a view of it was made, and has no text.
 */
export async function previewOfTable(
  { sql: runner, signal, maxViewBytes }: ScopedStore,
  meta: ArtifactMeta,
  open: CodeStream['open'],
  maxChars: number,
  isUnread = false,
): Promise<string | undefined> {
  const isOnlyForSql =
    meta.bytes > maxViewBytes || meta.mediaType.includes('parquet') || (isUnread && isTableFile(meta));
  if (!runner || !isOnlyForSql || maxChars === 0) return undefined;
  const table = streamOf(meta.ref, meta, open);
  // If the runner fails, the payload still gets its usual preview.
  const ran = await runSql(runner, `DESCRIBE ${meta.ref}`, [table], signal).catch(() => undefined);
  signal.throwIfAborted();
  if (!ran?.ok) return undefined;
  const names = (JSON.parse(rowsOf(ran)) as { column_name: string }[]).map((row) => row.column_name);
  return shorten(
    `A table for SQL: in query_artifact, await sql('SELECT … FROM ${meta.ref}'). Columns: ${JSON.stringify(names)}`,
    maxChars,
  );
}

/** The same for a payload that is in memory, with its view. */
export function previewOfHeldTable(
  scoped: ScopedStore,
  meta: ArtifactMeta,
  data: string | Uint8Array,
  view: View,
  maxChars: number,
): Promise<string | undefined> {
  const open = (): Uint8Array[] => [typeof data === 'string' ? new TextEncoder().encode(data) : data];
  return previewOfTable(scoped, meta, open, maxChars, view.text === undefined);
}

function runSql(
  runner: CodeRunner,
  code: string,
  tables: readonly (CodeInput | CodeStream)[],
  signal: AbortSignal,
): Promise<CodeResult> {
  const bytes = tables.reduce((sum, table) => sum + ('data' in table ? table.data.length : table.bytes), 0);
  const timeoutMs = DEFAULT_CODE_TIMEOUT_MS + 1000 * Math.round(bytes / BYTES_PER_MS / 1000);
  return runOnce(runner, tables, { code, timeoutMs, signal });
}

function rowsOf({ artifacts }: CodeResult): string {
  const data = artifacts?.[0]?.data;
  if (data === undefined) throw new Error('The sql runner gave no rows.');
  return payloadText(data, 'application/json')!;
}
