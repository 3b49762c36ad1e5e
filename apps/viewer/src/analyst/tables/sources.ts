import { isUtf8 } from 'node:buffer';
import { payloadBytes, viewPayload, type ArtifactReader } from '@af/agent/claim-check';
import { looksLikeCsv } from '@af/csv';
import { csvOf, isFields, listsIn } from './lists.js';
import { damaged, noRows, notATable, notUtf8, unreadableWorkbook } from './refusals.js';
import type { ArtifactRecord } from '@af/artifacts-core';

/** What SQL has to read for one of a file's tables. */
export interface Source {
  readonly format: 'CSV' | 'JSON' | 'Parquet';
  /** Of the sheet or the list. */
  readonly name?: string;
  /** Absent where SQL reads the file as it is. */
  readonly copy?: string;
  readonly notes?: readonly string[];
  /** Nothing says that this text is a table, and it does not start like one. */
  readonly mayBeProse?: boolean;
}

const HEAD_BYTES = 64_000;
const CSV_TYPES = /csv|tsv|tab-separated/;
const MARKUP = /^\s*<(!doctype|!--|\?xml|html|table|svg)/i;
/** An array of objects, or one on each line. */
const JSON_RECORDS = /^\s*(\[\s*\{|\{.*\}\s*\n\s*\{)/;
/** The others would parse a whole document, only for it to be refused. */
const WORKBOOK_READERS = ['Excel workbook', 'Office file'];

/** It throws a `Refusal` for a file that cannot hold a table. */
export async function sourcesIn(
  file: ArtifactRecord,
  readers: readonly ArtifactReader[],
  signal: AbortSignal,
): Promise<Source[]> {
  const types = `${file.meta.kind} ${file.meta.mediaType}`;
  const data = payloadBytes(file);
  const head = new TextDecoder().decode(data.subarray(0, HEAD_BYTES));
  if (!head.trim()) throw noRows();
  if (head.startsWith('%PDF-')) throw notATable('pdf', 'a PDF');
  if (isUtf16(data)) throw notUtf8();
  // A stray zero does not make a CSV file binary.
  const isText = !head.includes('\0') || (CSV_TYPES.test(types) && isUtf8(data));
  if (isText) return sourcesInText(data, head, types);

  if (head.startsWith('PAR1')) {
    if (new TextDecoder().decode(data.subarray(-4)) !== 'PAR1') throw damaged('a Parquet file');
    return [{ format: 'Parquet' }];
  }
  const view = await viewPayload(
    { data, mediaType: 'application/octet-stream' },
    { readers: readers.filter(({ format }) => WORKBOOK_READERS.includes(format)), signal },
  );
  if (view.problem) throw unreadableWorkbook(view.problem);
  if (view.format) return copiesOf(view.value(), view.notes);
  throw types.includes('xlsx') ? damaged('an Excel workbook') : notATable(types, 'binary data');
}

async function sourcesInText(data: Uint8Array, head: string, types: string): Promise<Source[]> {
  if (MARKUP.test(head)) throw notATable(/<html|<table/i.test(head) ? 'html' : types, 'XML');
  if (!isUtf8(data)) throw notUtf8();
  if (CSV_TYPES.test(types)) return [{ format: 'CSV' }];
  if (JSON_RECORDS.test(head)) return [{ format: 'JSON' }];
  if (head.trimStart().startsWith('{')) {
    // SQL would read `{ "data": […] }` as a single row.
    const value = (await viewPayload({ data, mediaType: 'application/json' })).value();
    return isFields(value) && listsIn(value).length > 0 ? copiesOf(value, []) : [{ format: 'JSON' }];
  }
  return [types.includes('json') ? { format: 'JSON' } : { format: 'CSV', mayBeProse: !looksLikeCsv(head) }];
}

/** By its byte order mark, or by the zeros between its first letters. */
function isUtf16(data: Uint8Array): boolean {
  return /^(fffe|feff|([2-7].00){4}|(00[2-7].){4})/.test(Buffer.from(data.subarray(0, 8)).toString('hex'));
}

function copiesOf(value: unknown, notes: readonly string[]): Source[] {
  return listsIn(value)
    .filter(({ records }) => records.some((record) => Object.keys(record).length > 0))
    .map((list) => ({ format: 'CSV', name: list.name, copy: csvOf(list), notes: notesOn(list.name, notes) }));
}

/** What the copy of a sheet no longer shows. The rest is found again when SQL reads it. */
function notesOn(sheet: string, notes: readonly string[]): string[] {
  const prefix = `Sheet ${JSON.stringify(sheet)}: `;
  return notes.flatMap((note) => {
    if (note.startsWith(`${prefix}skipped `)) return note.slice(prefix.length);
    return note.startsWith('Sheet "') ? [] : note;
  });
}
