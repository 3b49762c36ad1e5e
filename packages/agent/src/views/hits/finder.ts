import { atOnce } from '../../base/steps.js';
import { shorten } from '../../text/cut.js';
import { errorText } from '../../text/result-text.js';
import { Automaton } from './automaton.js';
import { programOf } from './program.js';
import { readable } from './readable.js';
import type { Span } from './rewrite.js';

/** Matching costs the text's length times this. */
const MAX_PROGRAM_SIZE = 2000;

/** Finds a term or a pattern, ignoring case. */
export interface Finder {
  /** A pattern may be slow, so its search has a limit of time. */
  readonly isPattern: boolean;
  /** The first match from an offset on. Where it could pause, it yields an offset before which no match begins. */
  find(text: string, from: number): Iterator<number, Span | undefined>;
}

/** Any run of white space matches any other, so a phrase is found across a line break. */
export function literalFinder(term: string): Finder {
  const escaped = atOnce(readable(term)).text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  // At either end one character stands for the run, which keeps a search of long runs linear.
  const source = escaped.replace(/\s+/g, (run, at: number) =>
    at === 0 || at + run.length === escaped.length ? '\\s' : '\\s+',
  );
  const pattern = new RegExp(source, 'giu');
  function first(text: string, from: number): Span | undefined {
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    return match ? { start: match.index, end: pattern.lastIndex } : undefined;
  }
  return {
    isPattern: false,
    find: (text, from) => ({ next: () => ({ done: true, value: first(text, from) }) }),
  };
}

/** RE2 never backtracks, so no pattern takes exponential time. */
export async function regexFinder(regex: string): Promise<Finder> {
  const { RE2JS } = await import('re2js');
  let pattern: InstanceType<typeof RE2JS>;
  try {
    pattern = RE2JS.compile(
      RE2JS.translateRegExp(atOnce(readable(regex)).text),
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
  const automaton = new Automaton(programOf(pattern));
  return {
    isPattern: true,
    *find(text, from) {
      // `^` also matches after a final newline, where no line begins.
      const lastStart = text === '' || text.endsWith('\n') ? text.length - 1 : text.length;
      const match = from <= lastStart ? yield* automaton.find(text, from) : undefined;
      return match && match.start <= lastStart ? match : undefined;
    },
  };
}
