/** The lists of records in a view's value. */

type Fields = Readonly<Record<string, unknown>>;

export interface List {
  /** The keys that lead to it, with dots between them. In a workbook, that is the sheet's name. */
  readonly name: string;
  readonly records: readonly Fields[];
}

const MAX_DEPTH = 4;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Empty lists too. */
export function listsIn(value: unknown, path: readonly string[] = []): List[] {
  if (Array.isArray(value)) return value.every(isFields) ? [{ name: path.join('.'), records: value }] : [];
  if (!isFields(value) || path.length === MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([key, part]) => listsIn(part, [...path, key]));
}
