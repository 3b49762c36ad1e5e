import { keysOfFirstObject } from '@af/agent/internal/json';
import { isRecord } from '../format.js';
import { parseJson } from './payload.js';
import type { ArtifactMeta } from '@af/artifacts-core';

export interface TableColumn {
  readonly name: string;
  readonly isNumeric?: boolean;
  readonly valueAt: (row: number) => unknown;
  /** Where a number is written in a local notation, such as `-1.200,5`: its plain numeral. */
  readonly numerals?: readonly (string | null)[];
}

export interface TableData {
  readonly columns: readonly TableColumn[];
  readonly rowCount: number;
  readonly notes: readonly string[];
}

export const DELIMITED_TYPES = ['text/csv', 'text/tab-separated-values'];

/** Delimited text, or JSON or NDJSON that is a list of objects. */
export async function readTable(payload: Blob, { mediaType }: ArtifactMeta): Promise<TableData | undefined> {
  // Its tables of charsets are large, so it is loaded only when a table is shown.
  const { payloadText } = await import('@af/agent/claim-check');
  const text = payloadText(new Uint8Array(await payload.arrayBuffer()), mediaType);
  if (text === undefined) return undefined;
  const type = mediaType.toLowerCase();
  if (DELIMITED_TYPES.some((delimited) => type.startsWith(delimited))) return fromCsv(text);
  const rows = type.includes('ndjson') ? text.trim().split(/\n\s*/).map(parseJson) : parseJson(text);
  return Array.isArray(rows) && rows.every(isRecord) ? fromRows(rows, keysOfFirstObject(text)) : undefined;
}

async function fromCsv(text: string): Promise<TableData> {
  const { columns, rowCount, notes } = (await import('@af/csv')).readCsv(text);
  return {
    rowCount,
    notes,
    columns: columns.map(({ name, cells, numerals, currency }) => ({
      name,
      isNumeric: !!numerals,
      valueAt: (row) => cells[row],
      // A plain numeral would lose the currency.
      numerals: currency ? undefined : numerals,
    })),
  };
}

/** @param written The first row's names, in the order of the text that it was parsed from. */
export function fromRows(
  rows: readonly Record<string, unknown>[],
  written: readonly string[] = [],
): TableData {
  const names = new Set(written);
  for (const row of rows) for (const name in row) names.add(name);
  // An object lists a name such as `2024` first, wherever it was written. Such columns mostly follow the labels, so they
  // go last unless the text has an order that no object would give.
  const listed = Object.keys(rows[0] ?? {});
  const hasOwnOrder = written.some((name, index) => name !== listed[index]);
  const isInteger = (name: string): number => Number(/^\d+$/.test(name));
  const ordered = hasOwnOrder ? [...names] : [...names].sort((a, b) => isInteger(a) - isInteger(b));
  const columns = ordered.map((name) => ({
    name,
    isNumeric: typeof rows.find((row) => row[name] !== null && row[name] !== undefined)?.[name] === 'number',
    valueAt: (row: number) => (Object.hasOwn(rows[row]!, name) ? rows[row]![name] : undefined),
  }));
  return { columns, rowCount: rows.length, notes: [] };
}

export function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
