/** A deep copy of plain data. Unlike `structuredClone`, it shares the strings, so their length costs nothing. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  const copy = { ...value };
  for (const key in value) {
    const part = value[key];
    if (typeof part === 'object') copy[key] = copyJson(part);
  }
  return copy;
}
