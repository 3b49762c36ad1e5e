/** What a spreadsheet would run as a formula. A lone sign, or one before a plain number, is harmless. */
const FORMULA = /^(?![+-][\d.,]*$)\s*[=+\-@]/;

export interface WrittenCsv {
  readonly text: string;
  /** How many cells got an apostrophe in front, to keep them text. */
  readonly guarded: number;
}

/** Writes records as RFC 4180 does, but with line feeds. `null` is an empty cell. */
export function writeCsv(
  records: readonly (readonly (string | number | boolean | null)[])[],
  delimiter: ',' | '\t',
): WrittenCsv {
  let guarded = 0;
  const lines = records.map((record) =>
    record.map((cell) => {
      if (typeof cell !== 'string') return String(cell ?? '');
      const isFormula = FORMULA.test(cell);
      if (isFormula) guarded++;
      const text = isFormula ? `'${cell}` : cell;
      // A spreadsheet in another locale splits at a semicolon, and could find a formula after it.
      return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    }),
  );
  return { text: lines.map((cells) => `${cells.join(delimiter)}\n`).join(''), guarded };
}
