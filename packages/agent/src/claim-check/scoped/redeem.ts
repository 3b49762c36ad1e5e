import { canGetArtifactStream, isArtifactRef, refusalFor } from '@af/artifacts-core';
import { publishFact } from '../../events/publish.js';
import { shorten } from '../../text/cut.js';
import { payloadBytes } from '../../text/payload.js';
import { makeView, type View } from '../../views/view.js';
import { PASSED_REF } from './ref-syntax.js';
import { refuseRef, type Claim } from './refusal.js';
import type { ArtifactMeta, ArtifactRecord } from '@af/artifacts-core';
import type { ScopedStore } from './context.js';

/** Resolves to the meta without fetching the payload. Otherwise it emits `refused`, and throws what the model reads. */
export async function checkClaim(scoped: ScopedStore, claim: Claim): Promise<ArtifactMeta> {
  const { ref, kind } = claim;
  if (typeof ref !== 'string')
    return refuseRef(scoped, claim, { reason: 'invalid-input' }, 'must be an art_ ref');
  const meta = await readOrRefuse(scoped, claim, () => findMeta(scoped, claim));
  if (kind === undefined || meta.kind === kind) return meta;
  const detail = `is of kind ${shorten(meta.kind, 80)}, not ${kind}`;
  return refuseRef(scoped, claim, { reason: 'kind-mismatch', detail }, detail);
}

/** As `checkClaim`, for a ref that something else will fetch from the store, such as a screen. */
export function checkStoredClaim(scoped: ScopedStore, claim: Claim): Promise<ArtifactMeta> {
  return checkClaim({ ...scoped, findShelved: undefined }, claim);
}

/** Fetches the payload of a claim that `checkClaim` passed. */
export async function fetchClaim(scoped: ScopedStore, claim: Claim): Promise<ArtifactRecord> {
  const record = await readOrRefuse(scoped, claim, () => findRecord(scoped, claim));
  reportResolved(scoped, record.meta, 'get');
  return record;
}

/** As `fetchClaim`, in chunks. A store that does not stream gives one. */
export async function* streamClaim(scoped: ScopedStore, claim: Claim): AsyncIterable<Uint8Array> {
  const { store, scope, signal } = scoped;
  const found = canGetArtifactStream(store)
    ? await readStore(scoped, claim, () => store.getStream(scope, claim.ref as string, { signal }))
    : undefined;
  if (!found) {
    yield payloadBytes(await fetchClaim(scoped, claim));
    return;
  }
  reportResolved(scoped, found.meta, 'get');
  try {
    yield* found.body;
  } catch (error) {
    await refuseForFailure(scoped, claim, error);
  }
}

/** The view of a claim's artifact. `meta` comes from `checkClaim`, so even a cached view is of a live artifact. */
export async function viewOfClaim(scoped: ScopedStore, claim: Claim, meta: ArtifactMeta): Promise<View> {
  const cached = scoped.views.get(scoped.scope, meta);
  if (cached) {
    reportResolved(scoped, meta, 'head');
    return cached;
  }
  async function fetchAndView(signal: AbortSignal): Promise<View | null> {
    const record = await findRecord({ ...scoped, signal }, claim);
    return record && makeView({ data: record.data, mediaType: meta.mediaType }, { ...scoped, signal });
  }
  const { views, scope, signal } = scoped;
  const view = await readOrRefuse(scoped, claim, () => views.make(scope, meta, signal, fetchAndView));
  reportResolved(scoped, meta, 'get');
  return view;
}

export function reportResolved(
  scoped: ScopedStore,
  { ref, kind, bytes }: ArtifactMeta,
  via: 'head' | 'get',
): void {
  publishFact(scoped, { type: 'resolved', ref, via, kind, bytes });
}

/** Whether the claim's ref is live. It throws what the model reads only if the store fails. */
export async function isLive(scoped: ScopedStore, claim: Claim): Promise<boolean> {
  return (await readStore(scoped, claim, () => findMeta(scoped, claim))) !== null;
}

async function findMeta(scoped: ScopedStore, claim: Claim): Promise<ArtifactMeta | null> {
  const { store, scope, signal, findShelved } = scoped;
  const ref = claim.ref as string;
  const meta = await store.head(scope, ref, { signal });
  if (meta) return meta;
  // Another process may have removed it, and the caches would not have heard.
  for (const cache of [scoped.views, scoped.images]) cache.onDelete(scope, ref);
  return findShelved?.(claim)?.meta ?? null;
}

async function findRecord(scoped: ScopedStore, claim: Claim): Promise<ArtifactRecord | null> {
  const { store, scope, signal, findShelved } = scoped;
  return (await store.get(scope, claim.ref as string, { signal })) ?? findShelved?.(claim) ?? null;
}

async function readOrRefuse<Found>(
  scoped: ScopedStore,
  claim: Claim,
  read: () => Promise<Found | null>,
): Promise<Found> {
  const found = await readStore(scoped, claim, read);
  return (
    found ?? refuseRef(scoped, claim, { reason: 'missing-or-expired' }, whyNotFound(claim.ref as string))
  );
}

async function readStore<Found>(
  scoped: ScopedStore,
  claim: Claim,
  read: () => Promise<Found>,
): Promise<Found> {
  try {
    return await read();
  } catch (error) {
    return refuseForFailure(scoped, claim, error);
  }
}

function refuseForFailure(scoped: ScopedStore, claim: Claim, error: unknown): Promise<never> {
  scoped.signal.throwIfAborted();
  const refusal = refusalFor(error);
  const problem =
    refusal.reason === 'digest-mismatch' ? 'is corrupt' : `could not be read (${refusal.reason})`;
  return refuseRef(scoped, claim, refusal, problem);
}

function whyNotFound(ref: string): string {
  if (isArtifactRef(ref)) return 'is unknown or has expired';
  // The model is told that other tools take a part, and will try one here.
  return PASSED_REF.test(ref)
    ? 'takes a whole artifact. Leave out the # and what follows it'
    : 'must be an art_ ref';
}
