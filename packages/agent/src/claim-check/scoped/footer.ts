/** The last line of a result that is shown without a ticket: it says whether the store has it, and under which ref. */
import { isArtifactRef } from '@af/artifacts-core';
import type { ArtifactRef } from '@af/artifacts-core';

/** A longer result is worth a ref: passing it on, or dropping it from a request, saves more than the ref costs. */
export const WORTH_A_REF_CHARS = 500;
const REF_CHARS = 26;
export const REF_FOOTER_CHARS = refFooter('').length + REF_CHARS;
export const NOT_STORED_FOOTER = '\n[not stored, so it has no ref]';

const FOOTER = /\n\[(?:ref|whole error): (\w+)\]$/;
const MAX_FOOTER_CHARS = wholeErrorFooter('').length + REF_CHARS;

export function refFooter(ref: ArtifactRef): string {
  return `\n[ref: ${ref}]`;
}

export function wholeErrorFooter(ref: ArtifactRef): string {
  return `\n[whole error: ${ref}]`;
}

/** The ref that a text ends with, and the length of what stands before it, if that is long enough to shelve. */
export function footerOf(text: string): { ref: ArtifactRef; chars: number } | undefined {
  const [footer = '', ref] = FOOTER.exec(text.slice(-MAX_FOOTER_CHARS)) ?? [];
  const chars = text.length - footer.length;
  return chars > WORTH_A_REF_CHARS && isArtifactRef(ref) ? { ref, chars } : undefined;
}
