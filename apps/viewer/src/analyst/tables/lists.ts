/** The lists of records in a view's value, and how SQL gets to read one. */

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

/** As CSV, a list gets the rules for amounts, dates and totals that a CSV file gets. A nested value stays JSON. */
export function csvOf({ records }: List): string {
  const names = new Set<string>();
  for (const record of records) for (const name of Object.keys(record)) names.add(name);
  const header = [...names];
  const rows = records.map((record) =>
    header.map((name) => (Object.hasOwn(record, name) ? record[name] : null)),
  );
  return ['sep=,', ...[header, ...rows].map((row) => row.map(cellOf).join())].join('\n');
}

function cellOf(value: unknown): string {
  const text = typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
