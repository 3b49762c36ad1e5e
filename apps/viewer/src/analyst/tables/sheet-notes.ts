/** How the workbook reader says which sheets a note is on. It writes each name as a JSON string. */
const ON_SHEETS = /^(?:Every sheet|Sheets? ((?:"(?:[^"\\]|\\.)*"(?:, )?)+)): /;

/** A workbook's notes, without those on its other sheets. SQL's own doubts replace those on a column. */
export function notesOn(sheet: string, notes: readonly string[]): string[] {
  return notes
    .flatMap((note) => {
      const [prefix = '', names] = ON_SHEETS.exec(note) ?? [];
      const applies = names === undefined || (JSON.parse(`[${names}]`) as string[]).includes(sheet);
      return applies ? note.slice(prefix.length) : [];
    })
    .filter((note) => !note.startsWith('column "'));
}
