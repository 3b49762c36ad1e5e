import { defineTool, type Tool, type ToolContext } from '@af/agent';
import { payloadBytes, type ArtifactReader } from '@af/agent/claim-check';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { storeCopy } from './copies.js';
import { asSentence, columnOf } from './describe.js';
import { expired, noRows, notATable, Refusal, unreadableTable } from './refusals.js';
import { sourcesIn, type Source } from './sources.js';
import type { ArtifactRecord } from '@af/artifacts-core';
import type { DuckdbRunner } from '@af/runner-duckdb';
import type { OpenedFile, Table } from './table.js';

const MAX_REMEMBERED_FILES = 200;

interface Parts {
  /** The one that `sql` has, so that the two agree on every column. */
  readonly runner: DuckdbRunner;
  readonly timeoutMs: number;
  readonly readers: readonly ArtifactReader[];
}

/** Finds the tables in an attached file. Its errors are worded for a person. */
export function openFileTool(parts: Parts): Tool<{ file: string; name: string }, OpenedFile> {
  // A file never changes, so what was found in it holds for as long as it and its copies live.
  const remembered = new LRUCache<string, OpenedFile>({ max: MAX_REMEMBERED_FILES });

  async function open(ref: string, name: string, context: ToolContext): Promise<OpenedFile> {
    const { artifacts, signal } = context;
    const known = remembered.get(ref);
    if (known) {
      const refs = new Set([ref, ...known.tables.map((table) => table.ref)]);
      const metas = await Promise.all([...refs].map((each) => artifacts.head(each, { signal })));
      if (metas.every(Boolean)) return known;
    }
    const file = await artifacts.get(ref, { signal });
    if (!file) throw expired();
    const opened = { tables: await tablesIn(file, name, parts, context) };
    remembered.set(ref, opened);
    return opened;
  }

  return defineTool({
    name: 'open_file',
    description: "List a data file's tables, each with its columns and a ref for sql.",
    inputSchema: z.object({ file: z.string().describe('art_ ref'), name: z.string().describe('File name') }),
    async execute({ file, name }, context) {
      try {
        return await open(file, name, context);
      } catch (cause) {
        throw cause instanceof Refusal ? new Error(`${name} ${cause.message}`, { cause }) : cause;
      }
    },
  });
}

async function tablesIn(
  file: ArtifactRecord,
  fileName: string,
  parts: Parts,
  context: ToolContext,
): Promise<Table[]> {
  const sources = await sourcesIn(file, parts.readers, context.signal);
  const tables: Table[] = [];
  for (const source of sources) {
    const table = await describe(file, source, parts, context.signal);
    if (table.rowCount === 0) continue;
    const { name, copy: json } = source;
    const ref = json
      ? await storeCopy(context, file.meta, { label: `${fileName}: ${name}`, json })
      : file.meta.ref;
    tables.push({ ...(sources.length > 1 && { name }), ref, ...table });
  }
  if (tables.length === 0) throw noRows();
  return tables;
}

async function describe(
  file: ArtifactRecord,
  { format, copy, notes = [], mayBeProse }: Source,
  { runner, timeoutMs }: Parts,
  signal: AbortSignal,
): Promise<Omit<Table, 'name' | 'ref'>> {
  const { kind, mediaType } = file.meta;
  const input = copy
    ? { data: copy, mediaType: 'application/json' }
    : { data: payloadBytes(file), mediaType, extension: /^file\/(.+)/.exec(kind)?.[1] };
  const prose = (): Refusal => notATable(mediaType, 'plain text');
  const table = await runner
    .describe({ name: 'data', ...input }, { timeoutMs, signal })
    .catch((error: Error) => {
      signal.throwIfAborted();
      throw mayBeProse ? prose() : unreadableTable(format, error.message);
    });
  const columns = table.columns.map(columnOf);
  if (mayBeProse && !columns.some(({ type }) => type === 'number')) throw prose();
  return { rowCount: table.rowCount, columns, notes: [...notes, ...table.notes].map(asSentence) };
}
