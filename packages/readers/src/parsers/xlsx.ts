import { isLongInteger } from '@af/agent/internal/json';
import type { ArtifactView } from '@af/agent/claim-check';
import { readSheet, type Cell } from '@af/csv';
import readWorkbook from 'read-excel-file/node';
import { notesOnCells } from './xlsx-notes.js';
import { countOf, damaged, rowText } from './wording.js';

/** A spreadsheet shows this many digits, which hides the noise of binary fractions. */
const SHOWN_DIGITS = 15;
/** A time of day with no date is a fraction of the day from which a workbook counts. */
const DAY_ZERO = /^(1899-12-3[01]|1904-01-01)T/;

export async function parseXlsx(bytes: Uint8Array): Promise<ArtifactView> {
  const workbook = await readWorkbook(Buffer.from(bytes), { parseNumber }).catch((cause) => {
    throw damaged('Excel workbook', cause);
  });
  const sheets = workbook.map(({ sheet: name, data }) => {
    const cells = withIsoDates(data);
    return { name, cells, ...readSheet(cells) };
  });
  return {
    text: sheets.map(({ name, cells }) => [`# ${name}`, ...linesOf(cells)].join('\n')).join('\n\n'),
    value: Object.fromEntries(sheets.map(({ name, rows }) => [name, rows])),
    notes: [
      ...sheets.flatMap(({ name, notes }) => notes.map((note) => `Sheet ${JSON.stringify(name)}: ${note}`)),
      ...notesOnCells(bytes),
    ],
    outline: [
      countOf(sheets.length, 'sheet'),
      ...sheets.map(({ name, rows }) => `${name} (${countOf(rows.length, 'row')})`),
    ],
  };
}

function parseNumber(numeral: string): number | bigint {
  const number = Number(numeral);
  if (!Number.isInteger(number)) return Number(number.toPrecision(SHOWN_DIGITS));
  return isLongInteger(numeral) ? BigInt(numeral) : number;
}

/** A workbook has no time zones, so none is written. A column has times only if one of its dates does. */
function withIsoDates(rows: (Cell | Date)[][]): Cell[][] {
  const timedColumns = new Set<number>();
  for (const row of rows) {
    row.forEach((cell, column) => {
      if (cell instanceof Date && !isoOf(cell).endsWith('T00:00:00')) timedColumns.add(column);
    });
  }
  return rows.map((row) =>
    row.map((cell, column) => {
      if (!(cell instanceof Date)) return cell;
      return timedColumns.has(column) ? isoOf(cell).replace(DAY_ZERO, '') : isoOf(cell).replace(/T.*/, '');
    }),
  );
}

/** To the second. */
function isoOf(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000);
  return Number.isNaN(rounded.getTime()) ? '#NUM!' : rounded.toISOString().slice(0, -'.000Z'.length);
}

function linesOf(rows: readonly Cell[][]): string[] {
  return rows
    .map((row) => row.slice(0, row.findLastIndex((cell) => cell !== null) + 1))
    .filter((row) => row.length > 0)
    .map((row) => rowText(row.map((cell) => String(cell ?? ''))));
}
