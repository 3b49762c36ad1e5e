/** An outline by rules of thumb. They may miss something, so the model is never told that it is complete. */
import { shorten } from '../../text/cut.js';
import { diffOutline } from './diff.js';
import { markdownOutline, withoutFencedCode } from './markdown.js';
import { sourceOutline } from './source.js';
import type { Steps } from '../../base/steps.js';
import type { Entry, Outline } from './entry.js';

/** A longer text is hardly one that a person wrote, and a preview would hold little of its outline. */
const MAX_TEXT_CHARS = 1_000_000;
/** A text with a longer line is data or minified code, on which the patterns would be slow. */
const MAX_LINE_CHARS = 5000;
const MAX_NAME_CHARS = 80;
const MIN_ENTRIES = 2;
const MAY_HAVE_OUTLINE = /^(?:diff --git|@@|##+|func|def|class|function|async|export|const|type|var) /m;

/** One line that names a diff's files, a source file's top-level names or Markdown's headings, each after its line number. */
export function* describeOutline(text: string, maxChars: number): Steps<string | undefined> {
  if (text.length > MAX_TEXT_CHARS || !MAY_HAVE_OUTLINE.test(text)) return undefined;
  const all = text.replace(/^\ufeff/, '').split(/\r?\n/);
  const lines = withoutFencedCode(all);
  const isWritten = all.every(({ length }) => length <= MAX_LINE_CHARS);
  // A fence in a diff's context lines need not be closed there.
  const isDiff = lines.some((line) => /^(?:diff --git |@@ -\d)/.test(line));
  const attempts = [
    () => isDiff && diffOutline(all),
    () => isWritten && sourceOutline(lines),
    () => markdownOutline(lines),
  ];
  for (const attempt of attempts) {
    yield;
    const outline = attempt();
    if (outline && outline.entries.length >= MIN_ENTRIES) return fitted(outline, maxChars);
  }
  return undefined;
}

function fitted({ title, entries, shorter }: Outline, maxChars: number): string | undefined {
  const write = (shown: readonly Entry[]): string => {
    const rest = shown.length < entries.length ? ` (+${entries.length - shown.length} more)` : '';
    return `${title}, by line: ${shown.map(itemOf).join('; ')}${rest}`;
  };
  let room = maxChars - write([]).length;
  const shown = entries
    .toSorted((a, b) => a.level - b.level)
    .filter((entry) => room >= 0 && (room -= itemOf(entry).length + 2) >= 0);
  if (shorter && shown.length < entries.length) return fitted(shorter, maxChars);
  return shown.length < MIN_ENTRIES ? undefined : write(shown.sort((a, b) => a.line - b.line));
}

function itemOf({ line, name }: Entry): string {
  return `${line} ${shorten(name, MAX_NAME_CHARS)}`;
}
