import { Shape } from './shape.js';

const MIN_KEYS = 8;
/** An object whose values are not objects is treated as one record with named fields, up to this many keys. */
const MAX_COLUMNS = 100;
const COUNTS = [
  'count',
  'nulls',
  'booleans',
  'numbers',
  'longIntegers',
  'strings',
  'arrays',
  'objects',
] as const;

/**
 * Detects an object that is used as a map: its keys are data, such as ids, rather than field names. Returns the merged
 * shape of its values, or `undefined` for an ordinary record.
 */
export function keyedValues(shape: Shape): Shape | undefined {
  const values = [...shape.fields.values(), ...(shape.rest ? [shape.rest] : [])];
  if (values.length < MIN_KEYS) return undefined;
  const all = merged(values);
  const nonNullCount = all.count - all.nulls;
  const allKeysHaveDigits = values.every(({ key }) => /\d/.test(key));
  if (all.objects === nonNullCount && nonNullCount > 0) {
    const fieldCount = values.reduce((sum, { fields }) => sum + fields.size, 0);
    const shareMostFields = fieldCount >= (values.length * all.fields.size) / 2;
    return shareMostFields || allKeysHaveDigits || shape.rest ? all : undefined;
  }
  const isOneType = [all.arrays, all.strings, all.booleans, all.numbers + all.longIntegers].includes(
    nonNullCount,
  );
  // A key that occurs in every one of several objects is a column name, not an id.
  const keysRepeat = shape.objects > 1 && values[0]!.count === shape.objects;
  return isOneType && !keysRepeat && values.length > MAX_COLUMNS ? all : undefined;
}

function merged(shapes: readonly Shape[]): Shape {
  const all = new Shape(shapes[0]!.key);
  const fields = new Map<string, Shape[]>();
  for (const shape of shapes) {
    for (const count of COUNTS) all[count] += shape[count];
    for (const sample of shape.samples) all.addSample(sample);
    all.literal ??= shape.literal;
    for (const [key, field] of shape.fields) fields.set(key, [...(fields.get(key) ?? []), field]);
  }
  for (const [key, alike] of fields) all.fields.set(key, merged(alike));
  for (const part of ['items', 'inner', 'rest'] as const) {
    const parts = shapes.flatMap((shape) => shape[part] ?? []);
    if (parts.length > 0) all[part] = merged(parts);
  }
  return all;
}
