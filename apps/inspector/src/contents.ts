import {
  canGetArtifactStream,
  type ArtifactRef,
  type ArtifactScope,
  type ArtifactStore,
} from '@af/artifacts-core';
import { createArtifactHandler } from '@af/server';
import { mayHoldSecrets } from './api.js';
import type { Sessions } from './sessions.js';

/** Serves artifacts to `@af/react`, which names a session by its id. It withholds those that may hold secrets. */
export function createContentsHandler(
  store: ArtifactStore,
  sessions: Sessions,
): (request: Request) => Promise<Response> {
  function shown<Found>(read: (scope: ArtifactScope, ref: ArtifactRef) => Promise<Found | null>) {
    return async ({ conversationId }: ArtifactScope, ref: ArtifactRef): Promise<Found | null> => {
      const scope = (await sessions.all()).find(({ id }) => id === conversationId)?.scope;
      const meta = scope && (await store.head(scope, ref));
      return meta && !mayHoldSecrets(meta.kind) ? read(scope, ref) : null;
    };
  }
  const readOnly = {
    head: shown((scope, ref) => store.head(scope, ref)),
    get: shown((scope, ref) => store.get(scope, ref)),
    ...(canGetArtifactStream(store) && { getStream: shown((scope, ref) => store.getStream(scope, ref)) }),
  };
  // The handler only reads.
  return createArtifactHandler({ store: readOnly as unknown as ArtifactStore });
}
