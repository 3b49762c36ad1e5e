import { payloadBytes, payloadText, viewPayload, type ArtifactReader } from '@af/agent/claim-check';
import { looksLikeCsv } from '@af/csv';
import { headersInJson, headersInWorkbook, listJson, type HeaderOf } from './column-order.js';
import { isFields, listsIn } from './lists.js';
import { notesOn } from './sheet-notes.js';
import { damaged, noRows, notATable, notUtf8, unreadableWorkbook } from './refusals.js';
import type { ArtifactRecord } from '@af/artifacts-core';

/** What SQL has to read for one of a file's tables. */
export interface Source {
  readonly format: 'CSV' | 'JSON' | 'Parquet';
  /** Of the sheet or the list. */
  readonly name?: string;
  /** Its rows as JSON, which keeps each cell's type. Absent where SQL reads the file as it is. */
  readonly copy?: string;
  readonly notes?: readonly string[];
  /** Nothing says that this text is a table, and it does not start like one. */
  readonly mayBeProse?: boolean;
}

const HEAD_LENGTH = 64_000;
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
  const signature = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');
  if (signature(data.subarray(0, 5)) === '%PDF-') throw notATable('pdf', 'a PDF');
  if (signature(data.subarray(0, 4)) === 'PAR1' && data.includes(0)) {
    if (signature(data.subarray(-4)) !== 'PAR1') throw damaged('a Parquet file');
    return [{ format: 'Parquet' }];
  }
  const text = payloadText(file.data, file.meta.mediaType.replace(/^[^;]*/, 'text/plain'));
  // A stray zero does not make a CSV file binary. UTF-16 with no byte order mark has one after each letter.
  if (text !== undefined && /^\0?([^\0]\0){4}/.test(text)) throw notUtf8();
  if (text !== undefined && (CSV_TYPES.test(types) || !text.includes('\0')))
    return sourcesInText(text, types);
  if (!data.subarray(0, HEAD_LENGTH).includes(0)) throw notUtf8();

  const view = await viewPayload(
    { data, mediaType: 'application/octet-stream' },
    { readers: readers.filter(({ format }) => WORKBOOK_READERS.includes(format)), signal },
  );
  if (view.problem) throw unreadableWorkbook(view.problem);
  if (view.format) return copiesOf(view.value(), view.notes, headersInWorkbook(view.text!));
  throw types.includes('xlsx') ? damaged('an Excel workbook') : notATable(types, 'binary data');
}

async function sourcesInText(text: string, types: string): Promise<Source[]> {
  const head = text.slice(0, HEAD_LENGTH);
  if (!head.trim()) throw noRows();
  if (MARKUP.test(head)) throw notATable(/<html|<table/i.test(head) ? 'html' : types, 'XML');
  if (CSV_TYPES.test(types)) return [{ format: 'CSV' }];
  if (JSON_RECORDS.test(head)) return [{ format: 'JSON' }];
  if (head.trimStart().startsWith('{')) {
    // SQL would read `{ "data": […] }` as a single row.
    const value = (await viewPayload({ data: text, mediaType: 'application/json' })).value();
    return isFields(value) && listsIn(value).length > 0
      ? copiesOf(value, [], headersInJson(text))
      : [{ format: 'JSON' }];
  }
  return [types.includes('json') ? { format: 'JSON' } : { format: 'CSV', mayBeProse: !looksLikeCsv(head) }];
}

function copiesOf(value: unknown, notes: readonly string[], headerOf: HeaderOf): Source[] {
  return listsIn(value)
    .filter(({ records }) => records.some((record) => Object.keys(record).length > 0))
    .map((list) => ({
      format: 'JSON',
      name: list.name,
      copy: listJson(list, headerOf),
      notes: notesOn(list.name, notes),
    }));
}
