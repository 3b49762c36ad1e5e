import { excerpt, shorten } from '../../text/cut.js';
import { countLines } from '../../text/lines.js';
import { plural } from '../../text/words.js';
import { fieldsBesideData, holdsAny } from './beside-data.js';
import { keyedValues } from './keyed.js';
import { MAX_CHOICES, type Shape } from './shape.js';

interface Detail {
  /** How much of a string that occurs once is shown. */
  readonly valueChars: number;
  /** The fields of records that get a sample: all, those whose format needs one, or none. `values` shows a few strings whole. */
  readonly samples: 'values' | 'all' | 'formats' | 'none';
  /** Without them, a field of plain values has only its name. */
  readonly hasTypes: boolean;
  /** `a.b, a.c`, or else the shorter `a: {b, c}`. */
  readonly isDotted: boolean;
  readonly maxFields: number;
}

interface Field {
  readonly name: string;
  readonly shape: Shape;
}

const SAMPLE_CHARS = 26;
const FULL: Detail = { valueChars: 240, samples: 'all', hasTypes: true, isDotted: true, maxFields: Infinity };
const BESIDE_DATA: Detail = { ...FULL, valueChars: 100, samples: 'values' };
/** The share of a preview that the short fields beside the data may take. */
const BESIDE_DATA_SHARE = 0.6;
const NAMES: Detail = {
  valueChars: 16,
  samples: 'none',
  hasTypes: false,
  isDotted: true,
  maxFields: Infinity,
};
const MOST_TO_LEAST: readonly Detail[] = [
  FULL,
  { ...FULL, valueChars: 100 },
  { ...FULL, valueChars: 40, samples: 'formats' },
  { ...NAMES, hasTypes: true },
  { ...NAMES, hasTypes: true, isDotted: false },
  NAMES,
  ...[Infinity, 96, 64, 48, 32, 24, 16, 12, 8, 4, 2].map((maxFields) => ({
    ...NAMES,
    isDotted: false,
    maxFields,
  })),
];

/** Like a TypeScript type, with counts and samples, in as much detail as fits. */
export function describeShape(shape: Shape, maxChars: number): string {
  const keyed = new Map<Shape, Shape | undefined>();
  const inFull = new Description(BESIDE_DATA, keyed);
  const besideData = fieldsBesideData(shape, (field) => inFull.of(field), maxChars * BESIDE_DATA_SHARE);
  let text = '';
  for (const detail of MOST_TO_LEAST) {
    text = new Description(detail, keyed, besideData).of(shape);
    if (text.startsWith('{')) text = `object ${text}`;
    if (text.length <= maxChars) break;
  }
  return shorten(text, maxChars);
}

class Description {
  constructor(
    private readonly detail: Detail,
    private readonly keyed: Map<Shape, Shape | undefined>,
    private readonly besideData: ReadonlyMap<Shape, string> = new Map(),
  ) {}

  of(shape: Shape): string {
    const isLongerHere = shape.strings === 1 && this.detail.valueChars > BESIDE_DATA.valueChars;
    if (this.besideData.has(shape) && !isLongerHere) return this.besideData.get(shape)!;
    const literal = (type: string): string => (shape.count === 1 ? JSON.stringify(shape.literal) : type);
    const isMixed = shape.arrays < shape.count;
    const types = [
      shape.objects && this.#object(shape),
      shape.arrays && (isMixed ? `(${this.#array(shape)})` : this.#array(shape)),
      shape.strings && this.#string(shape),
      shape.numbers && literal('number'),
      shape.longIntegers && 'long integer (as string)',
      shape.booleans && literal('boolean'),
      shape.nulls && 'null',
    ];
    return types.filter(Boolean).join('|');
  }

  #array({ arrays, items }: Shape): string {
    if (!items) return 'array';
    const item = this.of(items);
    const count = arrays === 1 ? `${items.count} ` : '';
    return `array of ${count}${item.includes('|') && !item.endsWith('}') ? `(${item})` : item}`;
  }

