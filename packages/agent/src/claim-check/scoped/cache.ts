import { LRUCache } from 'lru-cache';
import { scopeId } from '../../base/scope-id.js';
import type { ArtifactMeta, ArtifactScope } from '@af/artifacts-core';

const MAX_ENTRIES = 256;

/**
 * What was made from the payloads that were used last. An artifact never changes, so an entry is right for as long as
 * its artifact lives. A caller passes a meta that it has just fetched, which shows that it does.
 */
export class PayloadCache<Made extends object> {
  readonly #entries: LRUCache<string, Made>;

  /** @param maxBytes The payloads behind the entries, together. */
  constructor(private readonly maxBytes: number) {
    this.#entries = new LRUCache({ max: MAX_ENTRIES, maxSize: maxBytes });
  }

  get(scope: ArtifactScope, { ref }: ArtifactMeta): Made | undefined {
    return this.#entries.get(scopeId(scope) + ref);
  }

  set(scope: ArtifactScope, { ref, bytes }: ArtifactMeta, made: Made): void {
    // A payload over the whole budget is kept alone, or each of its pages would fetch it again.
    this.#entries.set(scopeId(scope) + ref, made, { size: Math.min(bytes + 1, this.maxBytes) });
  }
}
