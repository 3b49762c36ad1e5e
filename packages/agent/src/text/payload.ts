/** The one place where a payload, as `get` returns it, becomes text or bytes. */
import { legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { isInstance } from '../base/realms.js';
import type { ArtifactRecord } from '@af/artifacts-core';

const TEXTUAL = /^text\/|[/+](?:x-)?(?:json|jsonl|ndjson|xml|yaml|toml|sql|javascript|csv)\s*(?:;|$)/i;
const INVALID_BYTES = 'Some bytes are not valid';

export interface DecodedText {
  readonly text: string;
  /** The name of the encoding, if some bytes were not valid in it. The text has U+FFFD in place of those bytes. */
  readonly invalidAs?: string;
}

export function isTextual(mediaType: string): boolean {
  return TEXTUAL.test(mediaType);
}

/** Text and bytes as they are, and any other value as its JSON. */
export function payloadBody(data: unknown): string | Uint8Array {
  return typeof data === 'string' || isInstance(data, Uint8Array) ? data : JSON.stringify(data);
}

/** Whether `body` is larger than `maxBytes`. A string is measured as UTF-8. */
export function isLarger(body: string | Uint8Array, maxBytes: number): boolean {
  if (body.length > maxBytes) return true;
  // One UTF-16 code unit takes at most three bytes in UTF-8.
  if (typeof body !== 'string' || 3 * body.length <= maxBytes) return false;
  const [encoder, buffer] = [new TextEncoder(), new Uint8Array(2 ** 16)];
  let bytes = 0;
  for (let at = 0; at < body.length;) {
    const { read, written } = encoder.encodeInto(body.slice(at), buffer);
    at += read;
    bytes += written;
  }
  return bytes > maxBytes;
}

/** A payload as a person would read it, or `undefined` if it is binary. Bytes are text if their media type says so. */
export function decodePayload(data: unknown, mediaType: string): DecodedText | undefined {
  const body = payloadBody(data);
  if (typeof body === 'string') return { text: body };
  return isTextual(mediaType) ? decodeText(body, mediaType) : undefined;
}

/**
 * Decodes by the byte order mark, else the media type's charset, else a page's `<meta charset>`, else as UTF-8. The
 * decoder is not Node's own, which on Node 20 reads windows-1252 as Latin-1.
 */
export function decodeText(bytes: Uint8Array, mediaType: string): DecodedText {
  const declared = {
    // With `xml` set, the sniffer does not look for a `<meta charset>` tag, which only HTML has.
    xml: !/^text\/html/i.test(mediaType),
    transportLayerEncodingLabel: /;\s*charset="?([\w.:-]{1,40})/i.exec(mediaType)?.[1],
    defaultEncoding: 'utf-8',
  };
  const encoding = sniffEncoding(bytes, declared).toLowerCase();
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    return { text: legacyHookDecode(bytes, encoding), invalidAs: encoding };
  }
}

/** The note for the model, if some bytes did not decode. */
export function notesOnDecoding({ invalidAs }: Pick<DecodedText, 'invalidAs'>): string[] {
  return invalidAs ? [`${INVALID_BYTES} ${invalidAs}, and are read as U+FFFD.`] : [];
}

export function isNoteOnDecoding(note: string): boolean {
  return note.startsWith(INVALID_BYTES);
}

/** A payload as text for a tool. `undefined` if it is binary, or if reading it as text would damage it. */
export function payloadText(data: unknown, mediaType: string): string | undefined {
  const decoded = decodePayload(data, mediaType);
  return decoded?.invalidAs ? undefined : decoded?.text;
}

/** Exactly the bytes that were stored. */
export function payloadBytes({ meta, data }: ArtifactRecord): Uint8Array {
  const body = payloadBody(data);
  if (typeof body !== 'string') return body;
  const bytes = new TextEncoder().encode(body);
  // A JSON payload can also parse to a string, as a stored `Date` does. It was stored with its quotes, so its stored
  // size differs from the size of the bare string.
  return bytes.length === meta.bytes ? bytes : new TextEncoder().encode(JSON.stringify(data));
}
