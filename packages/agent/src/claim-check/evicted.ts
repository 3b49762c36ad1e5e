import { NOT_STORED_FOOTER, refFooter, wholeErrorFooter } from './scoped/footer.js';
import { ticketIn } from './scoped/ticket.js';
import type { ArtifactRef } from '@af/artifacts-core';
import type { StoredAttachment } from '../vocabulary/model.js';

/**
 * What the model should read of a result whose artifact was evicted before the model saw it, as when the results of one
 * step together pass the scope's budget. Any other text comes back as it is.
 */
export function withoutEvictedRef(toolName: string, text: string, evicted: ReadonlySet<ArtifactRef>): string {
  const ticket = ticketIn(text);
  if (ticket && evicted.has(ticket.ref)) {
    return `${toolName} ran, but its result was not kept: this step's results together are more than the store holds for one conversation. Use the others first, or ask for less.`;
  }
  const footers = [...evicted].flatMap((ref) => [refFooter(ref), wholeErrorFooter(ref)]);
  const footer = footers.find((each) => text.endsWith(each));
  return footer ? text.slice(0, -footer.length) + NOT_STORED_FOOTER : text;
}

/** The line in place of the ticket of a file that a later one of the same message evicted. */
export function evictedFile({ name }: StoredAttachment): string {
  const reason =
    'Not kept: the files together are more than the store holds for one conversation. Tell the user.';
  return JSON.stringify({ name, reason });
}
