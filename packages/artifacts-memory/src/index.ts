import {
  InvalidArtifactError,
  type ArtifactStoreOptions,
  type ErasableArtifactStore,
} from '@af/artifacts-core';
import { createArtifactStore } from '@af/artifacts-core/driver';
import { MemoryDriver } from './driver.js';

const MIB = 1024 * 1024;
const DEFAULT_MAX_TOTAL_BYTES = 256 * MIB;
/** An empty payload costs no bytes, but its ticket still takes memory. */
const MAX_TOTAL_COUNT = 50_000;

/** Each applies unless `retention` gives that field. */
export const DEFAULT_IN_MEMORY_ARTIFACT_RETENTION = Object.freeze<{
  maxBytesPerScope: number;
  maxCountPerScope: number;
}>({ maxBytesPerScope: 32 * MIB, maxCountPerScope: 256 });

export interface InMemoryArtifactsOptions extends ArtifactStoreOptions {
  /**
   * The payloads of all scopes together, and so also the most that one scope can hold. A put that passes it evicts
   * expendable artifacts, then the least recently used of other scopes. Default: 256 MiB.
   */
  readonly maxTotalBytes?: number;
}

export interface InMemoryArtifacts extends ErasableArtifactStore {
  /** How many artifacts a scope's budget or a store-wide cap has evicted. Expiry and `delete` do not count. */
  readonly dropped: number;
}

/**
 * A store in this process's memory, always bounded. It evicts what was put as `expendable` first, then the least
 * recently used; `put`, `head` and `get` are uses. All scopes together hold at most 50,000 artifacts, or a
 * finite `maxCountPerScope` if that is more.
 *
 * @example
 * ```ts
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 *
 * const store = inMemoryArtifacts({ retention: { maxCountPerScope: 100 } });
 * const scope = { conversationId: 'chat-1' };
 * const { meta } = await store.put(scope, { kind: 'note', mediaType: 'text/plain', data: 'Hello.' });
 * console.log((await store.get(scope, meta.ref))?.data);
 * ```
 */
export function inMemoryArtifacts({
  maxTotalBytes = DEFAULT_MAX_TOTAL_BYTES,
  retention,
  ...options
}: InMemoryArtifactsOptions = {}): InMemoryArtifacts {
  if (!Number.isSafeInteger(maxTotalBytes) || maxTotalBytes < 1) {
    throw new InvalidArtifactError('maxTotalBytes must be a positive whole number. Omit it for 256 MiB.');
  }
  const defaults = DEFAULT_IN_MEMORY_ARTIFACT_RETENTION;
  const bytes = retention?.maxBytesPerScope ?? defaults.maxBytesPerScope;
  const count = retention?.maxCountPerScope ?? defaults.maxCountPerScope;
  const maxBytesPerScope = bytes > maxTotalBytes ? maxTotalBytes : bytes;
  const maxCountPerScope = count === Infinity ? MAX_TOTAL_COUNT : count;

  const driver = new MemoryDriver({
    bytes: maxTotalBytes,
    count: Math.max(MAX_TOTAL_COUNT, maxCountPerScope),
  });
  return {
    ...createArtifactStore(driver, {
      ...options,
      retention: { ...retention, maxBytesPerScope, maxCountPerScope },
    }),
    get dropped() {
      return driver.dropped;
    },
  };
}
