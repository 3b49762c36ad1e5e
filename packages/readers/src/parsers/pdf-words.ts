/** A PDF page's text as lines of words, each with its place and its marks. */
import { notRead, type Mark, type Run } from './marks.js';
import { contains, type Font, type Glyph, type Matrix, type Paint } from './pdf-paint.js';
import { shownPdfText } from './symbols.js';

export interface TextItem {
  readonly str: string;
  readonly dir: string;
  readonly transform: Matrix;
  readonly width: number;
  readonly fontName: string;
  readonly hasEOL: boolean;
}

export interface Word extends Run {
  /** Where its baseline starts. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly size: number;
  /** Of the baseline, in radians. */
  readonly angle: number;
  readonly hasSpaceBefore: boolean;
}

// eslint-disable-next-line no-control-regex
const NO_CHARACTER = /[\0-\x08\x0e-\x1f\x7f-\x9f\ufffd]/g;
/** With more than this share of such codes, a font's other codes are no characters either. */
const MAX_UNKNOWN_SHARE = 0.1;
export const UNREADABLE = notRead('text in an undecodable font');
/** A glyph's width is in thousandths of the font size. */
const SPACE: Glyph = { width: 280, ink: 'dark', run: -1 };
const UNKNOWN_GLYPH: Glyph = { width: 500, ink: 'dark', run: -2 };
/** How far past its expected place an item is looked for among the glyphs. */
const MAX_GLYPHS_SKIPPED = 5000;
/** As shares of the font size. */
const MIN_GAP = 0.2;
const MIN_RISE = 0.2;
const MIN_DROP = 0.08;

/** `isOcr` says that invisible text is what a program recognised in a scan, and hides nothing. */
export function linesOf(items: readonly TextItem[], paint: Paint, isOcr: boolean): Word[][] {
  const legibility = legibilityOfFonts(items, paint);
  const backgrounds = [...paint.fills, ...paint.images];
  const lines: Word[][] = [[]];
  let cursor = 0;
  let hasSpaceBefore = false;
  for (const item of items) {
    const letters = item.str.replace(/\s/g, '');
    // Right-to-left text is painted in another order than it is read.
    const found = paint.text.slice(cursor, cursor + letters.length + MAX_GLYPHS_SKIPPED).indexOf(letters);
    const start = cursor + Math.max(found, 0);
    if (found >= 0 || item.dir === 'rtl') cursor = start + letters.length;
    const glyphs = paint.glyphs.slice(start, cursor);
    for (const { text, ink, ...place } of piecesOf(item, glyphs)) {
      if (!text.trim()) {
        hasSpaceBefore = true;
        continue;
      }
      const isOnWhite = (): boolean =>
        !backgrounds.some((box) => contains(box, place.x + place.width / 2, place.y + 1));
      const marks: Mark[] = (ink === 'none' && !isOcr) || (ink === 'white' && isOnWhite()) ? ['hidden'] : [];
      const { font, state } = legibility.get(item.fontName)!;
      if (state === 'doubtful') marks.push('may be garbled');
      const shown =
        state === 'lost' ? UNREADABLE : shownPdfText(text, font?.name).replace(NO_CHARACTER, '\ufffd');
      const previous = lines.at(-1)!.at(-1);
      if (shown !== UNREADABLE || previous?.text !== UNREADABLE) {
        const word = { ...place, text: shown, marks: state === 'lost' ? [] : marks, hasSpaceBefore };
        lines
          .at(-1)!
          .push({ ...word, hasSpaceBefore: hasSpaceBefore || (!!previous && isApart(previous, word)) });
      }
      hasSpaceBefore = false;
    }
    if (item.hasEOL) lines.push([]);
  }
  return lines.filter((line) => line.length > 0).map((line) => withStrikes(withScripts(line), paint));
}

function legibilityOfFonts(
  items: readonly TextItem[],
  paint: Paint,
): Map<string, { font?: Font; state: 'good' | 'doubtful' | 'lost' }> {
  const texts = new Map<string, string>();
  for (const { fontName, str } of items) texts.set(fontName, (texts.get(fontName) ?? '') + str);
  return new Map(
    [...texts].map(([name, text]) => {
      const font = paint.fonts.get(name);
      const unknown = text.match(NO_CHARACTER)?.length ?? 0;
      // Such a font's codes are taken as Unicode. That is right for some programs, and gives nonsense for others.
      const isUnmapped = font?.composite === true && font.toUnicode?.firstChar !== undefined;
      const isLost = unknown > (isUnmapped ? 0 : text.length * MAX_UNKNOWN_SHARE);
      return [name, { font, state: isLost ? 'lost' : isUnmapped ? 'doubtful' : 'good' }];
    }),
  );
}

