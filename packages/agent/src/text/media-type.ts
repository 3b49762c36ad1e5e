import { isBinaryPayload, type BinaryPayload } from '@af/artifacts-core/payload';
import { lookup, mimes } from 'mrmime';
import { parseStructure } from './result-text.js';

/** Data formats that the common table lacks. */
const BY_EXTENSION = new Map([
  ['parquet', 'application/vnd.apache.parquet'],
  ['ndjson', 'application/x-ndjson'],
  ['jsonl', 'application/x-ndjson'],
  ['xlsx', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
]);

/** These come first where a type has several. */
const USUAL_EXTENSIONS = ['txt', 'html', 'md', 'xml', 'jpg', 'mp3', 'json'];

/** Every signature is within a file's first bytes. */
const SIGNATURE_BYTES = 512;

export function extensionOf(fileName: string): string | undefined {
  return /\.([a-z0-9]{1,16})$/i.exec(fileName)?.[1]?.toLowerCase();
}

/** A `Blob`'s own type, or the one that the bytes show. */
export async function binaryMediaType(binary: BinaryPayload): Promise<string> {
  if ('type' in binary && binary.type) return binary.type;
  const start = await new Blob([binary.slice(0, SIGNATURE_BYTES)]).arrayBuffer();
  const { filetypemime } = await import('magic-bytes.js');
  return filetypemime(new Uint8Array(start)).find(Boolean) ?? 'application/octet-stream';
}

/** By the extension, else by the payload. */
export async function fileMediaType(fileName: string, data: unknown): Promise<string> {
  const extension = extensionOf(fileName) ?? '';
  const known: unknown = BY_EXTENSION.get(extension) ?? lookup(extension);
  if (typeof known === 'string') return known;
  if (isBinaryPayload(data)) return binaryMediaType(data);
  return typeof data === 'string' && !parseStructure(data) ? 'text/plain' : 'application/json';
}

/** For a file of this type, since many programs go by its name. */
export function extensionFor(mediaType: string): string {
  const type = mediaType.split(';')[0]!.trim().toLowerCase();
  const known = [...USUAL_EXTENSIONS, ...BY_EXTENSION.keys(), ...Object.keys(mimes)];
  return known.find((extension) => (BY_EXTENSION.get(extension) ?? lookup(extension)) === type) ?? 'bin';
}
