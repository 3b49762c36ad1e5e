/** The text of what stands on a slide. */
import { mathText } from './docx-math.js';
import { diagramText, plainText } from './docx-objects.js';
import { equation, markedText, notRead, type Mark, type Run } from './marks.js';
import { numeral } from './numerals.js';
import { childAt, childrenNamed, descendants, type OfficeFile, type Part, type Xml } from './office-parts.js';
import { shownText } from './symbols.js';
import { rowText } from './wording.js';
import { isTrue } from './xlsx-parts.js';

const SHAPES = ['sp', 'grpSp', 'pic', 'graphicFrame', 'cxnSp', 'contentPart'];
const NUMERAL_FORMATS: Partial<Record<string, string>> = {
  arabic: 'decimal',
  alphaLc: 'lowerLetter',
  alphaUc: 'upperLetter',
  romanLc: 'lowerRoman',
  romanUc: 'upperRoman',
};

export function shapesOf({ root }: Part): Xml[] {
  return descendants(childAt(root, 'cSld', 'spTree'), ...SHAPES);
}

/** Its type, such as `title`, if the shape fills a placeholder. */
export function placeholderOf(shape: Xml): string | undefined {
  const placeholder = childAt(shape.children[0], 'nvPr', 'ph');
  return placeholder && (placeholder.attributes.type ?? 'body');
}

export class ShapeReader {
  /** Those of the shapes that have been read. */
  readonly tables: string[][][] = [];

  constructor(
    private readonly file: OfficeFile,
    private readonly part: Part,
  ) {}

  linesOf(shape: Xml, outer: readonly Mark[] = []): string[] {
    const properties = childAt(shape.children[0], 'cNvPr');
    const { hidden, descr, title } = properties?.attributes ?? {};
    const marks: readonly Mark[] = isTrue(hidden) ? ['hidden'] : outer;
    if (shape.name === 'grpSp')
      return descendants(shape, ...SHAPES).flatMap((each) => this.linesOf(each, marks));
    const [table] = descendants(shape, 'tbl');
    if (table) return this.#table(table, marks);
    const lines =
      shape.name === 'sp' || shape.name === 'cxnSp'
        ? this.#paragraphs(childAt(shape, 'txBody'), marks)
        : this.#object(shape, (descr || title)?.replace(/\s+/g, ' ')).map((text) =>
            markedText([{ text, marks }]),
          );
    const link = this.#linkOf(properties);
    return link ? [...lines, link.trim()] : lines;
  }

  #object(shape: Xml, label: string | undefined): string[] {
    const find = (...names: string[]): Xml | undefined => descendants(shape, ...names)[0];
    const labelled = (what: string): string[] => [notRead(label ? `${what} "${label}"` : what)];
    if (find('videoFile', 'audioFile')) return labelled('video or sound');
    if (shape.name === 'pic') return [label ? `[image: ${label}]` : notRead('image')];
    if (shape.name === 'contentPart') return labelled('handwriting');
    const [chart, diagram] = [find('chart'), find('relIds')];
    if (chart)
      return chartLines(this.file.related(this.part, chart.attributes.id)?.root) ?? labelled('chart');
    if (!diagram) return labelled('embedded object');
    const text = diagramText(this.file.related(this.part, diagram.attributes.dm));
    return text ? [text] : labelled('diagram');
  }

  /** A cell that a merged one covers may still hold text, which nobody sees. */
  #table(table: Xml, marks: readonly Mark[]): string[] {
    const rows = childrenNamed(table, 'tr').map((row) =>
      childrenNamed(row, 'tc').map((cell) => {
        const isCovered = isTrue(cell.attributes.hMerge) || isTrue(cell.attributes.vMerge);
        const text = this.#paragraphs(childAt(cell, 'txBody'), isCovered ? ['hidden'] : marks).join('\n');
        return text || (isTrue(cell.attributes.vMerge) ? '[merged with above]' : '');
      }),
    );
    this.tables.push(rows);
    return rows.map(rowText);
  }

  #paragraphs(body: Xml | undefined, marks: readonly Mark[]): string[] {
    /** By level: the last number, and the scheme that it was in. */
    const counters: ({ scheme: string; number: number } | undefined)[] = [];
    return childrenNamed(body, 'p').flatMap((paragraph) => {
      const text = markedText(paragraph.children.flatMap((child) => this.#runs(child, marks))).trim();
      if (!text) return [];
      const level = Math.min(
        Math.max(Number.parseInt(childAt(paragraph, 'pPr')?.attributes.lvl ?? '') || 0, 0),
        8,
      );
      const { type, startAt = '1' } = childAt(paragraph, 'pPr', 'buAutoNum')?.attributes ?? {};
      const [scheme, last] = [`${type} ${startAt}`, counters[level]];
      const number = last?.scheme === scheme ? last.number + 1 : Number(startAt);
      counters.length = level;
      counters[level] = { scheme, number };
      return ['  '.repeat(level) + (type ? `${numberLabel(type, number)} ` : '') + text];
    });
  }

  #runs(xml: Xml, outer: readonly Mark[]): Run[] {
    if (xml.name === 'br') return [{ text: ' ', marks: outer }];
    if (xml.name === 'm') return [{ text: equation(mathText(xml.children[0])), marks: outer }];
    if (xml.name !== 'r' && xml.name !== 'fld') return [];
    const properties = childAt(xml, 'rPr');
    const { strike = 'noStrike', baseline = '0' } = properties?.attributes ?? {};
    const marks = [...outer];
    if (strike !== 'noStrike') marks.push('struck');
    if (Number.parseFloat(baseline)) marks.push(baseline.startsWith('-') ? 'subscript' : 'superscript');
    const fontOf = (name: string): string | undefined => childAt(properties, name)?.attributes.typeface;
    // The symbol font is only for characters of the private range.
    const text = plainText(xml).replace(/[\uf000-\uf0ff]+|[^\uf000-\uf0ff]+/g, (run) =>
      shownText(run, (/^[\uf000-\uf0ff]/.test(run) ? fontOf('sym') : undefined) ?? fontOf('latin')),
    );
    return [
      { text, marks },
      { text: this.#linkOf(properties), marks: outer },
    ].filter((run) => run.text);
  }

  #linkOf(properties: Xml | undefined): string {
    const id = childAt(properties, 'hlinkClick')?.attributes.id;
    const link = this.part.relationships.find((each) => each.id === id && each.type === 'hyperlink');
    return link ? ` [link: ${link.target}]` : '';
  }
}

