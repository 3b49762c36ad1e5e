import { fitOutcome } from '../text/outcome.js';
import { footerOf, NOT_STORED_FOOTER } from './scoped/footer.js';
import type { HostOutcome } from '../vocabulary/model.js';
import type { Policy } from './policy.js';
import type { ScopedStore } from './scoped/context.js';
import type { CallIdentity } from './scoped/put.js';

/** One call, on its way to the model. */
export interface Placing {
  readonly scoped: ScopedStore;
  readonly call: CallIdentity;
  readonly policy: Policy;
}

/** An outcome that the store does not have. If its own text ends like a footer, it must not be shelved under that ref. */
export function showUnstored(outcome: HostOutcome, { isShelved, maxChars }: Policy): HostOutcome {
  const { text, error } = outcome;
  if (!isShelved || !footerOf(text)) return fitOutcome(outcome, maxChars);
  return fitOutcome({ text: text + NOT_STORED_FOOTER, ...(error && { error }) }, maxChars);
}
