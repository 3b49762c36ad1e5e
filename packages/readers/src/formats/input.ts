import type { ReaderInput } from '@af/agent/claim-check';
import { decodeText, notesOnDecoding } from '@af/agent/internal';

/** Types that say nothing certain. Windows calls any CSV file `application/vnd.ms-excel`. */
const VAGUE_TYPES = new Set([
  'text/plain',
  'application/octet-stream',
  'binary/octet-stream',
  'application/zip',
  'application/x-zip-compressed',
  'application/vnd.ms-excel',
  'application/msword',
  'application/x-cfb',
]);
const HEAD_LENGTH = 2048;
/** Control characters that no text has, not even a terminal's. */
// eslint-disable-next-line no-control-regex
const BINARY = /[\0-\x06\x10-\x19]/;

/** Without its parameters. */
export function typeOf({ mediaType }: ReaderInput): string {
  return mediaType.replace(/;.*/s, '').trim().toLowerCase();
}

/** Whether only the content can tell the format. */
export function isVague(input: ReaderInput): boolean {
  return VAGUE_TYPES.has(typeOf(input));
}

/** The same memory, with Node's methods for searching it. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The start of the text, which is cheap to get. It is empty for a binary payload. */
export function headOf({ text, bytes }: ReaderInput): string {
  const head = textOf({ text: text?.slice(0, HEAD_LENGTH), bytes: bytes?.subarray(0, HEAD_LENGTH) }).text;
  return BINARY.test(head) ? '' : head;
}

/** Bytes of a vague type are read as those of a text file are. */
export function textOf({ text, bytes, mediaType = '' }: Partial<ReaderInput>): {
  text: string;
  notes: string[];
} {
  if (text !== undefined || !bytes) return { text: text ?? '', notes: [] };
  const decoded = decodeText(bytes, mediaType);
  return { text: decoded.text, notes: notesOnDecoding(decoded) };
}
