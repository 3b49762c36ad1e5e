import type { View } from 'vega';

interface Box {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a mark with a tooltip is, in the pixels of the chart's image. */
export interface Spot extends Box {
  readonly tooltip: unknown;
}

/** The part of Vega's scene graph that is read here. */
interface SceneMark {
  readonly marktype: string;
  readonly items: readonly (Partial<Point> & { bounds: Box; tooltip?: unknown; items?: SceneMark[] })[];
}

/** The items of these are the points of one path. */
const PATH_MARKS = ['line', 'area', 'trail'];
/** A box around one of these would cover its neighbours. */
const UNBOXED_MARKS = ['arc', 'shape'];
/** A pointer means the row or column that it is in, even where another's mark is nearer. */
const OFF_LINE_WEIGHT = 100;

/** The view must have been drawn. */
export function spotsIn(view: View): Spot[] {
  const [x, y] = view.origin();
  const { left, top } = view.padding() as { left: number; top: number };
  return spotsOf((view.scenegraph() as unknown as { root: SceneMark }).root, { x: x + left, y: y + top });
}

function spotsOf({ marktype, items }: SceneMark, origin: Point): Spot[] {
  if (UNBOXED_MARKS.includes(marktype)) return [];
  return items.flatMap(({ x = 0, y = 0, bounds, tooltip, items: marks }) => {
    if (marks) return marks.flatMap((mark) => spotsOf(mark, { x: origin.x + x, y: origin.y + y }));
    if (tooltip === undefined || tooltip === null) return [];
    const { x1, y1, x2, y2 } = PATH_MARKS.includes(marktype) ? { x1: x, y1: y, x2: x, y2: y } : bounds;
    return { x1: origin.x + x1, y1: origin.y + y1, x2: origin.x + x2, y2: origin.y + y2, tooltip };
  });
}

export function nearestSpot(spots: readonly Spot[], { x, y }: Point, hasRows: boolean): Spot | undefined {
  let nearest: Spot | undefined;
  let least = Infinity;
  for (const spot of spots) {
    const dx = Math.max(spot.x1 - x, x - spot.x2, 0);
    const dy = Math.max(spot.y1 - y, y - spot.y2, 0);
    const distance = hasRows ? dx + dy * OFF_LINE_WEIGHT : dx * OFF_LINE_WEIGHT + dy;
    if (distance < least) [nearest, least] = [spot, distance];
  }
  return nearest;
}
