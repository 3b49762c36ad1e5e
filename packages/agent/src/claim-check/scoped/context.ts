import { watchRemovals } from '@af/artifacts-core';
import { PayloadCache } from './cache.js';
import type {
  ArtifactMeta,
  ArtifactRecord,
  ArtifactRef,
  ArtifactScope,
  ArtifactStore,
} from '@af/artifacts-core';
import type { EventSource } from '../../events/events.js';
import type { CodeRunner } from '../../runner/runner.js';
import type { View, ViewOptions } from '../../views/view.js';
import type { LLMImage } from '../../vocabulary/model.js';

const MIB = 2 ** 20;

/** What the conversations of one claim check keep in memory. */
export interface Caches {
  readonly views: PayloadCache<View>;
  readonly images: PayloadCache<LLMImage>;
}

/** Together they leave room for other work in a heap of 128 MB. */
export function createCaches(store: ArtifactStore): Caches {
  const views = new PayloadCache<View>({
    maxBytes: 48 * MIB,
    bytesOf: (view) => view.heldBytes,
    isKept: (view) => !view.mayBeReadLater,
  });
  const images = new PayloadCache<LLMImage>({ maxBytes: 24 * MIB, bytesOf: ({ data }) => data?.length ?? 0 });
  for (const cache of [views, images]) watchRemovals(store, cache);
  return { views, images };
}

/** Hears what the steps of a call do, for its record. */
export interface CallListener {
  onStored(callId: string, meta: ArtifactMeta): void;
  /** The model does not read this text. It is behind the ticket of `ref`, or with none it went to a script. */
  onKeptOut(callId: string, text: string, ref?: ArtifactRef): void;
  /** The script's code may spell out these arguments of one of its calls, and the secrets in them. */
  onScriptCall(scriptId: string, args: unknown, isWithheld: boolean): void;
}

/** What a host says about the records of its calls. */
export interface RecordSettings {
  /** What the host stands before, such as a server's name. It tells apart the tools of hosts that share a scope. */
  readonly source?: string;
  /** The host awaits `claimCheck.flush` at the end of each turn. Otherwise each call waits for its own record. */
  readonly isFlushed?: boolean;
}

/** A store as one conversation uses it. */
export interface ScopedStore extends EventSource, ViewOptions, Caches {
  readonly store: ArtifactStore;
  readonly scope: ArtifactScope;
  /** How long what the claim check stores may live. */
  readonly ttlMs?: number;
  /** Runs the SQL of the model's code. */
  readonly sql?: CodeRunner;
  /** Whether the model may be shown refs that it did not name or cause. */
  readonly list: boolean;
  /** Present if calls are recorded. */
  readonly records?: CallListener & RecordSettings;
  /** Present if the host gave its history. It answers for a shelved result that the store has lost. */
  readonly findShelved?: (claim: {
    readonly ref: unknown;
    readonly toolName: string;
  }) => ArtifactRecord | undefined;
}
