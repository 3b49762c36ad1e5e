import type { Cell } from '@af/csv';
import { GENERAL, type NumberFormat, type ShownNumber } from './xlsx-formats.js';
import type { Doubt } from './xlsx-notes.js';
import { isTrue, type Attributes } from './xlsx-parts.js';
import { unescaped } from './xlsx-strings.js';

/** A `<c>` element. */
export interface StoredCell {
  readonly attributes: Attributes;
  value?: string;
  inlineString?: string;
  formula?: string;
}

export interface ShownCell {
  readonly value: Cell;
  /** Absent where it is the value. */
  readonly text?: string;
  readonly kind?: ShownNumber['kind'] | Extract<Doubt, 'unreadable' | 'error' | 'uncalculated'>;
}

/** A spreadsheet shows this many digits, which hides the noise of binary fractions. */
const SHOWN_DIGITS = 15;
const UNREADABLE: ShownCell = { value: null, text: '[unreadable cell]', kind: 'unreadable' };

/** Gives `undefined` for an empty cell. */
export function readCell(
  { attributes, value, inlineString, formula }: StoredCell,
  strings: readonly string[],
  format: NumberFormat = GENERAL,
): ShownCell | undefined {
  if (inlineString !== undefined) return textCell(inlineString, format);
  if (!value) {
    const hasResult = attributes.t === 'str' && value !== undefined;
    if (formula === undefined || hasResult) return undefined;
    return { value: null, text: `[no saved result${formula && `: =${formula}`}]`, kind: 'uncalculated' };
  }
  switch (attributes.t) {
    case 's':
      return textCell(strings[Number(value)], format);
    case 'str':
    case 'inlineStr':
      return textCell(unescaped(value), format);
    case 'b':
      return { value: isTrue(value) };
    case 'd':
      return { value: value.replace(/(T00:00:00)?(\.0+)?Z?$/, '') };
    case 'e':
      // Excel saves a picture in a cell, and a linked value such as a stock, as an error with metadata.
      if (attributes.vm && value === '#VALUE!')
        return { ...UNREADABLE, text: '[image or linked data, not read]' };
      return { value: null, text: value, kind: 'error' };
    default:
      return numberCell(value, format);
  }
}

function textCell(text: string | undefined, format: NumberFormat): ShownCell | undefined {
  if (text === undefined) return UNREADABLE;
  if (!text) return undefined;
  return format.showText ? { value: text, text: format.showText(text) } : { value: text };
}

function numberCell(numeral: string, format: NumberFormat): ShownCell {
  const number = Number(numeral);
  if (!Number.isFinite(number)) return { ...UNREADABLE, text: `[unreadable cell: ${numeral}]` };
  if (Math.abs(number) > Number.MAX_SAFE_INTEGER && /^-?\d+$/.test(numeral))
    return { value: BigInt(numeral) };
  const hasNoise = numeral.length > SHOWN_DIGITS && !Number.isInteger(number);
  return format.read(hasNoise ? Number(number.toPrecision(SHOWN_DIGITS)) : number);
}
