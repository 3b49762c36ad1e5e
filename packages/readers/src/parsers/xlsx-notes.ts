import { strFromU8, unzipSync } from 'fflate';
import { countOf } from './wording.js';

/** What the workbook library passes over in silence, as it shows in a sheet's XML. */
const DOUBTS = [
  { pattern: /<c [^<>]*\bt="e"/g, note: 'Errors such as #DIV/0! are read as null', unit: 'cell' },
  {
    pattern: /<c (?![^<>]*\bt="str")[^<>]*><f\b[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
    note: 'Formulas with no saved result are read as null',
    unit: 'cell',
  },
  {
    pattern: /<mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\1")\d/g,
    note: 'Cells merged across rows have their value in the first row only',
    unit: 'range',
  },
  { pattern: /<row [^<>]*\bhidden="(?:1|true)"/g, note: 'Hidden rows are included', unit: 'row' },
];

/** In a number format: `[$€-407]`, `[$USD]` or a bare sign. `[$-409]` names only a language. */
const CURRENCY = /\[\$([^\]-]*)[^\]]*\]|\p{Sc}/gu;

export function notesOnCells(workbook: Uint8Array): string[] {
  const sheets = partsOf(workbook, /^xl\/worksheets\/[^/]+\.xml$/);
  const doubts = DOUBTS.flatMap(({ pattern, note, unit }) => {
    const count = sheets.reduce((sum, xml) => sum + (xml.match(pattern)?.length ?? 0), 0);
    return count > 0 ? [`${note} (${countOf(count, unit)}).`] : [];
  });
  return [...notesOnCurrencies(partsOf(workbook, /^xl\/styles\.xml$/).join()), ...doubts];
}

function notesOnCurrencies(styles: string): string[] {
  const formats = styles.match(/formatCode="[^"]*"/g)?.join() ?? '';
  const signs = Array.from(formats.matchAll(CURRENCY), ([sign, bracketed]) => bracketed ?? sign);
  const currencies = [...new Set(signs)].filter(Boolean);
  return currencies.length > 1
    ? [
        `The workbook has formats in several currencies (${currencies.join(', ')}). Amounts are read without them, so a sum may mix them.`,
      ]
    : [];
}

function partsOf(workbook: Uint8Array, names: RegExp): string[] {
  const parts = unzipSync(workbook, { filter: ({ name }) => names.test(name) });
  return Object.values(parts).map((part) => strFromU8(part));
}
