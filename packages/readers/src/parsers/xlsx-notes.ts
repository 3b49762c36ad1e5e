import { countOf } from './wording.js';
import { addressOf, type Position } from './xlsx-grid.js';

/** Where a workbook's value says less than its text, or other than a person would expect. */
const DOUBTS = {
  unreadable: { note: 'Cells that cannot be read are null', unit: 'cell' },
  error: { note: 'Errors such as #DIV/0! are null', unit: 'cell' },
  uncalculated: { note: 'Formulas with no saved result are null', unit: 'cell' },
  placeholder: {
    note: 'Every formula has the saved result 0, so they were probably never calculated',
    unit: 'cell',
  },
  hiddenRow: { note: 'Hidden rows are included, and marked only in the text', unit: 'row' },
  hiddenColumn: { note: 'Hidden columns are included, and marked only in the text', unit: 'column' },
  hidden: { note: 'Hidden cells are included, and marked only in the text', unit: 'cell' },
  struck: { note: 'Struck-out cells are included, and marked only in the text', unit: 'cell' },
  mergedNumber: { note: 'A number merged across rows is in the first row only', unit: 'range' },
  mixedUnits: { note: 'Numbers in one column have different units, shown only in the text', unit: 'column' },
  percentage: { note: 'Percentages are fractions, so 5% is 0.05', unit: 'cell' },
  rounded: {
    note: 'The text shows numbers rounded by their format, and a query gets them in full',
    unit: 'cell',
  },
  comment: { note: 'Comments are only in the text', unit: 'cell' },
  textBox: { note: 'Text boxes and check boxes are only in the text', unit: 'object' },
};

/** Only the first few notes are shown, so these come after the notes on the sheets, and the others before. */
const MINOR: readonly string[] = ['percentage', 'rounded', 'comment', 'textBox'] satisfies Doubt[];

export type Doubt = keyof typeof DOUBTS;
export type ReportDoubt = (doubt: Doubt, position: Position) => void;

/** Gathers the notes on a workbook, so that each is given once however many sheets it is true of. */
export class Notes {
  private readonly doubts = new Map<string, { count: number; readonly first: string }>();
  private readonly sheetsByNote = new Map<string, string[]>();

  addDoubt(doubt: Doubt, sheet: string, position: Position): void {
    const known = this.doubts.get(doubt);
    if (known) known.count++;
    else this.doubts.set(doubt, { count: 1, first: `${sheet}!${addressOf(position)}` });
  }

  withdraw(doubt: Doubt): void {
    this.doubts.delete(doubt);
  }

  addOnSheet(sheet: string, note: string): void {
    this.sheetsByNote.set(note, [...(this.sheetsByNote.get(note) ?? []), sheet]);
  }

  list(sheetCount: number): string[] {
    const onSheets = Array.from(this.sheetsByNote, ([note, sheets]) => {
      const names = sheets.map((name) => JSON.stringify(name)).join(', ');
      if (sheets.length === 1) return `Sheet ${names}: ${note}`;
      return sheets.length === sheetCount ? `Every sheet: ${note}` : `Sheets ${names}: ${note}`;
    });
    const onCells = (areMinor: boolean): string[] =>
      Object.entries(DOUBTS).flatMap(([doubt, { note, unit }]) => {
        const found = this.doubts.get(doubt);
        if (!found || MINOR.includes(doubt) !== areMinor) return [];
        return `${note} (${found.count > 1 ? `${countOf(found.count, unit)}, the first at ` : ''}${found.first}).`;
      });
    return [...onCells(false), ...onSheets, ...onCells(true)];
  }
}
