import { shorten } from '../text/cut.js';
import { plural } from '../text/words.js';

const DEFAULT_NOTES_CHARS = 400;

/** A view's notes for the model, one a line. Half a note misleads, so those that do not fit are only counted. */
export function describeNotes(notes: readonly string[], maxChars = DEFAULT_NOTES_CHARS): string {
  const lines = notes.map((note) => `Note: ${note}`);
  for (let shown = lines.length; shown > 0; shown--) {
    const rest = shown < lines.length ? ` (+${plural(lines.length - shown, 'note')})` : '';
    const text = lines.slice(0, shown).join('\n');
    if (shown === 1 || text.length + rest.length <= maxChars)
      return shorten(text, maxChars - rest.length) + rest;
  }
  return '';
}

/** Tells the model that what follows is a reader's text, and not what is stored. */
export function rewrittenNotice(format: string): string {
  return `[${format} read as text; raw: true skips the reader]`;
}
