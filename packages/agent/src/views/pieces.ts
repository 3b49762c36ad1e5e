/** Cuts what is searched into the pieces that are ranked: paragraphs of a text, and records of JSON. */
import { stepOfKey } from '../base/json-pointer.js';
import { boundary, shorten } from '../text/cut.js';
import { countNewlines } from '../text/lines.js';
import { onOneLine } from './hits/json-hit.js';
import type { JsonPart } from './json/pointer.js';
import type { Passage } from './passage.js';

const MAX_PIECE_CHARS = 700;
/** A heading is shorter, and so stays with what follows it. */
const MIN_PIECE_CHARS = 150;
const MAX_POINTER_CHARS = 200;
/** What lies deeper is ranked as the text that it is written as. */
const MAX_DEPTH = 30;
const PARAGRAPH_END = /\n[ \t\r]*\n/;
/** Where to end a piece that has no paragraph's end, best first. */
const BREAKS = ['\n', '. ', '。', ' '];

export interface Piece {
  readonly text: string;
  /** Its line, its pointer, or both. */
  readonly where: string;
}

export function* piecesOf(passage: Passage): Generator<Piece, void> {
  const json = passage.json();
  if (!json) return yield* paragraphsOf(passage.text(), '');
  const { source, start, part } = json;
  const [from, to] = [part.node.start - start, part.node.end - start];
  // There may be prose around the JSON.
  yield* paragraphsOf(source.slice(0, from), '');
  yield* recordsOf(part, 0);
  const after = source.slice(to);
  if (after.trim()) yield* paragraphsOf(after, '', countNewlines(source.slice(0, to)) + 1);
}

function* recordsOf({ node: given, pointer }: JsonPart, depth: number): Generator<Piece, void> {
  const where = shorten(pointer, MAX_POINTER_CHARS) || '(root)';
  const node = given.inner ?? given;
  if (node.length <= MAX_PIECE_CHARS && (depth > 0 || !node.hasMembers)) {
    // The key of a plain value says what it is, and may be the word that is asked for.
    const key = node.hasMembers ? '' : /\/(\D[^/]*)$/.exec(where)?.[1];
    yield { where, text: (key ? `${key}: ` : '') + onOneLine(node) };
  } else if (!node.hasMembers || depth === MAX_DEPTH) {
    yield* paragraphsOf(node.kind === 'string' ? node.string : node.json, `${where} `);
  } else {
    for (let position = 0; position < node.size; position++) {
      const step = stepOfKey(node.keyAt(position));
      yield* recordsOf({ node: node.childAt(position), pointer: `${pointer}/${step}` }, depth + 1);
    }
  }
}

function* paragraphsOf(text: string, prefix: string, firstLine = 1): Generator<Piece, void> {
  for (let start = 0, line = firstLine; start < text.length;) {
    const whole = text.slice(start, endOfPiece(text, start));
    const blank = whole.slice(0, whole.length - whole.trimStart().length);
    yield { text: whole.trim(), where: `${prefix}line ${line + countNewlines(blank)}` };
    line += countNewlines(whole);
    start += whole.length;
  }
}

function endOfPiece(text: string, start: number): number {
  const from = start + MIN_PIECE_CHARS;
  const window = text.slice(from, start + MAX_PIECE_CHARS);
  const paragraphEnd = window.search(PARAGRAPH_END);
  if (paragraphEnd !== -1) return from + paragraphEnd + 1;
  if (start + MAX_PIECE_CHARS >= text.length) return text.length;
  const mark = BREAKS.find((each) => window.includes(each));
  return mark ? from + window.lastIndexOf(mark) + mark.length : boundary(text, start + MAX_PIECE_CHARS);
}
