import { writeJson } from '@af/artifacts-core/payload';
import { isError, isInstance, isPlainObject } from '../base/realms.js';
import { describeBinary, toBase64 } from './binary.js';

/** What the model would read of a result: the string itself, or its JSON. One odd value never costs the whole. */
export function resultText(result: unknown): string {
  if (typeof result === 'string') return result;
  return (
    writeJson(result, (value, { what }) => (what === 'a cycle' ? '[Circular]' : jsonStandIn(value))) ?? 'null'
  );
}

/** What stands for a value that JSON would lose. Any other comes back as it is. */
export function jsonStandIn(value: unknown): unknown {
  if (isPlainObject(value) || Array.isArray(value)) return value;
  if (typeof value === 'bigint' || isInstance(value, RegExp)) return value.toString();
  if (isInstance(value, Map)) return fromMap(value);
  if (isInstance(value, Set)) return [...value];
  if (isError(value)) return { ...value, name: value.name, message: value.message };
  if (isInstance(value, Date)) return value.toJSON();
  if (isInstance(value, Blob)) return describeBinary(value.type, value.size);
  if (isInstance(value, ArrayBuffer)) return toBase64(new Uint8Array(value));
  if (isInstance(value, Uint8Array)) return toBase64(value);
  if (ArrayBuffer.isView(value)) return Array.from(value as unknown as ArrayLike<unknown>);
  return value;
}

/** An object, unless keys that are objects, or that are spelled alike, would lose entries: then its pairs. */
function fromMap(map: Map<unknown, unknown>): unknown {
  const names = new Set([...map.keys()].filter((key) => Object(key) !== key).map(String));
  return names.size === map.size ? Object.fromEntries(map as Map<string, unknown>) : [...map];
}

/** What was thrown, as text. */
export function errorText(thrown: unknown): string {
  try {
    if (!isError(thrown)) return resultText(thrown);
    return resultText(thrown.message) || thrown.name;
  } catch {
    return 'What was thrown cannot be written as text.';
  }
}

/** The array or object that this text holds, if it is the JSON of one. */
export function parseStructure(text: string): object | undefined {
  const trimmed = text.trimStart();
  if (!trimmed.startsWith('[') && !trimmed.startsWith('{')) return undefined;
  try {
    return JSON.parse(trimmed) as object;
  } catch {
    return undefined;
  }
}
