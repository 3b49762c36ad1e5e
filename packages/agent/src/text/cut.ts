/** The nearest place at or before `index` that does not split a surrogate pair. */
export function boundary(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/**
 * Returns a part of `text` without splitting a surrogate pair. The part is copied, because a JavaScript engine keeps
 * the whole original string in memory for as long as a slice of it is in use.
 */
export function excerpt(text: string, start: number, end: number): string {
  const part = text.slice(boundary(text, Math.max(0, start)), boundary(text, Math.max(0, end)));
  return part.length === text.length ? text : structuredClone(part);
}

/** At most `max` characters, ending in `…` if some are left out. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  return max < 1 ? '' : `${excerpt(text, 0, max - 1)}…`;
}

/** At most `max` characters, ending in a line that gives the whole length if some are left out. */
export function truncate(text: string, max: number): string {
  if (text.length <= max) return text;
  const marker = `\n[truncated from ${text.length} characters]`;
  return max > marker.length ? excerpt(text, 0, max - marker.length) + marker : shorten(text, max);
}

/**
 * Shortens `text` to at most `max` characters by removing its middle. An error's cause is usually at the start or the
 * end.
 */
export function clipMiddle(text: string, max: number): string {
  if (text.length <= max) return text;
  const marker = `\n[… clipped from ${text.length} characters …]\n`;
  const half = Math.floor((max - marker.length) / 2);
  if (half < 1) return shorten(text, max);
  return excerpt(text, 0, half) + marker + excerpt(text, text.length - half + 1, text.length);
}
