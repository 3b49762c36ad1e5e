import { clipMiddle } from '../text/cut.js';
import { REF_FOOTER_CHARS, refFooter, wholeErrorFooter, WORTH_A_REF_CHARS } from './scoped/footer.js';
import { showUnstored, type Placing } from './placing.js';
import { putResult } from './scoped/put.js';
import type { ArtifactRef } from '@af/artifacts-core';
import type { HostOutcome } from '../vocabulary/model.js';

/** An error this short is never clipped: a refusal with ten refs has to fit. */
const MIN_ERROR_CHARS = 1000;
/** What is left of an error that was too long to show. */
const MAX_CLIPPED_CHARS = 2000;

export function errorKind(toolName: string): string {
  return `tool-error/${toolName}`;
}

/** A long error keeps its start and its end. With `keepErrors`, one that is clipped or may be shelved is stored whole. */
export async function placeError(placing: Placing, written: HostOutcome): Promise<HostOutcome> {
  const { policy } = placing;
  const { text } = written;
  const limit = Math.min(Math.max(policy.maxInlineChars, MIN_ERROR_CHARS), policy.maxChars);
  const clipped = (footer = ''): HostOutcome => ({
    text: clipMiddle(text, Math.min(limit, MAX_CLIPPED_CHARS) - footer.length).toWellFormed() + footer,
    error: true,
  });

  const fits = text.length <= limit;
  const getsRef = policy.keepErrors && (!fits || (policy.isShelved && text.length > WORTH_A_REF_CHARS));
  const isShownWhole = fits && text.length + REF_FOOTER_CHARS <= policy.maxChars;
  const ref = getsRef ? await storeError(placing, text, isShownWhole) : undefined;
  if (!ref) return showUnstored(fits ? written : clipped(), policy);
  if (!isShownWhole) return clipped(wholeErrorFooter(ref));
  return { text: text.toWellFormed() + refFooter(ref), error: true };
}

async function storeError(
  { scoped, call }: Placing,
  data: string,
  expendable: boolean,
): Promise<ArtifactRef | undefined> {
  const put = { kind: errorKind(call.name), label: `${call.name} error`, mediaType: 'text/plain', data };
  const stored = await putResult(scoped, call, { ...put, ...(expendable && { expendable }) });
  return 'refused' in stored ? undefined : stored.ref;
}
