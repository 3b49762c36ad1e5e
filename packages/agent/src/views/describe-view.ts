import { atOnce, inTurns, type Steps } from '../base/steps.js';
import { shorten } from '../text/cut.js';
import { describeNotes, rewrittenNotice } from './notes.js';
import { describeOutline } from './outline/describe-outline.js';
import { describeShape } from './preview/describe-shape.js';
import { describeText } from './preview/describe-text.js';
import type { View } from './view.js';

/** Beside an outline, this much is kept for the line count and the start of the text. */
const MIN_SAMPLE_CHARS = 40;

/** What a ticket shows of the view, in at most `maxChars`. */
export function previewOf(view: View, maxChars: number): string | undefined {
  return atOnce(preview(view, maxChars));
}

/** As `previewOf`, for a view that may be large. Other work goes on meanwhile. */
export function previewInTurns(
  view: View,
  maxChars: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  return inTurns(preview(view, maxChars), signal);
}

function* preview(view: View, maxChars: number): Steps<string | undefined> {
  const { text, format, problem, outline } = view;
  if (maxChars === 0) return undefined;
  if (text === undefined) return problem && shorten(problem, maxChars);

  const shape = yield* view.shape();
  const third = Math.floor(maxChars / 3);
  const before = [
    format && (view.raw ? rewrittenNotice(format) : `[${format}]`),
    problem && shorten(problem, Math.floor(maxChars / 2)),
    outline && shorten(outline.join('; '), shape ? third : Math.floor(maxChars / 2)),
  ].filter(Boolean);
  const after = [describeNotes(view.notes, third)].filter(Boolean);
  const room = Math.max(0, maxChars - [...before, '', ...after].join('\n').length);
  const content = shape ? describeShape(shape, room) : yield* describeLines(view, text, room);
  return shorten([...before, content, ...after].join('\n'), maxChars);
}

function* describeLines(view: View, text: string, maxChars: number): Steps<string> {
  const needsOutline = !view.outline && text.length > maxChars;
  const outline = needsOutline ? yield* describeOutline(text, maxChars - MIN_SAMPLE_CHARS) : undefined;
  return outline
    ? `${describeText(text, maxChars - outline.length - 1)}\n${outline}`
    : describeText(text, maxChars);
}
