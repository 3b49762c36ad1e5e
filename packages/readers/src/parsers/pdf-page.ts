import { markedText, notRead, type Run } from './marks.js';
import { annotationText, type Annotation } from './pdf-annotations.js';
import { sparseTableRows } from './pdf-columns.js';
import { area, readPaint, shortSide, type Box, type Layers, type Page, type PdfJs } from './pdf-paint.js';
import { linesOf, offsetFrom, UNREADABLE, type TextItem, type Word } from './pdf-words.js';
import { rowText } from './wording.js';

export interface PageText {
  readonly text: string;
  /** `ocr` is a scan with the text that a program recognised in it. */
  readonly kind: 'text' | 'no text' | 'ocr';
  /** The first line of its own text. */
  readonly firstLine: string;
}

/** The share of a page that images cover if it is a scan. */
const SCAN_SHARE = 0.5;
/** In points. A smaller image is taken for an icon or a border. */
const MIN_MARKED_SIDE = 24;

export async function readPage(page: Page, pdfjs: PdfJs, layers: Layers): Promise<PageText> {
  const paint = await readPaint(page, pdfjs, layers);
  const { items } = await page.getTextContent({ disableNormalization: true });
  const annotations = (await page.getAnnotations({ intent: 'any' })) as Annotation[];
  const imageArea = paint.images.reduce((sum, box) => sum + area(box), 0);
  const isScan = imageArea >= area(page.view as unknown as Box) * SCAN_SHARE;
  const invisible = paint.glyphs.filter(({ ink }) => ink === 'none').length;
  const isOcr = isScan && invisible > paint.glyphs.length / 2;

  const lines = linesOf(items as unknown as TextItem[], paint, isOcr);
  const write = (line: readonly Word[]): string => pdfjs.normalizeUnicode(lineText(line)) as string;
  const firstLine = write(lines[0] ?? []);
  for (const annotation of annotations) place(lines, annotationText(annotation), annotation.rect);
  if ([...paint.fonts.values()].includes(undefined)) lines.push([wordAt(UNREADABLE, 0, 0)]);
  const hasText = lines.length > 0;
  for (const box of isScan ? [] : paint.images)
    if (shortSide(box) >= MIN_MARKED_SIDE) place(lines, notRead('image'), box);

  const addresses = new Map<Word[] | undefined, Set<string>>();
  for (const { url, rect } of annotations) {
    const line = url ? lineBeside(lines, rect) : undefined;
    if (line) addresses.set(line, (addresses.get(line) ?? new Set<string>()).add(` <${url}>`));
  }
  const rows = sparseTableRows(lines);
  const texts = lines.map(
    (line) => rowText((rows.get(line) ?? [line]).map(write)) + [...(addresses.get(line) ?? [])].join(''),
  );
  if (isOcr) texts.unshift('[scanned page, with text from OCR that may have errors]');
  else if (isScan) texts.unshift(notRead(hasText ? 'image or scan that fills the page' : 'scanned page'));
  else if (texts.length === 0 && paint.fills.length + paint.images.length > 0) texts.push(notRead('drawing'));
  return { text: texts.join('\n'), kind: isOcr ? 'ocr' : hasText ? 'text' : 'no text', firstLine };
}

function lineText(line: readonly Word[]): string {
  return markedText(
    line.flatMap((word, index): Run[] => {
      const previous = line[index - 1];
      if (!previous || !word.hasSpaceBefore) return [word];
      return [{ text: ' ', marks: word.marks.filter((mark) => previous.marks.includes(mark)) }, word];
    }),
  );
}

/** Puts text where its box is: among the words of the line beside it, or else below the nearest line above it. */
function place(lines: Word[][], text: string, box: Box): void {
  if (!text) return;
  const [left, bottom, right, top] = box;
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  const line = lineBeside(lines, box);
  if (line) {
    const after = line.findIndex(
      (word, at) => (at === 0 || word.hasSpaceBefore) && offsetFrom(word, x, y).along < word.width / 2,
    );
    const index = after < 0 ? line.length : after;
    const neighbour = line[index] ?? line[index - 1]!;
    if (line[index]) line[index] = { ...neighbour, hasSpaceBefore: true };
    line.splice(index, 0, { ...wordAt(text, x, y), angle: neighbour.angle });
    return;
  }
  const distances = lines.map((words) =>
    words.reduce((least, word) => {
      const { above } = offsetFrom(word, x, y);
      return above <= 0 ? Math.min(least, Math.hypot(word.x - left, word.y - top)) : least;
    }, Infinity),
  );
  const nearest = distances.reduce((least, distance) => Math.min(least, distance), Infinity);
  lines.splice(nearest === Infinity ? 0 : distances.indexOf(nearest) + 1, 0, [wordAt(text, left, bottom)]);
}

/** Of the lines that the middle of a box is level with, the nearest. */
function lineBeside(lines: readonly Word[][], [left, bottom, right, top]: Box): Word[] | undefined {
  let nearest: { line?: Word[]; distance: number } = { distance: Infinity };
  for (const line of lines) {
    for (const word of line) {
      const { along, above } = offsetFrom(word, (left + right) / 2, (bottom + top) / 2);
      const distance = Math.abs(along - word.width / 2);
      if (above > -0.3 * word.size && above < word.size && distance < nearest.distance)
        nearest = { line, distance };
    }
  }
  return nearest.line;
}

/** Its size is zero, so that nothing is level with it. */
function wordAt(text: string, x: number, y: number): Word {
  return { text, marks: [], x, y, width: 0, size: 0, angle: 0, hasSpaceBefore: true };
}
