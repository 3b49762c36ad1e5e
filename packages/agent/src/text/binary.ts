import type { BinaryPayload } from '@af/artifacts-core/payload';

export function sizeOf(binary: BinaryPayload): number {
  return 'byteLength' in binary ? binary.byteLength : binary.size;
}

export async function bytesOf(binary: BinaryPayload): Promise<Uint8Array> {
  if (!('byteLength' in binary)) return new Uint8Array(await binary.arrayBuffer());
  if (!ArrayBuffer.isView(binary)) return new Uint8Array(binary);
  return new Uint8Array(binary.buffer, binary.byteOffset, binary.byteLength);
}

export function describeBinary(mediaType: string, bytes: number): string {
  return `[binary: ${mediaType || 'unknown type'}, ${bytes} bytes]`;
}

export function toBase64(bytes: Uint8Array): string {
  const CHUNK = 0x2000;
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

export function fromBase64(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
