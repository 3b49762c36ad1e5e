/** The forms in which a file's bytes reach the code, and so come back as an argument. */
import { isRecord } from '../../base/checks.js';
import { BYTES_KEY } from '../../runner/runner.js';
import { fromBase64 } from '../../text/binary.js';

const DATA_URL = /^data:[^,]{0,200};base64,/i;
// eslint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0e-\x1a]/;

/** The bytes of an argument that was a `Uint8Array` in the code. */
export function bytesGiven(value: unknown): Uint8Array | undefined {
  const base64 = isRecord(value) && value[BYTES_KEY];
  return typeof base64 === 'string' ? fromBase64(base64) : undefined;
}

/** The bytes of a list of numbers, or of the JSON of a `Buffer`. */
export function bytesListed(value: unknown): Uint8Array | undefined {
  const list = isRecord(value) && value.type === 'Buffer' ? value.data : value;
  const isByte = (item: unknown): boolean => typeof item === 'number' && item === (item & 0xff);
  return Array.isArray(list) && list.length > 0 && list.every(isByte) ? Uint8Array.from(list) : undefined;
}

/** The bytes that a string may spell: as base64 in either alphabet, as a data URL, or as `atob` gives them. */
export function bytesSpelled(text: string): Uint8Array | undefined {
  if (CONTROL.test(text) && !/[\u0100-\uffff]/.test(text))
    return Uint8Array.from(text, (character) => character.charCodeAt(0));
  const base64 = text.trim().replace(DATA_URL, '');
  if (/[^\w+/=\r\n-]/.test(base64)) return undefined;
  try {
    return fromBase64(base64.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return undefined;
  }
}

/** Whether bytes are UTF-8 with no control characters. */
export function isPlainText(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  return !text.includes('\ufffd') && !CONTROL.test(text);
}
