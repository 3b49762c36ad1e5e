import { bindArtifacts, refusalFor } from '@af/artifacts-core';
import { originOf, publishFact } from '../../events/publish.js';
import { putWithParents } from './parents.js';
import type {
  ArtifactMeta,
  ArtifactRefusalReason,
  ToolArtifactPutInput,
  ToolArtifacts,
} from '@af/artifacts-core';
import type { ToolCall } from '../../vocabulary/tools.js';
import type { ScopedStore } from './context.js';

export type CallIdentity = Pick<ToolCall, 'id' | 'name'>;

/** What a call produced, ready for the store. */
export interface ResultPut extends Pick<ToolArtifactPutInput, 'kind' | 'mediaType' | 'label' | 'expendable'> {
  readonly data: string | Uint8Array;
}

export type Refused = { readonly refused: ArtifactRefusalReason };

/**
 * Stores a call's result. A store that fails or refuses is reported, not thrown: the tool has run.
 *
 * @param parents The artifacts that the call was given.
 */
export async function putResult(
  scoped: ScopedStore,
  call: CallIdentity,
  put: ResultPut,
  parents: readonly ArtifactMeta[] = [],
): Promise<ArtifactMeta | Refused> {
  try {
    return await putWithParents(artifactsFor(scoped, call), put, parents, scoped.signal);
  } catch (error) {
    scoped.signal.throwIfAborted();
    const refusal = refusalFor(error);
    publishFact(scoped, { type: 'refused', op: 'put', ...refusal });
    return { refused: refusal.reason };
  }
}

/** The store as one call uses it. It publishes no refusal, since a put that fails is tried again without its parents. */
export function artifactsFor(scoped: ScopedStore, call: CallIdentity): ToolArtifacts {
  const artifacts = bindArtifacts(scoped.store, scoped.scope, {
    origin: originOf(scoped, call.id),
    onEvent: (fact) => fact.type !== 'refused' && publishFact(scoped, fact, call.name),
  });
  return {
    ...artifacts,
    async put(put, options) {
      const meta = await artifacts.put(withExpiry(scoped, put), options);
      scoped.records?.onStored(call.id, meta);
      return meta;
    },
  };
}

/** Stores what belongs to no call, such as an attachment. It rejects if the store does. */
export function putForRun(scoped: ScopedStore, put: ToolArtifactPutInput): Promise<ArtifactMeta> {
  const artifacts = bindArtifacts(scoped.store, scoped.scope, {
    origin: { runId: scoped.runId },
    onEvent: (fact) => publishFact(scoped, fact),
  });
  return artifacts.put(withExpiry(scoped, put), { signal: scoped.signal });
}

export function withExpiry({ ttlMs }: ScopedStore, put: ToolArtifactPutInput): ToolArtifactPutInput {
  return ttlMs === undefined ? put : { ...put, expiresAt: Date.now() + ttlMs };
}
