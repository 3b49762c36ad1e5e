import { getFormatFromId } from 'numfmt';
import { numberFormatOf, type NumberFormat } from './xlsx-formats.js';
import {
  isTrue,
  relationshipId,
  succeeds,
  targetsOf,
  type Attributes,
  type Parts,
  type Relationship,
} from './xlsx-parts.js';
import { RichText, unescaped } from './xlsx-strings.js';

export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  readonly part: Relationship | undefined;
}

export interface Style {
  readonly format: NumberFormat;
  readonly isStruck: boolean;
}

/** What a workbook's sheets share. */
export interface Workbook {
  readonly tabs: readonly Tab[];
  readonly strings: readonly string[];
  readonly styles: readonly Style[];
  readonly hasDamagedStyles: boolean;
  /** The program that wrote the file asks a spreadsheet to calculate every formula when it opens it. */
  readonly asksToCalculate: boolean;
  /** Formulas are calculated only when a person asks for it. */
  readonly isManual: boolean;
}

/** Throws only if the list of sheets cannot be read. */
export function readWorkbook(parts: Parts): Workbook {
  const [path = 'xl/workbook.xml'] = targetsOf(parts.relationshipsOf(''), 'officeDocument');
  const relationships = parts.relationshipsOf(path);
  const tabs: Tab[] = [];
  let countsFrom1904 = false;
  let calculation: Attributes = {};
  parts.visit(path, {
    open(name, attributes) {
      if (name === 'workbookPr') countsFrom1904 ||= isTrue(attributes.date1904);
      else if (name === 'calcPr') calculation = attributes;
      else if (name === 'sheet') {
        tabs.push({
          name: unescaped(attributes.name ?? ''),
          isHidden: attributes.state === 'hidden' || attributes.state === 'veryHidden',
          part: relationships.get(relationshipId(attributes)),
        });
      }
    },
  });

  const [stringsPath = 'xl/sharedStrings.xml'] = targetsOf(relationships, 'sharedStrings');
  const [stylesPath] = targetsOf(relationships, 'styles');
  const styles: Style[] = [];
  const hasDamagedStyles =
    stylesPath !== undefined && !succeeds(() => readStyles(parts, stylesPath, countsFrom1904, styles));
  return {
    tabs,
    strings: readStrings(parts, stringsPath),
    styles,
    hasDamagedStyles,
    asksToCalculate: isTrue(calculation.fullCalcOnLoad),
    isManual: calculation.calcMode === 'manual',
  };
}

/** Gives the strings before any damage. A cell that refers to a later one is marked as unreadable. */
function readStrings(parts: Parts, path: string): string[] {
  const strings: string[] = [];
  const string = new RichText();
  succeeds(() =>
    parts.visit(path, {
      open: (name, attributes) => string.open(name, attributes),
      close(name, text) {
        if (name === 'si') strings.push(string.take());
        else string.close(name, text);
      },
    }),
  );
  return strings;
}

/** Adds to `styles`, which keeps those before any damage. */
function readStyles(parts: Parts, path: string, countsFrom1904: boolean, styles: Style[]): void {
  const codes = new Map<number, string | undefined>();
  const formats = new Map<number, NumberFormat>();
  const struckFonts: boolean[] = [];
  // The same elements also stand in other lists, for named styles and conditional formats.
  let list: string | undefined;
  parts.visit(path, {
    open(name, { numFmtId, formatCode, fontId, val }) {
      const id = Number(numFmtId ?? 0);
      if (name === 'numFmts' || name === 'fonts' || name === 'cellXfs') list = name;
      else if (list === 'numFmts' && name === 'numFmt') codes.set(id, formatCode);
      else if (list === 'fonts' && name === 'font') struckFonts.push(false);
      else if (list === 'fonts' && name === 'strike')
        struckFonts[struckFonts.length - 1] = isTrue(val ?? '1');
      else if (list === 'cellXfs' && name === 'xf') {
        const format = formats.get(id) ?? numberFormatOf(codes.get(id) ?? builtInCode(id), countsFrom1904);
        formats.set(id, format);
        styles.push({ format, isStruck: struckFonts[Number(fontId)] ?? false });
      }
    },
    close(name) {
      if (name === list) list = undefined;
    },
  });
}

/** The standard's list ends with the Thai formats. */
const LAST_BUILT_IN_FORMAT = 81;

function builtInCode(id: number): string {
  return id <= LAST_BUILT_IN_FORMAT ? getFormatFromId(id) : 'General';
}
