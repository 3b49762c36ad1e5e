export type BinaryPayload = Uint8Array | ArrayBuffer | Blob;

/** The built-in class of a value, also of one from another realm, where `instanceof` fails. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

/** Whether a store keeps this as bytes. A `Buffer` is a `Uint8Array`. */
export function isBinaryPayload(value: unknown): value is BinaryPayload {
  return typeof value === 'object' && ['Uint8Array', 'ArrayBuffer', 'Blob', 'File'].includes(classOf(value));
}

export function isBlob(value: BinaryPayload): value is Blob {
  return !('byteLength' in value);
}
