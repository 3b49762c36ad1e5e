import { clip } from '../output/format.js';

export interface Column {
  readonly name: string;
  /** Without the nulls and the gaps. */
  readonly values: unknown[];
}

export type ColumnProfile = { name: string; missing: number } & (
  | { type: 'number'; min: number; mean: number; max: number }
  | { type: 'text' | 'boolean' | 'nested' | 'mixed'; distinct: number; top: string; topCount: number }
  | { type: 'empty' }
);

const MAX_LABEL_CHARS = 40;
const TYPES: Partial<Record<string, 'text' | 'boolean' | 'nested'>> = {
  string: 'text',
  boolean: 'boolean',
  object: 'nested',
};

/** An object's keys are columns, and so are an array's positions. Anything else is in the column `value`. */
export function columnsOf(rows: readonly unknown[]): Column[] {
  const columns = new Map<string, Column>();
  for (const row of rows) {
    const cells: [string, unknown][] = typeof row === 'object' ? Object.entries(row ?? {}) : [['value', row]];
    for (const [name, value] of cells) {
      const column = columns.get(name) ?? { name, values: [] };
      columns.set(name, column);
      if (value !== null) column.values.push(value);
    }
  }
  return [...columns.values()];
}

export function profileColumn({ name, values }: Column, rowCount: number): ColumnProfile {
  const common = { name: label(name), missing: rowCount - values.length };
  if (values.length === 0) return { ...common, type: 'empty' };
  if (allNumbers(values)) {
    const { min, max } = extent(values);
    const sum = values.reduce((total, value) => total + value, 0);
    const mean = Number.isFinite(sum)
      ? sum / values.length
      : values.reduce((total, value) => total + value / values.length, 0);
    return { ...common, type: 'number', min: round(min), mean: round(mean), max: round(max) };
  }
  const counts = countValues(values);
  const [top, topCount] = counts[0] ?? ['', 0];
  const first = typeof values[0];
  const type = (values.every((value) => typeof value === first) && TYPES[first]) || 'mixed';
  return { ...common, type, distinct: counts.length, top: label(top), topCount };
}

export function allNumbers(values: readonly unknown[]): values is number[] {
  return values.length > 0 && values.every((value) => typeof value === 'number');
}

export function extent(values: readonly number[]): { min: number; max: number } {
  return { min: values.reduce((a, b) => Math.min(a, b)), max: values.reduce((a, b) => Math.max(a, b)) };
}

/** Each distinct value's text and count, commonest first. */
export function countValues(values: readonly unknown[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const value of values) {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** A name or value, short enough for the model to read whatever the file holds. */
export function label(text: string): string {
  return clip(text, MAX_LABEL_CHARS)
    .replace(/\p{Cc}/gu, ' ')
    .toWellFormed();
}

/** To two decimals, or four significant digits if that keeps more. */
function round(value: number): number {
  return Number(Math.abs(value) >= 10 ? value.toFixed(2) : value.toPrecision(4));
}
