import { shorten } from '../../text/cut.js';
import { countNewlines } from '../../text/lines.js';
import { AROUND_CHARS, windowAround, type Hit } from './window.js';
import type { Steps } from '../../base/steps.js';
import type { Span } from './rewrite.js';

export interface Surroundings {
  /** How many lines on each side. */
  readonly context: number;
  /** The context stays between what is already shown and the next match. */
  readonly unshownFrom: number;
  readonly nextMatchFrom: (offset: number) => Steps<number>;
  readonly maxChars: number;
}

/** Shows matches in order, as grep does: `12: a match`, and `13- a line beside it`. */
export function textHits(text: string): (match: Span, surroundings: Surroundings) => Steps<Hit> {
  let line = 1;
  let counted = 0;
  return function* (match, { context, unshownFrom, nextMatchFrom, maxChars }) {
    line += countNewlines(text.slice(counted, match.start));
    counted = match.start;
    const window = windowAround(text, match);
    let shown = `${line}: ${window.text}`;
    if (context === 0) return { text: shown, shownUntil: window.shownUntil };

    const lastLine = line + countNewlines(window.text);
    let { shownUntil } = window;
    let top = startOfLine(text, match.start);
    let bottom = endOfLine(text, Math.max(match.start, match.end - 1));
    const nextMatch = yield* nextMatchFrom(
      Math.max(shownUntil < bottom ? 0 : bottom, match.end, match.start + 1),
    );
    for (let distance = 1; distance <= context; distance++) {
      const above = top > 0 ? startOfLine(text, top - 1) : -1;
      const below = endOfLine(text, bottom + 1);
      const hasAbove = above >= unshownFrom;
      const hasBelow = bottom + 1 < text.length && below < nextMatch;
      const wider =
        (hasAbove ? `${contextLine(line - distance, text.slice(above, top - 1))}\n` : '') +
        shown +
        (hasBelow ? `\n${contextLine(lastLine + distance, text.slice(bottom + 1, below))}` : '');
      if (wider === shown || wider.length > maxChars) break;
      shown = wider;
      if (hasAbove) top = above;
      if (hasBelow) shownUntil = bottom = below;
    }
    return { text: shown, shownUntil };
  };
}

function contextLine(number: number, line: string): string {
  return `${number}- ${shorten(line, 2 * AROUND_CHARS).replace(/\r$/, '')}`;
}

function startOfLine(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

function endOfLine(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end === -1 ? text.length : end;
}
