import type { Shape } from './shape.js';

/** A field with more values than this is data. */
const MAX_VALUES = 12;
/** Names of fields that say whether a result is whole. Where not all short fields fit, these come first. */
const TELLING_NAME = /total|count|more|next|cursor|page|token|warn|err|complete|trunc|partial|limit|status/i;

/**
 * The short fields that stand beside the data, such as `total_count` or `errors`, with the text of their values. They say
 * whether the result is whole, so a preview keeps them before anything else.
 *
 * @param maxChars How long their names and texts may be together.
 */
export function fieldsBesideData(
  root: Shape,
  describe: (field: Shape) => string,
  maxChars: number,
): Map<Shape, string> {
  const rank = ({ field }: { field: Shape }): number => (TELLING_NAME.test(field.key) ? 0 : 1);
  const described = shortFieldsIn(root)
    .map((field) => ({ field, text: describe(field) }))
    .sort((a, b) => rank(a) - rank(b) || a.text.length - b.text.length);
  const kept = new Map<Shape, string>();
  let room = maxChars;
  for (const { field, text } of described) {
    const cost = `${field.key}: ${text}, `.length;
    if (cost > room) continue;
    kept.set(field, text);
    room -= cost;
  }
  return kept;
}

/** Whether one of these fields is this shape, or lies within it. */
export function holdsAny(shape: Shape, fields: ReadonlyMap<Shape, string>): boolean {
  return fields.has(shape) || (shape.count === 1 && partsOf(shape).some((part) => holdsAny(part, fields)));
}

/** It looks only into what occurs once, so never into the records of an array. */
function shortFieldsIn(shape: Shape): Shape[] {
  if (shape.count !== 1) return [];
  if (shape.objects === 0) return partsOf(shape).flatMap(shortFieldsIn);
  return [...shape.fields.values()].flatMap((field) => {
    const isShort = field.fields.size === 0 && !field.inner && valuesIn(field) <= MAX_VALUES;
    return isShort ? [field] : shortFieldsIn(field);
  });
}

function valuesIn(shape: Shape): number {
  return partsOf(shape).reduce((sum, part) => sum + valuesIn(part), shape.count);
}

function partsOf({ items, inner, fields }: Shape): Shape[] {
  return [items, inner, ...fields.values()].filter((part) => part !== undefined);
}
