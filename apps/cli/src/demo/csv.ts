import { readCsv } from '@af/csv';
import { clip } from '../output/format.js';

/** One object a row, keyed by the header. */
export function parseCsv(text: string): { rows: unknown[]; notes: string[] } {
  const table = readCsv(text);
  const notes = [...table.notes];
  const columns = table.columns.map(({ name, cells, numerals }) => {
    const rounded = numerals?.find((numeral) => numeral !== null && !isExact(numeral));
    if (rounded) {
      const cause = `${clip(rounded, 40)} is too long for an exact number.`;
      notes.push(`column "${clip(name, 40)}" is read as text: ${cause}`);
    }
    const numbers = rounded ? undefined : numerals?.map((numeral) => numeral && Number(numeral));
    return { name, values: numbers ?? cells };
  });
  const rows = Array.from({ length: table.rowCount }, (_, row) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[row]])),
  );
  return { rows, notes };
}

function isExact(numeral: string): boolean {
  return /[.e]/i.test(numeral) ? Number.isFinite(Number(numeral)) : Number.isSafeInteger(Number(numeral));
}
