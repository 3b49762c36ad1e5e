import { childAt, childrenNamed, isOn, valueAt, type Xml } from './office-parts.js';
import { fontOf, property, type Styles } from './docx-styles.js';
import { numeral } from './numerals.js';
import { shownText } from './symbols.js';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** Bullets that say something. Any other is written as a dash. */
const TICKS = /^[☐-☒□❏-❒✓-✘🗴-🗹]$/u;

interface List {
  readonly levels: readonly (Xml | undefined)[];
  readonly starts: readonly number[];
  /** The levels that this list restarts when it first uses them. */
  readonly restarts: Set<number>;
  /** The latest number of each level. Lists with the same definition share them. */
  readonly counts: (number | undefined)[];
}

/** Counts numbered paragraphs as Word does, since the file stores none of their numbers. */
export class Numbering {
  readonly #lists = new Map<string | undefined, List>();

  constructor(numbering: Xml | undefined, styles: Styles) {
    const nums = new Map(childrenNamed(numbering, 'num').map((num) => [num.attributes.numId, num]));
    const definitions = new Map(
      childrenNamed(numbering, 'abstractNum').map((each) => [each.attributes.abstractNumId, each]),
    );
    const counts = new Map<Xml | undefined, number[]>();
    for (const [id, num] of nums) {
      const own = definitions.get(valueAt(num, 'abstractNumId'));
      const [listStyle] = styles.chain(valueAt(own, 'numStyleLink'));
      const linked = nums.get(valueAt(listStyle, 'pPr', 'numPr', 'numId'));
      const definition = definitions.get(valueAt(linked, 'abstractNumId')) ?? own;
      if (!counts.has(definition)) counts.set(definition, []);
      const overrides = LEVELS.map((depth) => atDepth(num, 'lvlOverride', depth));
      const levels = LEVELS.map(
        (depth) => childAt(overrides[depth], 'lvl') ?? atDepth(definition, 'lvl', depth),
      );
      this.#lists.set(id, {
        levels,
        starts: LEVELS.map((depth) =>
          Number(valueAt(overrides[depth], 'startOverride') ?? valueAt(levels[depth], 'start') ?? 0),
        ),
        restarts: new Set(LEVELS.filter((depth) => childAt(overrides[depth], 'startOverride'))),
        counts: counts.get(definition)!,
      });
    }
  }

  /** A paragraph that is hidden, or marked for deletion, is not counted: the next one has its number. */
  next(
    paragraph: Xml,
    styles: readonly Xml[],
    isCounted: boolean,
  ): { label: string; depth: number } | undefined {
    const setting = (name: string): string | undefined =>
      property([paragraph, ...styles], 'pPr', 'numPr', name)?.attributes.val;
    const id = setting('numId');
    const list = id === '0' ? undefined : this.#lists.get(id);
    if (!list) return undefined;
    const { levels, starts, restarts } = list;
    const ofStyle = styles
      .map(({ attributes }) => levels.findIndex((level) => valueAt(level, 'pStyle') === attributes.styleId))
      .find((index) => index >= 0);
    const depth = Number(valueAt(paragraph, 'pPr', 'numPr', 'ilvl') ?? ofStyle ?? setting('ilvl') ?? 0);
    const level = levels[depth];
    if (!level) return undefined;

    const counts = isCounted ? list.counts : [...list.counts];
    for (const each of LEVELS) {
      if (each > depth && depth < Number(valueAt(levels[each], 'lvlRestart') ?? each))
        counts[each] = undefined;
      if (each > depth) continue;
      if (restarts.has(each) && each === depth) counts[each] = undefined;
      counts[each] = counts[each] === undefined ? starts[each] : counts[each] + Number(each === depth);
    }
    if (isCounted) restarts.delete(depth);
    return { label: labelOf(level, levels, counts), depth };
  }
}

function atDepth(parent: Xml | undefined, name: string, depth: number): Xml | undefined {
  return childrenNamed(parent, name).find(({ attributes }) => Number(attributes.ilvl) === depth);
}

function labelOf(level: Xml, levels: List['levels'], counts: List['counts']): string {
  const pattern = valueAt(level, 'lvlText') ?? '';
  if (valueAt(level, 'numFmt') === 'bullet') {
    const bullet = shownText(pattern, fontOf([childAt(level, 'rPr')]));
    return TICKS.test(bullet) ? bullet : '-';
  }
  return pattern.replace(/%([1-9])/g, (_, place: string) => {
    const depth = Number(place) - 1;
    const format = valueAt(levels[depth], 'numFmt') ?? 'decimal';
    const isLegal = isOn(childAt(level, 'isLgl')) && format !== 'decimalZero';
    const count = counts[depth];
    return count === undefined || format === 'bullet' ? '' : numeral(count, isLegal ? 'decimal' : format);
  });
}
