import { strToU8, zipSync } from 'fflate';

const RELATIONSHIP = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** @param list Pairs of a type and a target. The ids are r0, r1 and so on. */
export const relationships = (list) =>
  `<Relationships>${list
    .map(
      ([type, target], at) =>
        `<Relationship Id="r${at}" Type="${RELATIONSHIP}/${type}" Target="${target}"${target.includes(':') ? ' TargetMode="External"' : ''}/>`,
    )
    .join('')}</Relationships>`;

/**
 * Writes a workbook from sheets by name. A sheet is its rows, or `{ rows, hiddenRows, before, after, state, type }`, where
 * `before` and `after` are XML around the cells. A cell is a string, a number, `null`, `[number, format]`, or
 * `{ attributes, xml }`. Style 1 is struck out. `parts` adds or replaces files of the zip.
 */
export function workbook(sheets, { properties = '', parts = {} } = {}) {
  const codes = [];
  function cellXml(cell, address) {
    if (cell === null) return '';
    const element = (attributes, xml) => `<c r="${address}" ${attributes}>${xml}</c>`;
    if (typeof cell === 'string') return element('t="inlineStr"', `<is><t>${escaped(cell)}</t></is>`);
    if (typeof cell === 'number') return element('', `<v>${cell}</v>`);
    if (!Array.isArray(cell)) return element(cell.attributes ?? '', cell.xml);
    if (!codes.includes(cell[1])) codes.push(cell[1]);
    return element(`s="${codes.indexOf(cell[1]) + 2}"`, `<v>${cell[0]}</v>`);
  }
  function sheetXml({ rows = [], hiddenRows = [], before = '', after = '' }) {
    const body = rows.map((row, at) => {
      const cells = row.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (at + 1)));
      return `<row r="${at + 1}" hidden="${hiddenRows.includes(at + 1)}">${cells.join('')}</row>`;
    });
    return `<worksheet>${before}<sheetData>${body.join('')}</sheetData>${after}</worksheet>`;
  }
  const tabs = Object.entries(sheets).map(([name, sheet], at) => ({
    name,
    path: `worksheets/sheet${at + 1}.xml`,
    ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
  }));
  const tabXml = ({ name, state = 'visible' }, at) =>
    `<sheet name="${name}" state="${state}" r:id="r${at}"/>`;
  const files = {
    ...Object.fromEntries(tabs.map((tab) => [`xl/${tab.path}`, sheetXml(tab)])),
    'xl/workbook.xml': `<workbook><sheets>${tabs.map(tabXml).join('')}</sheets>${properties}</workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...tabs.map(({ type = 'worksheet', path }) => [type, path]),
      ['styles', 'styles.xml'],
    ]),
    // A number is the id of a built-in format.
    'xl/styles.xml': `<styleSheet>
      <numFmts>${codes.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escaped(String(code))}"/>`).join('')}</numFmts>
      <fonts><font/><font><strike/></font></fonts>
      <cellXfs><xf/><xf fontId="1"/>${codes.map((code, at) => `<xf numFmtId="${typeof code === 'number' ? code : 164 + at}"/>`).join('')}</cellXfs>
    </styleSheet>`,
    ...parts,
  };
  const present = Object.entries(files).filter(([, xml]) => xml !== undefined);
  return zipSync(Object.fromEntries(present.map(([path, xml]) => [path, strToU8(xml)])));
}
