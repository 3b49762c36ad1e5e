import { defineTool } from '@af/agent';
import { payloadText } from '@af/agent/claim-check';
import { keysOfFirstObject } from '@af/agent/internal/json';
import { z } from 'zod';
import { specFor, type Row } from './chart/spec.js';

const MAX_DRAWN_ROWS = 5000;

export const chart = defineTool({
  name: 'chart',
  description:
    'Draw the result of a query, and get a ref to present. x, y and color are names of its columns. ' +
    'For ranked bars, put the category on y.',
  inputSchema: z.object({
    rows: z.string(),
    mark: z.enum(['bar', 'line', 'area', 'point']),
    x: z.string(),
    y: z.string(),
    color: z.string().optional(),
    title: z.string(),
    top: z
      .number()
      .int()
      .min(1)
      .optional()
      .describe("Draw only this many of the first rows. The user's download still has them all."),
  }),
  wants: { rows: 'file/json' },

  async execute({ rows: stored, title, top, ...request }, { artifacts, wanted }) {
    const json = payloadText(stored, 'application/json')!;
    const rows = rowsIn(json);
    const drawn = rows.slice(0, top);
    if (drawn.length > MAX_DRAWN_ROWS) {
      throw new Error(`A chart draws at most ${MAX_DRAWN_ROWS} rows. Aggregate them with sql, or set top.`);
    }
    const columns = keysOfFirstObject(json);
    const unknown = [request.x, request.y, request.color].find(
      (name) => name !== undefined && !columns.includes(name),
    );
    if (unknown !== undefined) {
      throw new Error(`The rows have no column "${unknown}". They have ${columns.join(', ')}.`);
    }
    // The pane makes its CSV from this, so the download lasts as long as the chart does.
    const table = { columns, rows: rows.map((row) => columns.map((name) => row[name])) };
    const { ref } = await artifacts.put({
      kind: 'chart/vega-lite',
      mediaType: 'application/json',
      label: title.slice(0, 100).toWellFormed(),
      parentRefs: [wanted!.rows!.ref],
      data: { ...specFor(drawn, request), usermeta: { table } },
    });
    return { ref };
  },
});

function rowsIn(json: string): Row[] {
  const rows: unknown = JSON.parse(json);
  const isRow = (row: unknown): row is Row => typeof row === 'object' && row !== null;
  if (Array.isArray(rows) && rows.length > 0 && rows.every(isRow)) return rows;
  throw new Error('A chart needs at least one row. Pass the ref of a result of sql that has some.');
}
