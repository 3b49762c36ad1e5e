// The options of `af proxy` that `af wrap` takes too, and writes into each entry.
import { wholeNumber } from './command-line.js';

export const PROXY_OPTIONS = {
  'max-inline-chars': { type: 'string' },
  inline: { type: 'string', multiple: true },
  'no-refs': { type: 'string', multiple: true },
  'script-tool': { type: 'string', multiple: true },
  'no-scripts': { type: 'boolean' },
  'no-query': { type: 'boolean' },
  'no-records': { type: 'boolean' },
  ttl: { type: 'string' },
  timeout: { type: 'string' },
} as const;

export const PROXY_OPTIONS_HELP = `  --max-inline-chars N
                     A longer result becomes a ticket (default: 8000)
  --inline TOOL      Leave this tool's results alone; repeat it for several
  --no-refs TOOL     Refuse a ref to this tool, so that your client's prompt and rules see
                     all that it gets; repeat it for several
  --script-tool TOOL Let a script call this tool without a question; repeat it for several,
                     or give '*' for all
  --no-scripts       Offer no scripts
  --no-query         Offer neither query_artifact nor scripts
  --no-records       Keep no records of calls, which af log, af explain and af stats read
  --ttl SECONDS      How long a result is kept (default: a day)
  --timeout SECONDS  How long a server may be silent (default: your client's timeout decides)`;

const DAY_SECONDS = 86_400;

/** Checks and reads the options that take a number. */
export function proxyNumbers(values: { 'max-inline-chars'?: string; ttl?: string; timeout?: string }): {
  maxInlineChars: number | undefined;
  ttlMs: number;
  timeoutMs: number | undefined;
} {
  const timeout = wholeNumber('timeout', values.timeout);
  return {
    maxInlineChars: wholeNumber('max-inline-chars', values['max-inline-chars'], 0),
    ttlMs: (wholeNumber('ttl', values.ttl) ?? DAY_SECONDS) * 1000,
    timeoutMs: timeout && timeout * 1000,
  };
}
