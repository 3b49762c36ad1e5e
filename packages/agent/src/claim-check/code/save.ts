import { refusalFor } from '@af/artifacts-core';
import { isRecord } from '../../base/checks.js';
import { writeCsv } from '../../text/csv.js';
import { shorten } from '../../text/cut.js';
import { filePutInput } from '../../text/file.js';
import { extensionOf, fileMediaType } from '../../text/media-type.js';
import { isTextual } from '../../text/payload.js';
import { anyOf, plural } from '../../text/words.js';
import { putWithParents } from '../scoped/parents.js';
import { artifactsFor, type CallIdentity } from '../scoped/put.js';
import { bytesGiven, bytesListed, bytesSpelled } from './file-data.js';
import { textValue, type CodeInputs, type CodeValue } from './inputs.js';
import type { Sheet } from '../../views/reader.js';
import type { ScopedStore } from '../scoped/context.js';

const TEXT_FORMATS = ['csv', 'tsv', 'json', 'ndjson', 'jsonl'];

interface Content {
  readonly data: string | Uint8Array;
  /** How it differs from the value, as a sentence. */
  readonly remark?: string;
}

/** `save` in the code: stores a file, and gives its ref. */
export async function save(
  scoped: ScopedStore,
  call: CallIdentity,
  inputs: CodeInputs,
  [value, name]: readonly unknown[],
): Promise<CodeValue> {
  if (value === undefined || value === null || typeof name !== 'string' || !name || /[\r\n]/.test(name))
    throw new Error("save takes a value and then a file's name: save(rows, 'sales.csv').");
  const { data, remark } = await contentOf(value, name, scoped);
  const put = await filePutInput({ name, data });
  const parents = Object.values(inputs.used);
  const { ref } = await putWithParents(artifactsFor(scoped, call), put, parents, scoped.signal).catch(
    (cause: unknown) => {
      const why = refusalFor(cause).reason === 'invalid-input' ? 'it is too large' : 'the store failed';
      throw new Error(`${put.label} was not saved: ${why}.`, { cause });
    },
  );
  const advice = !isTextual(put.mediaType) && 'For an argument that takes base64, put #base64 after the ref.';
  inputs.saved.push([`Saved ${put.label} as ${ref}.`, remark, advice].filter(Boolean).join(' '));
  return textValue(ref);
}

async function contentOf(value: unknown, name: string, { readers }: ScopedStore): Promise<Content> {
  const extension = extensionOf(name) ?? 'json';
  const writers = readers.flatMap(({ writer }) => writer ?? []);
  const writer = writers.find((each) => each.extension === extension);
  const isBinary = !isTextual(await fileMediaType(name, ''));
  const bytes =
    bytesGiven(value) ??
    (isBinary ? (typeof value === 'string' ? bytesSpelled(value) : bytesListed(value)) : undefined);
  if (bytes) return { data: bytes };
  if (writer) return { data: await writer.write(sheetsOf(value)) };
  if (typeof value === 'string') return { data: value };

  if (extension === 'json') return { data: JSON.stringify(value) };
  if (!TEXT_FORMATS.includes(extension)) {
    const known = [...TEXT_FORMATS, ...writers.map((each) => each.extension)].map((each) => `.${each}`);
    throw new Error(
      `save cannot write .${extension} from data. Give it text or bytes, or use ${anyOf(known)}.`,
    );
  }
  if (!Array.isArray(value)) throw notRows(value);
  if (extension.includes('json')) return { data: value.map((row) => `${JSON.stringify(row)}\n`).join('') };
  const { text, guarded } = writeCsv(recordsOf(value), extension === 'csv' ? ',' : '\t');
  const remark = `An apostrophe was put before ${plural(guarded, 'cell')} that a spreadsheet would run as a formula.`;
  return { data: text, ...(guarded > 0 && { remark }) };
}

/** Rows, or an object that has rows for each sheet's name. */
function sheetsOf(value: unknown): Sheet[] {
  const named = Object.entries(isRecord(value) && !Array.isArray(value) ? value : { Sheet1: value });
  if (named.length === 0) throw notRows(value);
  return named.map(([name, rows]) => {
    if (!Array.isArray(rows)) throw notRows(value);
    return { name, records: recordsOf(rows) };
  });
}

/** Objects get a header of all their keys. Arrays are records already, and any other value is a record of one cell. */
function recordsOf(rows: readonly unknown[]): Sheet['records'] {
  const objects = rows.filter(isRecord);
  if (objects.length === 0) return rows.map((row) => (Array.isArray(row) ? row : [row]).map(cellOf));
  const odd = rows.findIndex((row) => !isRecord(row));
  if (odd >= 0) throw new Error(`save needs rows of one kind, but the one at index ${odd} is not an object.`);
  const names = new Set<string>();
  for (const row of objects) for (const key of Object.keys(row)) names.add(key);
  const header = [...names];
  return [
    header,
    ...objects.map((row) => header.map((key) => (Object.hasOwn(row, key) ? cellOf(row[key]) : null))),
  ];
}

function cellOf(value: unknown): Sheet['records'][number][number] {
  return typeof value === 'object' && value !== null
    ? JSON.stringify(value)
    : (value as string | number | boolean | null);
}

function notRows(value: unknown): Error {
  const given = shorten(JSON.stringify(value), 80);
  return new Error(`For this format, save needs an array of rows, such as [{ a: 1 }]. It got ${given}`);
}