/** Splits an item at its spaces, and wherever its look may change. `glyphs` are those of its other characters. */
function piecesOf(
  { str, dir, transform: [a, b, c, d, x, y], width }: TextItem,
  glyphs: readonly Glyph[],
): (Omit<Word, 'marks' | 'hasSpaceBefore'> & Pick<Glyph, 'ink'>)[] {
  const pieces: { text: string; ink: Glyph['ink']; start: number; end: number; run: number }[] = [];
  let [next, total] = [0, 0];
  for (const unit of str.split('')) {
    const { ink, run, width: advance } = /\s/.test(unit) ? SPACE : (glyphs[next++] ?? UNKNOWN_GLYPH);
    if (pieces.at(-1)?.run !== run) pieces.push({ text: '', ink, start: total, end: total, run });
    total += advance || 1;
    pieces.at(-1)!.text += unit;
    pieces.at(-1)!.end = total;
  }
  const [angle, size] = [Math.atan2(b, a), Math.hypot(c, d)];
  return pieces.map(({ text, ink, start, end }) => {
    const offset = ((dir === 'rtl' ? total - end : start) / total) * width;
    const place = { x: x + offset * Math.cos(angle), y: y + offset * Math.sin(angle) };
    return { text, ink, ...place, width: ((end - start) / total) * width, size, angle };
  });
}

/** How far a point is along a word's baseline, and above it. */
export function offsetFrom(word: Word, x: number, y: number): { along: number; above: number } {
  const [cos, sin] = [Math.cos(word.angle), Math.sin(word.angle)];
  return { along: (x - word.x) * cos + (y - word.y) * sin, above: (y - word.y) * cos - (x - word.x) * sin };
}

/** Text that is painted out of order, or over other text, comes with no space. An accent does lie over its letter. */
function isApart(previous: Word, word: Word): boolean {
  const { along } = offsetFrom(previous, word.x, word.y);
  const gap = Math.max(along - previous.width, -along - word.width);
  const overlap = Math.min(previous.width - along, along + word.width);
  const areNumbers = /\d$/.test(previous.text) && /^\d/.test(word.text);
  return gap > previous.size * MIN_GAP || (areNumbers && overlap > previous.size * MIN_GAP);
}

/** A word is raised or lowered if it touches one that is no smaller, and lies off that one's baseline. */
function withScripts(line: readonly Word[]): Word[] {
  let base: Word | undefined;
  return line.map((word, index) => {
    const next = line[index + 1];
    const leads = next && !next.hasSpaceBefore && word.size < next.size * 0.9;
    const beside = !word.hasSpaceBefore && base ? base : leads ? next : undefined;
    const mark = beside && scriptOf(word, beside);
    if (!mark) base = word;
    return mark ? { ...word, marks: [...word.marks, mark] } : word;
  });
}

function scriptOf(word: Word, base: Word): Mark | undefined {
  const rise = offsetFrom(base, word.x, word.y).above / base.size;
  const isSmaller = word.size < base.size * 0.9;
  if (word.size > base.size * 1.1 || !(isSmaller || /^\d/.test(word.text))) return undefined;
  return rise > MIN_RISE
    ? 'superscript'
    : rise < (isSmaller ? -MIN_DROP : -MIN_RISE)
      ? 'subscript'
      : undefined;
}

/** A rule strikes the words that it crosses at half height, unless it runs on past them as a chart's grid does. */
function withStrikes(line: Word[], { rules }: Paint): Word[] {
  const struck = new Set<Word>();
  const [first] = line as [Word];
  for (const [left, bottom, right, top] of rules) {
    if (Math.abs(bottom - first.y) > 3 * first.size) continue;
    const crossed = line.filter(({ x, y, width, size, angle }) => {
      const [height, middle] = [((bottom + top) / 2 - y) / size, x + width / 2];
      return angle === 0 && height > 0.15 && height < 0.5 && middle > left && middle < right;
    });
    const [from, to] = [crossed[0], crossed.at(-1)];
    if (from && to && Math.abs(left - from.x) < from.size && Math.abs(right - to.x - to.width) < to.size)
      for (const word of crossed) struck.add(word);
  }
  return line.map((word) => (struck.has(word) ? { ...word, marks: [...word.marks, 'struck'] } : word));
}
