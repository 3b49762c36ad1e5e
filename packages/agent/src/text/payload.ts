/** The one place where a payload, as `get` returns it, becomes text or bytes. */
import { isError, isInstance } from '../base/realms.js';
import type { ArtifactRecord } from '@af/artifacts-core';

const TEXTUAL = /^text\/|[/+](?:x-)?(?:json|jsonl|ndjson|xml|yaml|toml|sql|javascript|csv)\s*(?:;|$)/i;

export interface DecodedText {
  readonly text: string;
  /** Present if some bytes were not valid in this encoding, and are read as U+FFFD. */
  readonly invalidAs?: string;
}

export function isTextual(mediaType: string): boolean {
  return TEXTUAL.test(mediaType);
}

/** Text and bytes as they are, and any other value as its JSON. */
export function payloadBody(data: unknown): string | Uint8Array {
  return typeof data === 'string' || isInstance(data, Uint8Array) ? data : JSON.stringify(data);
}

/** A payload as a person would read it, or `undefined` if it is binary. Bytes are text if their media type says so. */
export function decodePayload(data: unknown, mediaType: string): DecodedText | undefined {
  const body = payloadBody(data);
  if (typeof body === 'string') return { text: body };
  if (!isTextual(mediaType)) return undefined;
  const encoding = encodingOf(body, mediaType);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(body) };
  } catch (error) {
    // A RangeError means that the declared charset is unknown.
    const lenient = new TextDecoder(isError(error) && error.name === 'RangeError' ? 'utf-8' : encoding);
    return { text: lenient.decode(body), invalidAs: encoding };
  }
}

/** A payload as text for a tool. `undefined` if it is binary, or if reading it as text would damage it. */
export function payloadText(data: unknown, mediaType: string): string | undefined {
  const decoded = decodePayload(data, mediaType);
  return decoded?.invalidAs ? undefined : decoded?.text;
}

/** What the bytes or their media type declare. Nothing is guessed. */
function encodingOf([first, second, third]: Uint8Array, mediaType: string): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  return /;\s*charset="?([\w.:-]{1,40})/i.exec(mediaType)?.[1] ?? 'utf-8';
}

/** Exactly the bytes that were stored. */
export function payloadBytes({ meta, data }: ArtifactRecord): Uint8Array {
  const body = payloadBody(data);
  if (typeof body !== 'string') return body;
  const bytes = new TextEncoder().encode(body);
  // JSON can be a string too, as a stored `Date` is. Its quotes then show in the size.
  return bytes.length === meta.bytes ? bytes : new TextEncoder().encode(JSON.stringify(data));
}
