import type { ArtifactStore } from '@af/artifacts-core';

const MAX_SEARCHED = 1000;

/**
 * A store whose `put` finds what the same call stored before. A history that is converted again on every request then
 * keeps its tickets, and with them the vendor's prompt cache.
 */
export function reusing(store: ArtifactStore): ArtifactStore {
  return {
    head: store.head.bind(store),
    get: store.get.bind(store),
    delete: store.delete.bind(store),
    list: store.list.bind(store),
    async put(scope, input, options) {
      const { artifacts } = await store.list(scope, { limit: MAX_SEARCHED });
      for (const meta of artifacts) {
        if (meta.kind !== input.kind || meta.origin?.toolCallId !== input.origin?.toolCallId) continue;
        // Some models use one id for many calls.
        if (await isSame((await store.get(scope, meta.ref))?.data, input.data)) return { meta, swept: [] };
      }
      return store.put(scope, input, options);
    },
  };
}

/** Placement stores text or bytes. */
async function isSame(stored: unknown, given: unknown): Promise<boolean> {
  if (!(stored instanceof Uint8Array) || typeof given === 'string') return stored === given;
  const bytes = new Uint8Array(await new Blob([given as BlobPart]).arrayBuffer());
  return bytes.length === stored.length && bytes.every((byte, index) => byte === stored[index]);
}
