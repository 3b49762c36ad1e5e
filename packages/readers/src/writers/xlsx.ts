/** Writes a workbook of values. It has no formula, so text that starts with `=` stays text. */
import { promisify } from 'node:util';
import { setImmediate } from 'node:timers/promises';
import { zip, type AsyncZippable } from 'fflate';
import type { Sheet } from '@af/agent/claim-check';
import { lettersOf, MAX_COLUMNS, MAX_ROWS } from '../parsers/xlsx-grid.js';

const [MAX_CELL_CHARS, MAX_NAME_CHARS] = [32_767, 31];
const ROWS_PER_TURN = 2000;
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
/** A time with an offset stays text, since a cell cannot hold the offset. */
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)Z?)?$/;
const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
/** Before 1 March 1900, Excel and LibreOffice count days differently. */
const FIRST_DAY = 61;
const [DATE_STYLE, TIME_STYLE] = [1, 2];
const STYLES =
  `<styleSheet ${MAIN}><numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/>` +
  '<numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>' +
  '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>' +
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf/>' +
  '<xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="165" applyNumberFormat="1"/></cellXfs></styleSheet>';

type Cell = Sheet['records'][number][number];

export async function writeXlsx(sheets: readonly Sheet[]): Promise<Uint8Array> {
  checkNames(sheets);
  const paths = sheets.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const overrides = [
    ['workbook.xml', 'sheet.main'],
    ['styles.xml', 'styles'],
    ...paths.map((path) => [path, 'worksheet']),
  ];
  const parts: Record<string, string> = {
    '[Content_Types].xml':
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      overrides
        .map(([path, type]) => `<Override PartName="/xl/${path}" ContentType="${TYPE}.${type}+xml"/>`)
        .join('') +
      '</Types>',
    '_rels/.rels': relationships([['xl/workbook.xml', 'officeDocument']]),
    'xl/workbook.xml':
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>` +
      sheets
        .map(({ name }, at) => `<sheet name="${escape(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`)
        .join('') +
      '</sheets></workbook>',
    'xl/_rels/workbook.xml.rels': relationships([
      ...paths.map((path) => [path, 'worksheet']),
      ['styles.xml', 'styles'],
    ]),
    'xl/styles.xml': STYLES,
  };
  for (const [at, sheet] of sheets.entries()) parts[`xl/${paths[at]}`] = await worksheet(sheet);
  const head = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const files = Object.entries(parts).map(([path, xml]) => [path, Buffer.from(head + xml)] as const);
  return promisify<AsyncZippable, Uint8Array>(zip)(Object.fromEntries(files));
}

function checkNames(sheets: readonly Sheet[]): void {
  const taken = new Set<string>();
  for (const { name } of sheets) {
    if (
      !name ||
      name.length > MAX_NAME_CHARS ||
      /[\\/?*[\]:\p{Cc}]|^'|'$/u.test(name) ||
      taken.has(name.toLowerCase())
    ) {
      throw new Error(
        `A sheet cannot be called ${JSON.stringify(name.slice(0, 80))}. Give each its own name of 1 to ${MAX_NAME_CHARS} characters, without \\ / ? * [ ] : or quotes around it.`,
      );
    }
    taken.add(name.toLowerCase());
  }
}

function relationships(targets: readonly string[][]): string {
  const each = targets.map(
    ([path, type], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

async function worksheet({ records }: Sheet): Promise<string> {
  if (records.length > MAX_ROWS || records.some((record) => record.length > MAX_COLUMNS))
    throw new Error(
      `A sheet holds ${MAX_ROWS} rows of ${MAX_COLUMNS} columns. Split the rows, or save them as .csv.`,
    );
  const widths: number[] = [];
  const rows: string[] = [];
  for (const [at, record] of records.entries()) {
    if (at % ROWS_PER_TURN === 0) await setImmediate();
    const cells = record.map((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 8, Math.min(String(cell ?? '').length, 50));
      return cellXml(cell, `${lettersOf(column)}${at + 1}`);
    });
    rows.push(`<row r="${at + 1}">${cells.join('')}</row>`);
  }
  // A date in a column that is too narrow shows as ###.
  const columns = widths
    .map((width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width + 2}" customWidth="1"/>`)
    .join('');
  return `<worksheet ${MAIN}>${columns && `<cols>${columns}</cols>`}<sheetData>${rows.join('')}</sheetData></worksheet>`;
}

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return '';
  if (typeof cell === 'boolean') return `<c r="${address}" t="b"><v>${Number(cell)}</v></c>`;
  // A spreadsheet shows 15 digits, so a longer id is written as text.
  if (typeof cell === 'number' && !(Number.isSafeInteger(cell) && Math.abs(cell) >= 1e15))
    return `<c r="${address}"><v>${cell}</v></c>`;
  const text = String(cell);
  if (text.length > MAX_CELL_CHARS)
    throw new Error(
      `Cell ${address} has over ${MAX_CELL_CHARS} characters. Shorten it, or save the rows as .csv.`,
    );
  const [, day, time] = ISO_DATE.exec(text) ?? [];
  const date = day && new Date(`${day}T${time ?? '00:00'}Z`);
  // 30 February would roll over into March.
  const serial = date && date.toJSON()?.startsWith(day) ? (date.getTime() - DAY_ZERO) / DAY_MS : 0;
  if (serial >= FIRST_DAY)
    return `<c r="${address}" s="${time ? TIME_STYLE : DATE_STYLE}"><v>${serial}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${escape(text)}</t></is></c>`;
}

/** The format spells a character that XML cannot hold as `_x0001_`, and so the underscore of such a text too. */
function escape(text: string): string {
  return text
    .toWellFormed()
    .replace(
      // eslint-disable-next-line no-control-regex
      /[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-f]{4}_)/gi,
      (odd) => `_x${odd.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
