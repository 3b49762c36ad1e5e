import { isInstance, isPlainObject } from '../base/realms.js';
import { placedResultKind } from './ticket.js';
import type { ScopedStore } from './scoped/context.js';
import type { CallIdentity } from './scoped/put.js';

/** A shorter object of small numbers may well be a tool's own, such as counts by hour. */
const SURELY_BYTES = 400;

/**
 * Undoes what JSON does to a binary result. A `Buffer` says what it was. A `Uint8Array` becomes `{ "0": 137, … }`, and a
 * `Blob` or an `ArrayBuffer` becomes `{}`, which a tool could also have returned. So the store decides those.
 */
export async function revive(scoped: ScopedStore, call: CallIdentity, result: unknown): Promise<unknown> {
  if (!isPlainObject(result)) return result;
  const { type, data, ...others } = result;
  const isBuffer = type === 'Buffer' && Object.keys(others).length === 0;
  if (isBuffer && Array.isArray(data) && data.every(isByte)) return Uint8Array.from(data);
  const values = Object.values(result);
  if (!values.every((value, index) => isByte(value) && index in result)) return result;

  const { store, scope, signal, earlier } = scoped;
  const stored = (await earlier?.of(scoped, call, placedResultKind(call.name)).catch(() => [])) ?? [];
  const binaries = stored.filter(({ mediaType }) => mediaType !== 'application/json');
  if (values.length > 0) {
    const isStored = binaries.some(({ bytes }) => bytes === values.length);
    const isBytes = isStored || (stored.length === 0 && values.length >= SURELY_BYTES);
    return isBytes ? Uint8Array.from(values as number[]) : result;
  }

  // With no bytes to compare, only an id that names one artifact says which it was.
  const [only, another] = stored;
  const record =
    only &&
    !another &&
    binaries.includes(only) &&
    (await store.get(scope, only.ref, { signal }).catch(() => null));
  if (!record || !isInstance(record.data, Uint8Array)) return result;
  return new Blob([record.data], { type: record.meta.mediaType });
}

function isByte(value: unknown): value is number {
  return typeof value === 'number' && value === (value & 0xff);
}
