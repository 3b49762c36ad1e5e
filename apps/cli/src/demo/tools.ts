import { defineTool, placedResultKind, type Tool } from '@af/agent';
import type { ArtifactRef } from '@af/artifacts-core';
import { chartColumn } from './chart.js';
import { columnsOf, profileColumn, type ColumnProfile } from './profile.js';

export interface Profile {
  readonly rows: number;
  readonly columnCount: number;
  /** The first columns. If there are more, `allColumns` holds every one. */
  readonly columns: readonly ColumnProfile[];
  readonly allColumns?: ArtifactRef;
}

const MAX_COLUMNS_SHOWN = 12;
const LATEST_ROWS = 10_000;
const PAGE_ROWS = 250;
const WANTS_ROWS = { rows: placedResultKind('load_rows') };

export function loadRows(rows: readonly unknown[]): Tool {
  return defineTool({ name: 'load_rows', description: 'Loads the rows.', execute: () => rows });
}

/** Stands for an API that gives its records only a page at a time. */
export function latestRows(rows: readonly unknown[]): Tool {
  const latest = rows.slice(-LATEST_ROWS);
  return defineTool({
    name: 'latest_rows',
    description: `Gives a page of the last ${LATEST_ROWS} rows, from page 1, as {rows, next}.`,
    inputSchema: { type: 'object', properties: { page: { type: 'integer' } }, required: ['page'] },
    execute: ({ page }: { page: number }) => ({
      rows: latest.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS),
      next: page * PAGE_ROWS < latest.length ? page + 1 : null,
    }),
  });
}

export const profileRows = defineTool({
  name: 'profile_rows',
  description: 'Summarises each column.',
  inputSchema: { type: 'object', properties: { rows: { type: 'string' } }, required: ['rows'] },
  wants: WANTS_ROWS,
  async execute(args: { rows: string }, ctx): Promise<Profile> {
    const rows = JSON.parse(args.rows) as unknown[];
    const columns = columnsOf(rows).map((column) => profileColumn(column, rows.length));
    const profile = { rows: rows.length, columnCount: columns.length, columns };
    if (columns.length <= MAX_COLUMNS_SHOWN) return profile;
    const { ref } = await ctx.artifacts.put({
      kind: 'profile/columns',
      mediaType: 'application/json',
      label: 'Profile of every column',
      data: columns,
      parentRefs: Object.values(ctx.wanted ?? {}).map((meta) => meta.ref),
    });
    return { ...profile, columns: columns.slice(0, MAX_COLUMNS_SHOWN), allColumns: ref };
  },
});

export const chartRows = defineTool({
  name: 'chart_rows',
  description: 'Charts one column, given by its index in the profile.',
  inputSchema: {
    type: 'object',
    properties: { rows: { type: 'string' }, column: { type: 'integer' } },
    required: ['rows', 'column'],
  },
  wants: WANTS_ROWS,
  async execute(args: { rows: string; column: number }, ctx): Promise<{ ref: ArtifactRef; title: string }> {
    const column = columnsOf(JSON.parse(args.rows) as unknown[])[args.column];
    if (!column) throw new Error(`There is no column ${args.column}. Use an index from the profile.`);
    const chart = chartColumn(column);
    const { ref } = await ctx.artifacts.put({
      kind: 'chart/vega-lite',
      mediaType: 'application/vnd.vegalite+json',
      label: chart.title,
      data: chart,
      parentRefs: Object.values(ctx.wanted ?? {}).map((meta) => meta.ref),
    });
    return { ref, title: chart.title };
  },
});
