import { digestOf } from '@af/artifacts-core/payload';
import { originOf } from '../../events/publish.js';
import { payloadBytes } from '../../text/payload.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { ScopedStore } from './context.js';
import type { CallIdentity, ResultPut } from './put.js';

const PAGE_SIZE = 1000;
/** The calls of one history are replayed one right after another. */
const MAX_IDLE_MS = 1000;

/** One walk through a history. */
interface Pass {
  readonly listing: Promise<ArtifactMeta[]>;
  /** How often each result has come up. */
  readonly counts: Map<string, number>;
  usedAt: number;
}

/**
 * Finds the stored results of a replayed history, so that it keeps its tickets, and with them the vendor's prompt cache.
 * One listing serves a whole history. No host says where a history ends, so the listing is made anew after an idle second,
 * after a new result is stored, or when a result comes up more often than it was stored.
 */
export class EarlierResults {
  #pass?: Pass;

  forget(): void {
    this.#pass = undefined;
  }

  /** What calls with this id have stored, oldest first. Some models use one id for many calls. */
  async of(scoped: ScopedStore, call: CallIdentity, kind: string): Promise<ArtifactMeta[]> {
    const { toolCallId } = originOf(scoped, call.id);
    const pass = this.#current(scoped);
    const listing = await pass.listing.finally(() => (pass.usedAt = Date.now()));
    return listing.filter((meta) => meta.kind === kind && meta.origin?.toolCallId === toolCallId);
  }

  async find(scoped: ScopedStore, call: CallIdentity, put: ResultPut): Promise<ArtifactMeta | undefined> {
    const bytes = typeof put.data === 'string' ? new TextEncoder().encode(put.data) : put.data;
    const digest = await digestOf(bytes);
    const key = JSON.stringify([call.id, put.kind, digest]);
    const { counts } = this.#current(scoped);
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);

    const equal: ArtifactMeta[] = [];
    try {
      for (const meta of await this.of(scoped, call, put.kind)) {
        if (meta.bytes === bytes.length && (await storedDigest(scoped, meta)) === digest) equal.push(meta);
      }
    } catch (error) {
      this.forget();
      throw error;
    }
    if (count === 0 || count < equal.length) return equal[count];
    this.forget();
    return this.find(scoped, call, put);
  }

  #current(scoped: ScopedStore): Pass {
    if (this.#pass && Date.now() - this.#pass.usedAt > MAX_IDLE_MS) this.forget();
    if (!this.#pass) {
      this.#pass = { listing: listOldestFirst(scoped), counts: new Map(), usedAt: Date.now() };
    }
    return this.#pass;
  }
}

async function listOldestFirst({ store, scope, signal }: ScopedStore): Promise<ArtifactMeta[]> {
  const metas: ArtifactMeta[] = [];
  let cursor: string | undefined;
  do {
    const page = await store.list(scope, { limit: PAGE_SIZE, cursor, signal });
    metas.push(...page.artifacts);
    ({ cursor } = page);
  } while (cursor !== undefined);
  return metas.reverse();
}

/** What was stored without a digest has to be fetched. */
async function storedDigest(
  { store, scope, signal }: ScopedStore,
  meta: ArtifactMeta,
): Promise<string | undefined> {
  if (meta.digest) return meta.digest;
  const record = await store.get(scope, meta.ref, { signal });
  return record ? digestOf(payloadBytes(record)) : undefined;
}
