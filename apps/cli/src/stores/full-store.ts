/** For a service that must not lose results to a store that has no room. */
import { ArtifactBackendError } from '@af/artifacts-core';
import { printError } from '../output/terminal.js';
import type { ArtifactScope, ArtifactStore, ManagedArtifactStore } from '@af/artifacts-core';

const CHECK_TTL_MS = 60_000;

/**
 * The store, with a put that sweeps and tries once more if it is out of space.
 *
 * @param place What the user calls the store.
 */
export function sweepingWhenFull(store: ManagedArtifactStore, place: string): ArtifactStore {
  let sweeping: Promise<unknown> | undefined;
  return {
    ...store,
    async put(...call) {
      try {
        return await store.put(...call);
      } catch (error) {
        if (!isFull(error)) throw error;
      }
      await (sweeping ??= store.sweep().finally(() => (sweeping = undefined))).catch(() => {});
      return store.put(...call).catch((error: unknown) => {
        if (isFull(error))
          printError(`${place} is full, even after a sweep. Free some space, or lower --ttl.`);
        throw error;
      });
    },
  };
}

function isFull(error: unknown): boolean {
  return error instanceof ArtifactBackendError && error.fault === 'no-space';
}

/** Some clients start their servers in a folder that they cannot write to. Better to stop than to lose results. */
export async function checkWritable(
  store: ArtifactStore,
  scope: ArtifactScope,
  place: string,
): Promise<void> {
  try {
    const check = {
      kind: 'proxy/check',
      mediaType: 'text/plain',
      data: '',
      expiresAt: Date.now() + CHECK_TTL_MS,
    };
    await store.delete(scope, (await store.put(scope, check)).meta.ref);
  } catch (cause) {
    throw new Error(`cannot write to ${place}: ${(cause as Error).message} Or name another with --store.`, {
      cause,
    });
  }
}
