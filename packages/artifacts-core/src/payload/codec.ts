import { ArtifactIntegrityError, InvalidArtifactError } from '../errors.js';
import { ARTIFACT_LIMITS } from '../limits.js';
import { sha256Hex } from '../sha256.js';
import { isBinaryPayload, isBlob } from './binary.js';
import { writeJson, type JsonRepair } from './json.js';
import type { ArtifactMeta } from '../port.js';

export const PAYLOAD_SHAPES = ['text', 'json', 'binary'] as const;

/** What `get` turns the bytes back into. */
export type PayloadShape = (typeof PAYLOAD_SHAPES)[number];

export interface EncodedPayload {
  readonly shape: PayloadShape;
  readonly size: number;
  /** A private copy. A `Blob` cannot change, so it may be read later. */
  readonly content: Uint8Array | Blob;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function encodePayload(data: unknown): EncodedPayload {
  if (isBinaryPayload(data)) {
    const size = checkSize(isBlob(data) ? data.size : data.byteLength);
    const content = isBlob(data) ? data : new Uint8Array(ArrayBuffer.isView(data) ? data : data.slice(0));
    return { shape: 'binary', size, content };
  }
  const text = typeof data === 'string' ? data : toJson(data);
  checkSize(text.length);
  const content = encoder.encode(text);
  return { shape: typeof data === 'string' ? 'text' : 'json', size: checkSize(content.length), content };
}

export async function payloadBytes({ content }: EncodedPayload): Promise<Uint8Array> {
  return isBlob(content) ? new Uint8Array(await content.arrayBuffer()) : content;
}

export async function digestOf(bytes: Uint8Array): Promise<string> {
  return `sha-256:${await sha256Hex(bytes)}`;
}

export async function decodePayload(
  bytes: Uint8Array,
  shape: PayloadShape,
  meta: ArtifactMeta,
): Promise<unknown> {
  const isIntact = bytes.length === meta.bytes && (!meta.digest || meta.digest === (await digestOf(bytes)));
  if (!isIntact) throw new ArtifactIntegrityError(meta.ref);
  if (shape === 'binary') {
    // Never a Buffer, and never a window on a pool that holds other data.
    return bytes.length === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
  }
  const text = decoder.decode(bytes);
  try {
    return shape === 'json' ? JSON.parse(text) : text;
  } catch {
    throw new ArtifactIntegrityError(meta.ref);
  }
}

function checkSize(size: number): number {
  const max = ARTIFACT_LIMITS.maxBufferedBytes;
  if (size <= max) return size;
  throw new InvalidArtifactError(`put refused: data is over ${max} bytes. Split it, or use putStream.`);
}

const FIXES: Record<string, string> = {
  'a BigInt': 'Convert it to a string',
  'a Map': 'Convert it to an object',
  'a Set': 'Convert it to an array',
  'a Uint8Array': 'Store the bytes as an artifact of their own',
  'a cycle': 'Remove the circular reference',
};

const refuse: JsonRepair = (_value, { what, path }) => {
  const fix = FIXES[what] ?? 'Replace it with a value that JSON can hold';
  throw new InvalidArtifactError(`put refused: data${path()} is ${what}. ${fix}.`);
};

function toJson(data: unknown): string {
  try {
    return writeJson(data, refuse);
  } catch (cause) {
    if (cause instanceof InvalidArtifactError) throw cause;
    const fix =
      cause instanceof RangeError
        ? 'is too large or too deeply nested for JSON. Split it'
        : "has a getter or toJSON that threw. See this error's cause";
    throw new InvalidArtifactError(`put refused: data ${fix}.`, { cause });
  }
}
