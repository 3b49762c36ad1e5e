import { isArtifactRef } from '@af/artifacts-core';
import { publishFact } from '../../events/publish.js';
import { shorten } from '../../text/cut.js';
import { listForModel } from './live.js';
import type { ArtifactRefusal } from '@af/artifacts-core';
import type { EventSource } from '../../events/events.js';
import type { ScopedStore } from './context.js';

const MAX_SUGGESTIONS = 10;
/** How far back in a scope a search for refs goes. */
export const MAX_SEARCHED = 1000;

/** A ref as the model passed it to a tool. */
export interface Claim {
  readonly toolName: string;
  readonly argument: string;
  readonly ref: unknown;
  /** Default: any. */
  readonly kind?: string;
}

type Cause = Pick<ArtifactRefusal, 'reason' | 'detail'>;

/**
 * Emits `refused`, and returns what the model reads.
 *
 * @param problem What is wrong with the ref, as it follows the argument's name.
 */
export function reportRefusal(run: EventSource, claim: Claim, cause: Cause, problem: string): string {
  // What stands where a ref should may be a whole payload, so only a well-formed one is repeated.
  const ref = isArtifactRef(claim.ref) ? claim.ref : undefined;
  publishFact(run, { type: 'refused', op: 'dispatch', ...cause, ...(ref && { ref }) });
  return `${claim.toolName} did not run: "${shorten(claim.argument, 120)}"${ref ? ` (${ref})` : ''} ${problem.replace(/\.?$/, '.')}`;
}

/** Throws the refusal of a ref, with refs that would work. */
export async function refuseRef(
  scoped: ScopedStore,
  claim: Claim,
  cause: Cause,
  problem: string,
): Promise<never> {
  const refusal = reportRefusal(scoped, claim, cause, problem);
  // A store that has just failed would keep the call waiting a second time.
  if (cause.reason === 'store-error' || !scoped.list) throw new Error(refusal);
  throw new Error(refusal + (await suggestRefs(scoped, claim).catch(() => '')));
}

async function suggestRefs(scoped: ScopedStore, { ref, kind }: Claim): Promise<string> {
  const limit = kind === undefined ? MAX_SUGGESTIONS + 1 : MAX_SEARCHED;
  const { artifacts, cursor } = await listForModel(scoped, limit);
  const usable = artifacts.filter((meta) => meta.ref !== ref && (kind === undefined || meta.kind === kind));
  const ofKind = kind === undefined ? '' : ` of kind ${kind}`;
  if (usable.length === 0) return cursor ? '' : ` There are no live refs${ofKind}.`;
  const lines = usable
    .slice(0, MAX_SUGGESTIONS)
    .map((meta) => `${meta.ref} ${shorten(meta.label ?? meta.kind, 40)}`);
  return ` Live refs${ofKind}, newest first:\n${lines.join('\n')}`;
}
