import { shorten } from '../../text/cut.js';
import { errorText } from '../../text/result-text.js';
import { readable } from './readable.js';
import type { Span } from './rewrite.js';

/** Matching costs the text's length times this. */
const MAX_PROGRAM_SIZE = 2000;

/** The matches from an offset on, ignoring case. */
export type Finder = (text: string, from: number) => Generator<Span>;

export function literalFinder(term: string): Finder {
  const source = readable(term).text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return function* (text, from) {
    const pattern = new RegExp(source, 'giu');
    pattern.lastIndex = from;
    for (let match = pattern.exec(text); match; match = pattern.exec(text))
      yield { start: match.index, end: pattern.lastIndex };
  };
}

/** RE2 never backtracks, so no pattern takes exponential time. */
export async function regexFinder(regex: string): Promise<Finder> {
  const { RE2JS } = await import('re2js');
  let pattern: InstanceType<typeof RE2JS>;
  try {
    pattern = RE2JS.compile(
      RE2JS.translateRegExp(readable(regex).text),
      RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE,
    );
  } catch (error) {
    const cause = shorten(errorText(error), 200);
    throw new Error(`That regex is not valid (${cause}). It is RE2: no lookaround or backreferences.`, {
      cause: error,
    });
  }
  if (pattern.programSize() > MAX_PROGRAM_SIZE)
    throw new Error('That regex is too large. Use smaller counts in {}.');
  return function* (text, from) {
    const matcher = pattern.matcher(text);
    // `^` also matches after a final newline, where no line begins.
    const lastStart = text === '' || text.endsWith('\n') ? text.length - 1 : text.length;
    for (let isFound = matcher.find(from); isFound && matcher.start() <= lastStart; isFound = matcher.find())
      yield { start: matcher.start(), end: matcher.end() };
  };
}
