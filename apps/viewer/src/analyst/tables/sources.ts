import { isUtf8 } from 'node:buffer';
import { payloadBytes, viewPayload, type ArtifactReader, type PayloadView } from '@af/agent/claim-check';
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
/** The others would parse a whole document, only for it to be refused. */
const WORKBOOK_READERS = ['Excel workbook', 'Office file'];

/** It throws a `Refusal` for a file that cannot hold a table. */
export async function sourcesIn(
  file: ArtifactRecord,
  readers: readonly ArtifactReader[],
  signal: AbortSignal,
): Promise<Source[]> {
  const { kind, mediaType } = file.meta;
  const data = payloadBytes(file);
  const head = new TextDecoder().decode(data.subarray(0, HEAD_BYTES));
  if (!head.trim()) throw noRows();
  if (head.startsWith('%PDF-')) throw notATable('application/pdf', 'a PDF');
  if (/^PAR1\P{L}/u.test(head) && head.includes('\0')) {
    if (new TextDecoder().decode(data.subarray(-4)) !== 'PAR1') throw damaged('a Parquet file');
    return [{ format: 'Parquet' }];
  }
  if (isUtf16(data)) throw notUtf8();

  if (head.includes('\0')) {
    const view = await viewPayload(
      { data, mediaType: 'application/octet-stream' },
      { readers: readers.filter(({ format }) => WORKBOOK_READERS.includes(format)), signal },
    );
    if (view.problem) throw unreadableWorkbook(view.problem);
    if (view.format) return copiesOf(view.value(), view);
    throw kind === 'file/xlsx'
      ? damaged('an Excel workbook')
      : notATable(`${kind} ${mediaType}`, 'binary data');
  }

  if (/^\s*<[!?a-z]/i.test(head)) throw notATable(/<html/i.test(head) ? 'text/html' : mediaType, 'XML');
  if (!isUtf8(data)) throw notUtf8();
  if (/csv|tsv|tab-separated/.test(`${kind} ${mediaType}`)) return [{ format: 'CSV' }];
  if (/^\s*\{/.test(head)) return sourcesInJson(await viewPayload({ data, mediaType: 'application/json' }));
  if (/json/.test(`${kind} ${mediaType}`) || /^\s*\[\s*\{/.test(head)) return [{ format: 'JSON' }];
  return [{ format: 'CSV', mayBeProse: !looksLikeCsv(head) }];
}

/** By its byte order mark, or by the zeros between its first letters. */
function isUtf16(data: Uint8Array): boolean {
  return /^(fffe|feff|([2-7].00){4}|(00[2-7].){4})/.test(Buffer.from(data.subarray(0, 8)).toString('hex'));
}

/** SQL would read `{ "data": […] }` as a single row. */
function sourcesInJson(view: PayloadView): Source[] {
  const value = view.value();
  return isFields(value) && listsIn(value).length > 0 ? copiesOf(value, view) : [{ format: 'JSON' }];
}

function copiesOf(value: unknown, { notes }: PayloadView): Source[] {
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
