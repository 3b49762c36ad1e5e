import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { payloadText } from '@af/agent/claim-check';
import { ARTIFACT_LIMITS } from '@af/artifacts-core';
import { readCsv } from '@af/csv';
import { formatBytes } from '../output/format.js';

export interface Dataset {
  readonly name: string;
  readonly rows: readonly unknown[];
  /** Whatever the reader skipped, filled in or left undecided. */
  readonly notes: readonly string[];
}

const ADVICE: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path.',
  EISDIR: 'it is a folder. Name a JSON or CSV file.',
  EACCES: 'access was denied. Check its permissions.',
};

export async function readDataset(file: string): Promise<Dataset> {
  try {
    const max = ARTIFACT_LIMITS.maxBufferedBytes;
    if ((await stat(file)).size > max) throw new Error(`it is over ${formatBytes(max)}. Use a part of it.`);
    const text = payloadText(await readFile(file), 'text/plain');
    if (text === undefined) throw new Error('it is not UTF-8 text. Save it as JSON or CSV in UTF-8.');
    const table = isJson(file, text) ? { rows: parseJsonRows(text), notes: [] } : csvRows(text);
    return { name: basename(file), ...table };
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`cannot read ${file}: ${ADVICE[code] ?? message}`, { cause });
  }
}

function isJson(file: string, text: string): boolean {
  const extension = extname(file).toLowerCase();
  if (extension === '.csv' || extension === '.tsv') return false;
  return extension === '.json' || /^\s*[[{]/.test(text);
}

/** The rows travel as JSON, so a column with an integer past 2^53 is text. */
function csvRows(text: string): Omit<Dataset, 'name'> {
  const { columns, rows, notes } = readCsv(text);
  for (const { name, cells } of columns) {
    if (rows.some((row) => typeof row[name] === 'bigint'))
      rows.forEach((row, at) => (row[name] = cells[at]!));
  }
  return { rows, notes };
}

function parseJsonRows(text: string): unknown[] {
  const fix = 'Give one array of rows, such as [{"a":1},{"a":2}].';
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not valid JSON (${(cause as Error).message}). ${fix}`, { cause });
  }
  if (!Array.isArray(value)) throw new Error(`its JSON is not an array. ${fix}`);
  return value;
}
