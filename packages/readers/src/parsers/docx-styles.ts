import { childAt, childrenNamed, isOn, valueAt, type Xml } from './office-parts.js';
import type { Mark } from './marks.js';

/** The elements that may set a property, such as `rPr`. The first that sets it wins. */
export type Cascade = readonly (Xml | undefined)[];

/** In half points. Text is moved by less than this only to line it up. */
const MIN_SHIFT = 4;

export function property(cascade: Cascade, ...path: string[]): Xml | undefined {
  for (const properties of cascade) {
    const found = childAt(properties, ...path);
    if (found) return found;
  }
  return undefined;
}

export function isShaded(cascade: Cascade): boolean {
  const { fill = 'auto', val = 'clear' } = property(cascade, 'shd')?.attributes ?? {};
  return !/^(auto|ffffff)$/i.test(fill) || !/^(clear|nil)$/.test(val);
}

/** Marks a pending change, given the properties of a paragraph's end, a row or a cell. */
export function changeMarks(properties: Xml | undefined): Mark[] {
  return properties?.children.flatMap(({ name }) => CHANGES.get(name) ?? []) ?? [];
}

export const CHANGES = new Map<string, Mark>([
  ['ins', 'pending insertion'],
  ['moveTo', 'pending insertion'],
  ['cellIns', 'pending insertion'],
  ['del', 'pending deletion'],
  ['moveFrom', 'pending deletion'],
  ['cellDel', 'pending deletion'],
]);

export class Styles {
  readonly #byId: Map<string | undefined, Xml>;
  readonly #defaultId?: string;
  readonly #runDefaults?: Xml;

  constructor(styles: Xml | undefined) {
    const all = childrenNamed(styles, 'style');
    this.#byId = new Map(all.map((style) => [style.attributes.styleId, style]));
    this.#defaultId = all.find(
      ({ attributes }) => attributes.type === 'paragraph' && /^(1|true)$/.test(attributes.default ?? ''),
    )?.attributes.styleId;
    this.#runDefaults = childAt(styles, 'docDefaults', 'rPrDefault', 'rPr');
  }

  /** A style, and then those that it is based on. */
  chain(id: string | undefined): Xml[] {
    const chain: Xml[] = [];
    for (let style = this.#byId.get(id); style && !chain.includes(style);) {
      chain.push(style);
      style = this.#byId.get(valueAt(style, 'basedOn'));
    }
    return chain;
  }

  ofParagraph(paragraph: Xml): Xml[] {
    return this.chain(valueAt(paragraph, 'pPr', 'pStyle') ?? this.#defaultId);
  }

  ofRun(own: Xml | undefined, paragraphStyles: readonly Xml[]): Cascade {
    const styles = [...this.chain(valueAt(own, 'rStyle')), ...paragraphStyles];
    return [own, ...styles.map((style) => childAt(style, 'rPr')), this.#runDefaults];
  }
}

/** From 1 to 9, or `undefined` for a paragraph that is no heading. */
export function headingLevel(paragraph: Xml, styles: readonly Xml[]): number | undefined {
  const name = valueAt(styles[0], 'name') ?? valueAt(paragraph, 'pPr', 'pStyle') ?? '';
  const named = /^title$/i.test(name) ? '1' : /^heading ?([1-9])$/i.exec(name)?.[1];
  const outline = Number(property([paragraph, ...styles], 'pPr', 'outlineLvl')?.attributes.val);
  return named ? Number(named) : outline >= 0 && outline < 9 ? outline + 1 : undefined;
}

export function runMarks(run: Cascade, isOnWhite: boolean): Mark[] {
  const value = (name: string): string | undefined => property(run, name)?.attributes.val;
  const shift = Number(value('position'));
  const isWhite = /^ffffff$/i.test(value('color') ?? '') && (value('highlight') ?? 'none') === 'none';
  return [
    isOn(property(run, 'vanish')) && 'hidden',
    isWhite && isOnWhite && !isShaded(run) && 'white text',
    (isOn(property(run, 'strike')) || isOn(property(run, 'dstrike'))) && 'struck',
    (value('vertAlign') === 'superscript' || shift >= MIN_SHIFT) && 'superscript',
    (value('vertAlign') === 'subscript' || shift <= -MIN_SHIFT) && 'subscript',
  ].filter(Boolean) as Mark[];
}

export function fontOf(run: Cascade): string | undefined {
  const fonts = run.map((each) => childAt(each, 'rFonts')?.attributes);
  return fonts.find((each) => each?.ascii ?? each?.asciiTheme)?.ascii;
}
