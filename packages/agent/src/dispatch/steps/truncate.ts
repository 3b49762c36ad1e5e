import { clipMiddle, excerpt, shorten } from '../../content/cut.js';
import type { Written } from '../types.js';

/** Step 8. Only a ref may take the text past `max`, since half of one is worth nothing. */
export function truncate({ text, error, shorter, footer = '' }: Written, max = Infinity): string {
  if (text.length <= max) return text;
  if (error) return clipMiddle(text, max);
  if (shorter)
    return shorter.find((form, index) => form.length <= max || index === shorter.length - 1) ?? text;
  const body = text.slice(0, text.length - footer.length);
  const marker = `\n[truncated from ${body.length} characters]`;
  const room = max - footer.length;
  return (
    (room > marker.length ? excerpt(body, 0, room - marker.length) + marker : shorten(body, room)) + footer
  );
}
