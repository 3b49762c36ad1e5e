import { excerpt, shorten } from '../../text/cut.js';
import { countLines } from '../../text/lines.js';
import { plural } from '../../text/words.js';

const LINES_AT_EACH_END = 3;
const MAX_LINE_CHARS = 120;
const GAP = '\n…\n';

/** The line count, then the text if it fits, else the first and last lines that are not blank. */
export function describeText(text: string, maxChars: number): string {
  const count = `${plural(countLines(text), 'line')}:\n`;
  const content = text.trim();
  const room = maxChars - count.length;
  if (content.length <= room || room < 4 * GAP.length) return shorten(count + content, maxChars);

  const half = Math.floor((room - GAP.length) / 2);
  const tail = lastLines(content, half);
  const head = linesOf(excerpt(content, 0, LINES_AT_EACH_END * maxChars)).slice(0, LINES_AT_EACH_END);
  const start = head.map((line) => shorten(line, head.length > 1 ? MAX_LINE_CHARS : half)).join('\n');
  return count + shorten(start, room - GAP.length - tail.length) + GAP + tail;
}

/** Whole lines if they fit, else the end of the last. */
function lastLines(text: string, maxChars: number): string {
  const lines = linesOf(excerpt(text, text.length - maxChars - 2, text.length)).slice(-LINES_AT_EACH_END);
  while (lines.length > 1 && lines.join('\n').length > maxChars - 2) lines.shift();
  const tail = lines.join('\n');
  return tail.length <= maxChars ? tail : `…${excerpt(tail, tail.length - maxChars + 2, tail.length)}`;
}

function linesOf(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim());
}
