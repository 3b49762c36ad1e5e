/** What a sheet shows beside its cells. It goes into the text, where it stands, and never into a value. */
import { tick } from './marks.js';
import { isRowNumber, positionOf, type Grid, type Position } from './xlsx-grid.js';
import type { ReportDoubt } from './xlsx-notes.js';
import { isTrue, relationshipId, succeeds, targetsOf, type Parts, type Relationships } from './xlsx-parts.js';
import type { SheetReader } from './xlsx-sheet.js';
import { RichText } from './xlsx-strings.js';

interface DrawnObject {
  name: string;
  words: string;
  description?: string | undefined;
  isHidden?: boolean;
  checkMark?: string | undefined;
}

/** What the objects of a drawing are called in the text, by their element. */
const OBJECT_NAMES = new Map([
  ['sp', 'text box'],
  ['pic', 'image'],
  ['graphicFrame', 'graphic'],
]);

/** Gives whether all of them could be read. */
export function addAttachments(
  parts: Parts,
  sheetPath: string,
  { grid, links, controls }: SheetReader,
  report: ReportDoubt,
): boolean {
  let relationships: Relationships = new Map();
  const results = [succeeds(() => (relationships = parts.relationshipsOf(sheetPath)))];
  const readEach = (type: string, read: (path: string) => void): void => {
    results.push(...targetsOf(relationships, type).map((path) => succeeds(() => read(path))));
  };

  for (const { position, relationshipId: id } of links) {
    const address = relationships.get(id)?.target.replace(/^mailto:|\/$/g, '');
    if (address && !grid.textAt(position).includes(address)) grid.annotate(position, `[link: ${address}]`);
  }
  // For older programs, Excel repeats each thread as a plain comment, after a paragraph about versions.
  const commented = new Set<string>();
  for (const type of ['threadedComment', 'comments']) {
    const threads = new Set(commented);
    readEach(type, (path) =>
      readComments(parts, path, (position, text) => {
        const key = `${position.row} ${position.column}`;
        if (threads.has(key)) return;
        if (!commented.has(key)) report('comment', position);
        commented.add(key);
        grid.annotate(position, `[comment: ${text}]`);
      }),
    );
  }
  const controlPaths = new Map(Array.from(controls, ([shape, id]) => [shape, relationships.get(id)?.target]));
  readEach('drawing', (path) => addDrawing(parts, path, controlPaths, grid, report));
  return results.every(Boolean);
}

function readComments(parts: Parts, path: string, add: (position: Position, text: string) => void): void {
  const string = new RichText();
  let position: Position | undefined;
  parts.visit(path, {
    open(name, attributes) {
      if (name === 'comment' || name === 'threadedComment') position = positionOf(attributes.ref);
      else string.open(name, attributes);
    },
    close(name, text) {
      if (name !== 'text') return string.close(name, text);
      const comment = string.take() || text.trim();
      if (position && comment) add(position, comment);
    },
  });
}

function addDrawing(
  parts: Parts,
  path: string,
  controlPaths: ReadonlyMap<string | undefined, string | undefined>,
  grid: Grid,
  report: ReportDoubt,
): void {
  const relationships = parts.relationshipsOf(path);
  const anchor = { row: 0, column: 0 };
  let object: DrawnObject = { name: '', words: '' };
  let isInStart = false;
  // A fallback stands in for the object before it, in programs that cannot show that object.
  let isInFallback = false;
  parts.visit(path, {
    open(name, attributes) {
      const objectName = OBJECT_NAMES.get(name);
      if (objectName) object = { name: objectName, words: '' };
      else if (name === 'from') isInStart = true;
      else if (name === 'Fallback') isInFallback = true;
      else if (name === 'cNvPr' && controlPaths.has(attributes.id)) {
        object.name = 'control';
        object.checkMark = checkMarkOf(parts, controlPaths.get(attributes.id));
      } else if (name === 'cNvPr') {
        object.description = attributes.descr;
        object.isHidden = isTrue(attributes.hidden);
      } else if (name === 'chart') {
        object.name = 'chart';
        object.words = chartTitle(parts, relationships.get(relationshipId(attributes))?.target);
      }
    },
    close(name, text) {
      if (name === 'from') isInStart = false;
      else if (name === 'Fallback') isInFallback = false;
      else if (isInStart && name === 'row' && isRowNumber(Number(text) + 1)) anchor.row = Number(text);
      else if (isInStart && name === 'col') anchor.column = Number(text) || 0;
      else if (name === 't') object.words += text;
      else if (name === 'p' || name === 'br') object.words += ' ';
      else if (OBJECT_NAMES.has(name) && !isInFallback) {
        const line = lineOf(object);
        if (!line) return;
        grid.addObject(anchor.row, line);
        if (object.name === 'text box' || object.checkMark) report('textBox', anchor);
      }
    },
  });
}

/** A shape without words, such as an arrow, gets no line. */
function lineOf({ name, words, description, isHidden, checkMark }: DrawnObject): string | undefined {
  const label = words.trim() || description;
  if (checkMark) return `${checkMark} ${label ?? ''}`;
  if (name === 'text box' && !label) return undefined;
  return `[${isHidden ? 'hidden ' : ''}${name}${label ? `: ${label}` : ', not read'}]`;
}

/** A chart that has no title, or that cannot be read, is marked without one. */
function chartTitle(parts: Parts, path = ''): string {
  let title = '';
  let isInPlot = false;
  succeeds(() =>
    parts.visit(path, {
      open(name) {
        if (name === 'plotArea') isInPlot = true;
      },
      close(name, text) {
        if (isInPlot) return;
        if (name === 't') title += text;
        else if (name === 'p') title += ' ';
      },
    }),
  );
  return title;
}

/** Gives `undefined` for another control, such as a button. */
function checkMarkOf(parts: Parts, path = ''): string | undefined {
  let mark: string | undefined;
  parts.visit(path, {
    open(_, { objectType, checked = 'Unchecked' }) {
      if (objectType === 'CheckBox' || objectType === 'Radio') mark = tick(checked === 'Checked');
    },
  });
  return mark;
}
