import type { ArtifactView } from '@af/agent/claim-check';
import { readSheet } from '@af/csv';
import { countOf, damaged, rowText } from './wording.js';
import { addAttachments } from './xlsx-attachments.js';
import type { Grid } from './xlsx-grid.js';
import { Notes, type ReportDoubt } from './xlsx-notes.js';
import { Parts, succeeds } from './xlsx-parts.js';
import { SheetReader } from './xlsx-sheet.js';
import { hidden } from './xlsx-strings.js';
import { readWorkbook, type Tab, type Workbook } from './xlsx-workbook.js';

interface Sheet {
  readonly name: string;
  readonly text: string;
  readonly outline: string;
  /** Absent for a chart on its own tab. `null` for a sheet that cannot be read, so that no query takes it as empty. */
  readonly rows: readonly unknown[] | null | undefined;
  readonly units: readonly string[];
  readonly hasCalculated: boolean;
}

const CURRENCY = /\p{Sc}|^[A-Z]{3}$/u;
const STALE =
  'The workbook was set to be calculated later, so the saved results of its formulas may be out of date.';

export function parseXlsx(bytes: Uint8Array): ArtifactView {
  const { parts, workbook } = open(bytes);
  const notes = new Notes();
  const sheets = workbook.tabs.map((tab) => readTab(parts, workbook, tab, notes));
  if (sheets.every(({ rows }) => rows === null)) throw damaged('Excel workbook', 'no sheet can be read');
  const hasResults = sheets.some(({ hasCalculated }) => hasCalculated);
  if (!workbook.asksToCalculate || hasResults) notes.withdraw('placeholder');
  const mayBeStale = hasResults && (workbook.asksToCalculate || workbook.isManual);
  const tables = sheets.filter(({ rows }) => rows !== undefined);
  return {
    text: sheets.map(({ text }) => text).join('\n\n'),
    value: Object.fromEntries(tables.map(({ name, rows }) => [name, rows])),
    notes: [
      ...(mayBeStale ? [STALE] : []),
      ...notesOnFormats(workbook, sheets),
      ...notes.list(tables.length),
    ],
    outline: [countOf(sheets.length, 'sheet'), ...sheets.map(({ outline }) => outline)],
  };
}

function open(bytes: Uint8Array): { parts: Parts; workbook: Workbook } {
  try {
    const parts = new Parts(bytes);
    return { parts, workbook: readWorkbook(parts) };
  } catch (cause) {
    throw damaged('Excel workbook', cause);
  }
}

function readTab(parts: Parts, workbook: Workbook, { name, isHidden, part }: Tab, notes: Notes): Sheet {
  const report: ReportDoubt = (doubt, position) => notes.addDoubt(doubt, name, position);
  const reader = new SheetReader(workbook, report);
  const path = part?.target ?? '';
  const isWhole = succeeds(() => parts.visit(path, reader));
  reader.finish();
  const { grid, units, hasCalculated } = reader;
  const hasAllAttachments = !part || addAttachments(parts, path, reader, report);

  const lines = [`# ${name}${isHidden ? ' [hidden sheet]' : ''}`, ...linesOf(grid)];
  const markDamage = (problem: string): void => {
    lines.push(`[${problem}]`);
    notes.addOnSheet(name, `${problem}.`);
  };
  if (!hasAllAttachments) markDamage('some comments or drawings are damaged and cannot be read');
  let rows: Sheet['rows'];
  let size: string;
  if (part?.type === 'chartsheet') size = 'chart';
  else if (!isWhole && grid.rows.length === 0) {
    markDamage('the sheet is damaged and cannot be read');
    rows = null;
    size = 'unreadable';
  } else {
    if (!isWhole) markDamage(`the sheet is damaged, and nothing after row ${grid.rows.length} can be read`);
    if (isHidden && grid.rows.length > 0) notes.addOnSheet(name, 'hidden in the workbook, and included.');
    const table = readSheet(Array.from(grid.rows, (row) => row?.values ?? []));
    for (const note of table.notes) notes.addOnSheet(name, note);
    rows = table.rows;
    size = countOf(rows.length, 'row');
  }
  const outline = `${name} (${isHidden ? 'hidden, ' : ''}${size})`;
  return { name, text: lines.join('\n'), outline, rows, units: [...units], hasCalculated };
}

function* linesOf(grid: Grid): Generator<string> {
  const end = [...grid.objects.keys()].reduce((max, row) => Math.max(max, row + 1), grid.rows.length);
  for (let row = 0; row < end; row++) {
    const texts = grid.rows[row]?.values.map((_, column) => {
      const text = grid.textAt({ row, column });
      return text && grid.hiddenColumns.has(column) ? hidden(text) : text;
    });
    if (texts) yield (grid.hiddenRows.has(row) ? '[hidden row] ' : '') + rowText(texts);
    for (const object of grid.objects.get(row) ?? []) yield rowText([object]);
  }
}

function notesOnFormats({ hasDamagedStyles }: Workbook, sheets: readonly Sheet[]): string[] {
  if (hasDamagedStyles) return ['The number formats are damaged, so a date may be read as a number of days.'];
  const currencies = [...new Set(sheets.flatMap(({ units }) => units))].filter((unit) => CURRENCY.test(unit));
  return currencies.length > 1
    ? [`Amounts are in several currencies (${currencies.join(', ')}), shown only in the text.`]
    : [];
}