function numberLabel(type: string, number: number): string {
  const [, kind = type, form] = /^(.*?)(ParenBoth|ParenR|Period|Plain)?$/.exec(type)!;
  const shown = numeral(number, NUMERAL_FORMATS[kind] ?? kind);
  if (form === 'ParenBoth') return `(${shown})`;
  return shown + (form === 'ParenR' ? ')' : form === 'Period' ? '.' : '');
}

/** A line for each series, from the numbers that are saved with the chart. */
function chartLines(chart: Xml | undefined): string[] | undefined {
  const series = descendants(chart, 'ser').flatMap((each) => {
    const source = (...names: string[]): Xml | undefined =>
      each.children.find(({ name }) => names.includes(name));
    const categories = source('cat', 'xVal');
    const labels = new Map(pointsOf(descendants(categories, 'lvl')[0] ?? categories));
    const points = pointsOf(source('val', 'yVal')).map(
      ([index, value]) => `${labels.get(index) ?? Number(index) + 1} = ${value}`,
    );
    const name = descendants(source('tx'), 'v')[0]?.text ?? '';
    return points.length > 0
      ? [`[chart series${name && ` ${name}`}, unformatted: ${points.join('; ')}]`]
      : [];
  });
  const title = plainText(childAt(chart, 'chart', 'title'));
  return series.length > 0 ? [...(title ? [`[chart: ${title}]`] : []), ...series] : undefined;
}

function pointsOf(xml: Xml | undefined): [index: string, value: string][] {
  return descendants(xml, 'pt').map((point) => [point.attributes.idx ?? '', childAt(point, 'v')?.text ?? '']);
}
