import { isArtifactRef, refusalFor } from '@af/artifacts-core';
import { shorten } from '../content/cut.js';
import { publishFact } from './publish.js';
import type { ArtifactMeta, ArtifactRecord, ArtifactRefusal, ArtifactStore } from '@af/artifacts-core';
import type { ActiveCall } from './types.js';

const MAX_SUGGESTIONS = 10;
/** How far back in a scope the search for suggestions goes. */
const MAX_SEARCHED = 1000;

/** A ref as the model passed it. */
export interface Claim {
  readonly argument: string;
  readonly ref: unknown;
  /** Default: any. */
  readonly kind?: string;
}

/** For code that is reached only with a store. */
export function storeOf({ setup }: ActiveCall): ArtifactStore {
  return setup.artifacts!.store;
}

/** Resolves to the meta without fetching the payload. Otherwise it emits `refused`, and throws what the model reads. */
export async function checkClaim(call: ActiveCall, claim: Claim): Promise<ArtifactMeta> {
  const { ref, kind } = claim;
  if (!call.setup.artifacts) return turnDown(call, claim, { reason: 'no-store' }, 'needs an artifact store');
  if (typeof ref !== 'string')
    return turnDown(call, claim, { reason: 'invalid-input' }, 'must be an art_ ref');
  const meta = await ask(call, claim, (store) =>
    store.head(call.run.scope, ref, { signal: call.run.signal }),
  );
  if (kind === undefined || meta.kind === kind) return meta;
  const detail = `is of kind ${shorten(meta.kind, 80)}, not ${kind}`;
  return turnDown(call, claim, { reason: 'kind-mismatch', detail }, detail);
}

/** Fetches the payload of a claim that `checkClaim` passed. */
export async function fetchClaim(call: ActiveCall, claim: Claim): Promise<ArtifactRecord> {
  const { scope, signal } = call.run;
  const record = await ask(call, claim, (store) => store.get(scope, claim.ref as string, { signal }));
  reportResolved(call, record.meta, 'get');
  return record;
}

export function reportResolved(
  call: ActiveCall,
  { ref, kind, bytes }: ArtifactMeta,
  via: 'head' | 'get',
): void {
  publishFact(call.run, { type: 'resolved', ref, via, kind, bytes });
}

async function ask<Found>(
  call: ActiveCall,
  claim: Claim,
  verb: (store: ArtifactStore) => Promise<Found | null>,
): Promise<Found> {
  let found: Found | null;
  try {
    found = await verb(storeOf(call));
  } catch (error) {
    call.run.signal.throwIfAborted();
    const refusal = refusalFor(error);
    const problem =
      refusal.reason === 'digest-mismatch' ? 'is corrupt' : `could not be read (${refusal.reason})`;
    return turnDown(call, claim, refusal, problem);
  }
  const problem = isArtifactRef(claim.ref) ? 'is unknown or has expired' : 'must be an art_ ref';
  return found ?? turnDown(call, claim, { reason: 'missing-or-expired' }, problem);
}

async function turnDown(
  call: ActiveCall,
  claim: Claim,
  refusal: Pick<ArtifactRefusal, 'reason' | 'detail'>,
  problem: string,
): Promise<never> {
  // What stands where a ref should may be a whole payload, so only a well-formed one is repeated.
  const ref = isArtifactRef(claim.ref) ? claim.ref : undefined;
  publishFact(call.run, { type: 'refused', op: 'dispatch', ...refusal, ...(ref && { ref }) });
  const subject = `"${claim.argument}"${ref ? ` (${ref})` : ''}`;
  const suggestions = await suggest(call, claim).catch(() => '');
  throw new Error(`${call.name} did not run: ${subject} ${problem}.${suggestions}`);
}

async function suggest(call: ActiveCall, { ref, kind }: Claim): Promise<string> {
  const { scope, signal } = call.run;
  const limit = kind === undefined ? MAX_SUGGESTIONS + 1 : MAX_SEARCHED;
  const { artifacts, cursor } = await storeOf(call).list(scope, { limit, signal });
  const usable = artifacts.filter((meta) => meta.ref !== ref && (kind === undefined || meta.kind === kind));
  const ofKind = kind === undefined ? '' : ` of kind ${kind}`;
  if (usable.length === 0) return cursor ? '' : ` There are no live refs${ofKind}.`;
  const lines = usable
    .slice(0, MAX_SUGGESTIONS)
    .map((meta) => `${meta.ref} ${shorten(meta.label ?? meta.kind, 40)}`);
  return ` Live refs${ofKind}, newest first:\n${lines.join('\n')}`;
}
