// What the scripts do with the text that they are sent.
import { isDeepStrictEqual } from 'node:util';
import type { Call, Request } from './model.js';

export function linesWith(word: string, text: string): string[] {
  return text.split('\n').filter((line) => line.includes(word));
}

/** JavaScript that gives the same lines of the text in `expression`. */
export function codeForLinesWith(word: string, expression: string): string {
  return `${expression}.split('\\n').filter(line => line.includes('${word}'))`;
}

/** What a request shows as the result of a call that was alone in its step. */
export function shownResultOf(source: Call, { messages }: Request): string | undefined {
  const at = messages.findIndex(
    ({ calls: [call] = [] }) => call?.name === source.name && isDeepStrictEqual(call.args, source.args),
  );
  return at === -1 ? undefined : messages[at + 1]?.text;
}

/** The pages in which to ask for a text, each with a tenth of its room to spare. `offset` counts lines from 0. */
export function pagesOf(
  lineCount: number,
  lineChars: number,
  pageChars: number,
): { offset: number; limit: number }[] {
  const limit = Math.floor((0.9 * pageChars) / lineChars);
  return Array.from({ length: Math.ceil(lineCount / limit) }, (_, page) => ({ offset: page * limit, limit }));
}