  #object(shape: Shape): string {
    const values = this.#keyedValues(shape);
    if (values) {
      const count = shape.objects === 1 ? `${values.count} ` : '';
      return `object with ${count}keys like ${quote(values.key, 40)}, each ${this.of(values)}`;
    }
    const fields = this.#dottedFields(shape, '');
    const isBesideData = ({ shape: field }: Field): boolean => holdsAny(field, this.besideData);
    const byWorth = fields
      .filter((field) => !isBesideData(field))
      .sort((a, b) => worth(b.shape) - worth(a.shape));
    const kept = new Set([...fields.filter(isBesideData), ...byWorth.slice(0, this.detail.maxFields)]);
    const written = fields
      .filter((field) => kept.has(field))
      .map(({ name, shape: field }) => {
        const isDescribed =
          this.detail.hasTypes || leadsTo(field) || field.longIntegers || this.besideData.has(field);
        return isDescribed ? `${name}: ${this.of(field)}` : name;
      });
    const leftOut = fields.length - kept.size;
    if (shape.rest) written.push('… more fields');
    else if (leftOut > 0) written.push(`… ${leftOut} more`);
    return `{${written.join(', ')}}`;
  }

  #dottedFields(parent: Shape, prefix: string): Field[] {
    return [...parent.fields.values()].flatMap((shape) => {
      const key = /^[\p{L}_$][\p{L}\p{N}_$]{0,59}$/u.test(shape.key) ? shape.key : quote(shape.key, 60);
      const isRecord = shape.objects + shape.nulls === shape.count && shape.fields.size > 0 && !shape.rest;
      if (this.detail.isDotted && isRecord && !this.#keyedValues(shape))
        return this.#dottedFields(shape, `${prefix}${key}${shape.objects < parent.objects ? '?' : ''}.`);
      return [{ name: `${prefix}${key}${shape.count < parent.objects ? '?' : ''}`, shape }];
    });
  }

  #string({ strings, samples, inner }: Shape): string {
    if (inner) {
      const parsed = `JSON string (JSON.parse it) holding ${this.of(inner)}`;
      return inner.count === strings ? parsed : `string|${parsed}`;
    }
    const sample = samples.find(Boolean) ?? '';
    if (strings === 1) return describeOneString(sample, this.detail.valueChars);
    if (this.detail.samples === 'none') return 'string';
    if (this.detail.samples === 'values' && samples.length <= MAX_CHOICES)
      return samples.map((value) => quote(value, this.detail.valueChars / 2)).join('|');
    const areChoices = samples.length <= Math.min(MAX_CHOICES, strings / 2);
    if (areChoices && samples.every(({ length }) => length <= SAMPLE_CHARS))
      return samples.map((choice) => JSON.stringify(choice)).join('|');
    const isShown = this.detail.samples !== 'formats' || /^\W?\d|\d{4}$/.test(sample);
    return isShown ? `string like ${quote(sample, SAMPLE_CHARS)}` : 'string';
  }

  #keyedValues(shape: Shape): Shape | undefined {
    if (!this.keyed.has(shape)) this.keyed.set(shape, keyedValues(shape));
    return this.keyed.get(shape);
  }
}

/** A long one shows its end too, where a command's output has its verdict. */
function describeOneString(text: string, maxChars: number): string {
  if (text.length <= 2 * maxChars) return quote(text, maxChars);
  const lines = countLines(text);
  const size = lines > 1 ? plural(lines, 'line') : `${text.length} chars`;
  const ends = `${excerpt(text, 0, maxChars / 2)}…${excerpt(text, text.length - maxChars / 2, text.length)}`;
  return `string of ${size} ${JSON.stringify(ends)}`;
}

/** Where some fields must go, those that lead to more data stay longest, and numbered ones, such as years, go first. */
function worth(field: Shape): number {
  return leadsTo(field) || (/^\d+$/.test(field.key) ? -1 : 0);
}

/** How many values lie directly within. */
function leadsTo({ items, inner, fields }: Shape): number {
  return (items?.count ?? 0) + fields.size + (inner ? 1 + leadsTo(inner) : 0);
}

function quote(text: string, maxChars: number): string {
  return JSON.stringify(shorten(text, maxChars));
}
