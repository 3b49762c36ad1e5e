/** What a PDF page paints. Its text alone does not say what is invisible, struck, or only a picture. */
import { setImmediate } from 'node:timers/promises';
import type { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

export type PdfJs = Awaited<ReturnType<typeof getResolvedPDFJS>>;
export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type Page = Awaited<ReturnType<Pdf['getPage']>>;
export type Layers = Awaited<ReturnType<Pdf['getOptionalContentConfig']>>;
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];
export type Box = readonly [left: number, bottom: number, right: number, top: number];

export interface Glyph {
  readonly width: number;
  readonly ink: 'dark' | 'white' | 'none';
  /** The same for glyphs that are painted at once, and so look alike. */
  readonly run: number;
}

export interface Font {
  readonly name?: string;
  readonly composite?: boolean;
  /** Has `firstChar` where the PDF does not say which characters the glyphs are. */
  readonly toUnicode?: { readonly firstChar?: number };
}

export interface Paint {
  /** Without white space. Each UTF-16 unit has its entry in `glyphs`. */
  text: string;
  readonly glyphs: Glyph[];
  readonly images: Box[];
  /** The filled areas that are not white. */
  readonly fills: Box[];
  /** Thin horizontal lines. */
  readonly rules: Box[];
  /** `undefined` for a font that failed to load, whose text is lost. */
  readonly fonts: Map<string, Font | undefined>;
}

const WHITE = '#ffffff';
const INVISIBLE_MODES = [3, 7];
const MAX_RULE_HEIGHT = 2;
/** In points. A transform that only moves has a unit square of 1. */
const MIN_IMAGE_SIDE = 8;

/**
 * The document is opened with `maxImageSize: 0`, since decoding a scan takes seconds. So an image leaves only the
 * transform that gives its box, with nothing painted before that is undone.
 */
export async function readPaint(
  page: Page,
  { OPS, Util, AnnotationMode }: PdfJs,
  layers: Layers,
): Promise<Paint> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const paint: Paint = { text: '', glyphs: [], images: [], fills: [], rules: [], fonts: new Map() };
  const strokes = [OPS.stroke, OPS.closeStroke];
  let state = { matrix: [1, 0, 0, 1, 0, 0], colour: '#000000', mode: 0, alpha: 1 };
  const saved: (typeof state)[] = [];
  const areLayersShown: boolean[] = [];
  let unusedBox: Box | undefined;
  const transform = (matrix: number[]): void => {
    state = { ...state, matrix: Util.transform(state.matrix, matrix) as number[] };
  };
  const onPage = (box: ArrayLike<number>): Box => {
    const bounds: [number, number, number, number] = [Infinity, Infinity, -Infinity, -Infinity];
    Util.axialAlignedBoundingBox(box, state.matrix, bounds);
    return bounds;
  };
  const endTransform = (): void => {
    if (unusedBox && shortSide(unusedBox) >= MIN_IMAGE_SIDE) paint.images.push(unusedBox);
    unusedBox = undefined;
  };

  for (const [index, operator] of fnArray.entries()) {
    const [first, , third] = (argsArray[index] ?? []) as unknown[];
    switch (operator) {
      case OPS.save:
      case OPS.paintFormXObjectBegin:
        saved.push(state);
        if (first) transform(first as number[]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        endTransform();
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        transform(argsArray[index] as number[]);
        unusedBox = onPage([0, 0, 1, 1]);
        break;
      case OPS.setFillRGBColor:
      case OPS.setFillColorN:
        state = { ...state, colour: String(first) };
        break;
      case OPS.setTextRenderingMode:
        state = { ...state, mode: first as number };
        break;
      case OPS.setGState:
        state = { ...state, alpha: new Map(first as [string, number][]).get('ca') ?? state.alpha };
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        areLayersShown.push(first !== 'OC' || Boolean(layers.isVisible((argsArray[index] as unknown[])[1])));
        break;
      case OPS.endMarkedContent:
        areLayersShown.pop();
        break;
      case OPS.setFont:
        paint.fonts.set(first as string, undefined);
        break;
      case OPS.shadingFill:
        unusedBox = undefined;
        paint.fills.push(page.view as unknown as Box);
        break;
      case OPS.constructPath: {
        if (!third || first === OPS.endPath) break;
        unusedBox = undefined;
        const box = onPage(third as number[]);
        const isStroke = strokes.includes(first as number);
        if (!isStroke && state.colour === WHITE) break;
        if (box[3] - box[1] <= MAX_RULE_HEIGHT) paint.rules.push(box);
        else if (!isStroke) paint.fills.push(box);
        break;
      }
      case OPS.showText: {
        unusedBox = undefined;
        const isFilled = state.mode === 0;
        const isShown =
          !INVISIBLE_MODES.includes(state.mode) &&
          !(isFilled && state.alpha === 0) &&
          !areLayersShown.includes(false);
        addGlyphs(paint, first, !isShown ? 'none' : isFilled && state.colour === WHITE ? 'white' : 'dark');
      }
    }
  }
  endTransform();
  // The fonts were sent before the operators, and are registered by the next turn. One that failed is its error's text.
  await setImmediate();
  for (const id of paint.fonts.keys()) {
    const font = (page.commonObjs.has(id) ? page.commonObjs.get(id) : {}) as Font | string;
    if (typeof font === 'object') paint.fonts.set(id, font);
  }
  return paint;
}

function addGlyphs(paint: Paint, shown: unknown, ink: Glyph['ink']): void {
  const run = paint.text.length;
  for (const glyph of shown as (number | { unicode: string; width: number })[]) {
    if (typeof glyph === 'number') continue;
    const text = glyph.unicode.replace(/\s/g, '');
    paint.text += text;
    for (let unit = 0; unit < text.length; unit++)
      paint.glyphs.push({ width: glyph.width / text.length, ink, run });
  }
}

export function shortSide([left, bottom, right, top]: Box): number {
  return Math.min(right - left, top - bottom);
}

export function area([left, bottom, right, top]: Box): number {
  return (right - left) * (top - bottom);
}

export function contains([left, bottom, right, top]: Box, x: number, y: number): boolean {
  return x >= left && x <= right && y >= bottom && y <= top;
}
