/** Finds the refs that a model wrote in a call's arguments. */
import { isRecord } from '../../base/checks.js';
import { LIKE_A_REF_IN_TEXT, NEARLY_A_REF, PASSED_REF, PLACEHOLDER } from '../scoped/ref-syntax.js';
import { stringsIn } from './arguments.js';
import { REF_ARGUMENT_SUFFIX } from './ref-argument.js';
import type { ArgumentPath } from '../../vocabulary/tools.js';

export interface WrittenRef {
  readonly path: ArgumentPath;
  /** The path, with dots between its keys. */
  readonly argument: string;
  /** For the last two forms, this is what stood there, and may be no ref at all. */
  readonly ref: string;
  readonly selector?: string;
  /**
   * `whole`: the argument is the ref. `placeholder`: `{{art_…}}`. `nearly`: the argument is like a ref, with a typo or with
   * marks around it. `bare`: a word like a ref, in a longer string.
   */
  readonly form: 'whole' | 'placeholder' | 'nearly' | 'bare';
}

/** A script's arguments are data, so only a string that is exactly a ref counts in them. */
export type Author = 'model' | 'script';

export function refsWrittenIn(args: unknown, author: Author = 'model'): WrittenRef[] {
  return Array.from(stringsIn(args)).flatMap(({ path, text }) =>
    refsInText(text, author).map((found) => ({ ...found, path, argument: path.join('.') })),
  );
}

/** Whether `resolve` has anything to look at. If not, a host may validate the arguments and run its tool at once. */
export function mayHoldRefs(args: unknown): boolean {
  const hasRefArgument = isRecord(args) && Object.keys(args).some((key) => key.endsWith(REF_ARGUMENT_SUFFIX));
  return hasRefArgument || refsWrittenIn(args).length > 0;
}

function refsInText(text: string, author: Author): Omit<WrittenRef, 'path' | 'argument'>[] {
  if (!text.includes('art_')) return [];
  const [, ref, selector] = PASSED_REF.exec(text) ?? [];
  if (ref) return [{ ref, selector, form: 'whole' }];
  if (author === 'script') return [];

  const placeholders = Array.from(text.matchAll(PLACEHOLDER), ([written, ref, selector]) => ({
    ref: ref!,
    selector,
    form: written === text ? ('whole' as const) : ('placeholder' as const),
  }));
  if (placeholders.length === 0 && NEARLY_A_REF.test(text)) return [{ ref: text, form: 'nearly' }];
  const words = new Set(text.replace(PLACEHOLDER, ' ').match(LIKE_A_REF_IN_TEXT));
  return [...placeholders, ...Array.from(words, (word) => ({ ref: word, form: 'bare' as const }))];
}
