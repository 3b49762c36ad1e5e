import { boundary, excerpt } from '../text/cut.js';
import { countLines } from '../text/lines.js';
import { plural } from '../text/words.js';
import { continuation, type ReadPosition } from './cursor.js';

/** Lines count from 1, or back from -1. A line before the first is the first. */
export function offsetOfLine(text: string, line: number): number {
  if (line < 0) return offsetFromEnd(text, -line);
  let offset = 0;
  for (let passed = 1; passed < line; passed++) {
    offset = text.indexOf('\n', offset) + 1;
    if (offset === 0 || offset === text.length) {
      const hint = text.startsWith('[') ? ' With path "", an array has one element a line.' : '';
      throw new Error(`There is no line ${line}: it has ${plural(countLines(text), 'line')}.${hint}`);
    }
  }
  return offset;
}

function offsetFromEnd(text: string, lines: number): number {
  let offset = text.length;
  for (let passed = 0; passed < lines && offset > 0; passed++)
    offset = offset < 2 ? 0 : text.lastIndexOf('\n', offset - 2) + 1;
  return offset;
}

/** Verbatim text from `position` on. Without their footers, pages join up exactly. */
export function readPage(text: string, position: ReadPosition, maxChars: number, maxLines?: number): string {
  const start = position.offset;
  const wanted = maxLines
    ? start + lengthOfLines(text.slice(start, start + maxChars + 1), maxLines)
    : text.length;
  if (wanted === text.length && wanted - start <= maxChars) return excerpt(text, start, wanted);

  // Two units hold any character, so a page advances whatever its room.
  const room = Math.max(2, maxChars - continuation(position, text.length).length);
  const end = wanted - start <= room ? wanted : endOfFullPage(text, start, room);
  return excerpt(text, start, end) + (end < text.length ? continuation(position, end) : '');
}

function endOfFullPage(text: string, start: number, room: number): number {
  const full = boundary(text, start + room);
  const wholeLines = text.slice(start, full).lastIndexOf('\n') + 1;
  return wholeLines > room / 2 ? start + wholeLines : full;
}

function lengthOfLines(text: string, lines: number): number {
  let length = 0;
  for (let passed = 0; passed < lines && length < text.length; passed++)
    length = text.indexOf('\n', length) + 1 || text.length;
  return length;
}
