import { isBinaryPayload } from '@af/artifacts-core/payload';
import { fitOutcome, writeOutcome } from '../text/outcome.js';
import { previewInTurns } from '../views/describe-view.js';
import { showTicket, viewText } from './place.js';
import { placeError } from './place-error.js';
import { showUnstored, type Placing } from './placing.js';
import { ticketIn } from './scoped/ticket.js';
import type { Placed } from './scoped/placed.js';
import type { CallOutcome } from './scoped/outcome.js';

const NO_REF = 'This earlier result has no ref, so only its preview is left.';

/**
 * What the model reads of an outcome that a history has brought back. It stores nothing, or data that was erased would
 * return with the next request. The same outcome always gives the same text, which keeps the vendor's prompt cache.
 */
export async function replay(placing: Placing, outcome: CallOutcome): Promise<Placed> {
  const { call, policy } = placing;
  const ticket = ticketIn(outcome.result);
  if (ticket) return showTicket(ticket, policy);
  const written = await writeOutcome(call.name, outcome);
  if (written.error) return placeError({ ...placing, policy: { ...policy, keepErrors: false } }, written);

  const { text } = written;
  const fits = text.length <= Math.min(policy.maxInlineChars, policy.maxChars);
  if (fits || isBinaryPayload(outcome.result)) return showUnstored(written, policy);
  const { view } = await viewText(placing, text, outcome);
  const preview = await previewInTurns(view, policy.previewChars, placing.scoped.signal);
  const summary = { characters: text.length, preview, reason: NO_REF };
  return fitOutcome({ text: JSON.stringify(summary) }, policy.maxChars);
}
