import type { ArtifactStore } from './port.js';

type WithMember<Member extends keyof ArtifactStore> = Required<Pick<ArtifactStore, Member>>;

export type StreamingArtifactStore = ArtifactStore & WithMember<'putStream' | 'getStream'>;

export function canPutArtifactStream<Store extends ArtifactStore>(
  store: Store,
): store is Store & WithMember<'putStream'> {
  return typeof store.putStream === 'function';
}

export function canGetArtifactStream<Store extends ArtifactStore>(
  store: Store,
): store is Store & WithMember<'getStream'> {
  return typeof store.getStream === 'function';
}

export function canStreamArtifacts<Store extends ArtifactStore>(
  store: Store,
): store is Store & StreamingArtifactStore {
  return canPutArtifactStream(store) && canGetArtifactStream(store);
}
