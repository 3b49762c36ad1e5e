import { LRUCache } from 'lru-cache';
import { orAbort } from '../../base/abort.js';
import { scopeId } from '../../base/scope-id.js';
import type { ArtifactMeta, ArtifactRef, ArtifactScope, RemovalWatcher } from '@af/artifacts-core';

const MAX_ENTRIES = 256;
/** This bounds how long an entry outlasts an artifact that expired, or that another process removed. */
const MAX_IDLE_MS = 10 * 60 * 1000;

interface CachePolicy<Made> {
  /** The memory of all the entries together. */
  readonly maxBytes: number;
  bytesOf(made: Made): number;
  /** Default: every one is. */
  isKept?(made: Made): boolean;
}

/** Work that its callers share. */
interface Pending<Made> {
  readonly scope: ArtifactScope;
  readonly result: Promise<Made | null>;
  readonly stop: AbortController;
  callers: number;
}

/**
 * What was made from the payloads that were used last. An artifact never changes, so an entry is right for as long as
 * its artifact lives. A caller passes a meta that it has just fetched, which shows that it does.
 */
export class PayloadCache<Made extends object> implements RemovalWatcher {
  readonly #entries: LRUCache<string, { readonly scope: ArtifactScope; readonly made: Made }>;
  readonly #pending = new Map<string, Pending<Made>>();

  constructor(private readonly policy: CachePolicy<Made>) {
    this.#entries = new LRUCache({
      max: MAX_ENTRIES,
      maxSize: policy.maxBytes,
      ttl: MAX_IDLE_MS,
      ttlResolution: 0,
      updateAgeOnGet: true,
    });
  }

  get(scope: ArtifactScope, { ref }: ArtifactMeta): Made | undefined {
    this.#entries.purgeStale();
    return this.#entries.get(keyOf(scope, ref))?.made;
  }

  set(scope: ArtifactScope, { ref }: ArtifactMeta, made: Made): void {
    const { policy } = this;
    this.#entries.purgeStale();
    if (policy.isKept?.(made) === false) return;
    // An entry over the whole budget is kept alone, or each of its pages would fetch it again.
    this.#entries.set(
      keyOf(scope, ref),
      { scope, made },
      { size: Math.min(policy.bytesOf(made) + 1, policy.maxBytes) },
    );
  }

  /** Makes an entry, or joins the caller that is making it. The work is aborted only when every caller has been. */
  async make(
    scope: ArtifactScope,
    meta: ArtifactMeta,
    signal: AbortSignal,
    work: (signal: AbortSignal) => Promise<Made | null>,
  ): Promise<Made | null> {
    signal.throwIfAborted();
    const key = keyOf(scope, meta.ref);
    const pending = this.#pending.get(key) ?? this.#start(scope, meta, work);
    pending.callers += 1;
    return orAbort(pending.result, signal, () => {
      if (--pending.callers > 0) return;
      if (this.#pending.get(key) === pending) this.#pending.delete(key);
      pending.stop.abort(signal.reason);
    });
  }

  onDelete(scope: ArtifactScope, ref: ArtifactRef): void {
    // A store takes anything for a ref.
    if (typeof ref === 'string') this.#forget(keyOf(scope, ref));
  }

  async onErase(covers: (scope: ArtifactScope) => Promise<boolean>): Promise<void> {
    const scopes = Array.from([...this.#entries, ...this.#pending], ([key, { scope }]) => ({ key, scope }));
    for (const { key, scope } of scopes) if (await covers(scope).catch(() => true)) this.#forget(key);
  }

  #start(
    scope: ArtifactScope,
    meta: ArtifactMeta,
    work: (signal: AbortSignal) => Promise<Made | null>,
  ): Pending<Made> {
    const key = keyOf(scope, meta.ref);
    const stop = new AbortController();
    // It is not, if its artifact was removed or its callers left meanwhile.
    const isWanted = (): boolean => this.#pending.get(key) === pending;
    const result = work(stop.signal)
      .then((made) => {
        if (made && isWanted()) this.set(scope, meta, made);
        return made;
      })
      .finally(() => isWanted() && this.#pending.delete(key));
    const pending: Pending<Made> = { scope, result, stop, callers: 0 };
    this.#pending.set(key, pending);
    return pending;
  }

  #forget(key: string): void {
    this.#entries.delete(key);
    this.#pending.delete(key);
  }
}

function keyOf(scope: ArtifactScope, ref: ArtifactRef): string {
  return scopeId(scope) + ref;
}
