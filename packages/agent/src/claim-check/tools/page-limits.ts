import { estimateTokens } from '../../text/tokens.js';
import type { HostSettings } from '../call/host-settings.js';

/** A built-in tool may answer at this length, however low `maxInlineChars` is. */
const MIN_ANSWER_CHARS = 2000;
/** Chinese or base64 costs several times what prose does. At the default length, this keeps a page under the 25,000 tokens that some clients allow. */
const MAX_TOKENS_A_CHAR = 0.6;
/** However small the budget, a page has room for some text beside its cursor. */
const MIN_PAGE_CHARS = 100;

interface LimitSettings {
  readonly maxInlineChars: number;
  readonly maxReadChars: number;
  readonly history?: { readonly maxTokens: number };
}

interface PageLimit {
  readonly maxChars: number;
  readonly maxTokens: number;
}

/** How long an answer of `read_artifact` may be, and how long with `all`. */
export type PageLimits = Readonly<Record<'page' | 'all', PageLimit>>;

export function pageLimits(
  { maxInlineChars, maxReadChars, history }: LimitSettings,
  { maxToolResultChars = Infinity }: HostSettings,
): PageLimits {
  const pageChars = Math.max(maxInlineChars, MIN_ANSWER_CHARS);
  // With `history`, a page must leave room for itself in the next request.
  const maxTokens = history ? history.maxTokens / 2 : Infinity;
  return {
    page: { maxChars: Math.min(pageChars, maxToolResultChars), maxTokens },
    all: {
      maxChars: Math.min(Math.max(maxReadChars, pageChars), maxToolResultChars),
      maxTokens: Math.min(maxTokens, Math.max(MAX_TOKENS_A_CHAR * maxReadChars, pageChars)),
    },
  };
}

/** What a page costs shows only once it is read, so one that costs too much is read again, shorter. */
export async function readWithin(
  read: (maxChars: number) => Promise<string>,
  { maxChars, maxTokens }: PageLimit,
): Promise<string> {
  const page = await read(maxChars);
  if (maxTokens === Infinity || maxChars <= MIN_PAGE_CHARS) return page;
  const share = maxTokens / estimateTokens(page);
  if (share >= 1) return page;
  const fewerChars = Math.floor(Math.min(page.length, maxChars) * share * 0.95);
  return readWithin(read, { maxChars: Math.max(fewerChars, MIN_PAGE_CHARS), maxTokens });
}
