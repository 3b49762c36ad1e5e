/** `art_` and 22 random letters and digits. It redeems only in the scope that it was minted in. */
export type ArtifactRef = string;

/** Who an artifact belongs to. Scopes that differ in any way share nothing. */
export interface ArtifactScope {
  readonly tenant?: string;
  readonly principal?: string;
  readonly conversationId: string;
}

export interface ArtifactOrigin {
  readonly runId?: string;
  readonly toolCallId?: string;
}

/** What is known about an artifact without its payload. Times are epoch milliseconds. */
export interface ArtifactMeta {
  readonly ref: ArtifactRef;
  /** What the data means to its consumers, such as `dataset/rows`. */
  readonly kind: string;
  readonly mediaType: string;
  /** The size of the encoded payload. */
  readonly bytes: number;
  readonly createdAt: number;
  readonly label?: string;
  /** `sha-256:<hex>`, if the put asked for one. */
  readonly digest?: string;
  readonly expiresAt?: number;
  readonly origin?: ArtifactOrigin;
  readonly parentRefs?: readonly ArtifactRef[];
}

export interface PutArtifactInput {
  readonly kind: string;
  readonly mediaType: string;
  /** Text comes back as text and binary as a `Uint8Array`. Anything else is stored as JSON. */
  readonly data: unknown;
  readonly label?: string;
  /** Has every `get` verify the payload. */
  readonly digest?: 'sha-256';
  /** Can shorten the store's `ttlMs`, never extend it. */
  readonly expiresAt?: number;
  readonly origin?: ArtifactOrigin;
  /** What this was derived from. Each must be live in the same scope. */
  readonly parentRefs?: readonly ArtifactRef[];
  /**
   * Marks a copy that matters less, such as a log. The memory store evicts these first, and refuses one that would fit
   * only by evicting anything else. Other stores treat it like any other artifact. It is not part of the meta.
   */
  readonly expendable?: boolean;
}

export interface ArtifactRetention {
  readonly ttlMs?: number;
  readonly maxBytesPerScope?: number;
  readonly maxCountPerScope?: number;
}

export type ArtifactSweepReason = 'ttl' | 'max-bytes' | 'max-count';

export interface SweptArtifact {
  readonly ref: ArtifactRef;
  readonly reason: ArtifactSweepReason;
  readonly kind: string;
  readonly bytes: number;
}

export interface ArtifactPutResult {
  readonly meta: ArtifactMeta;
  /** What this put removed from its scope. */
  readonly swept: readonly SweptArtifact[];
}

export interface ArtifactRecord {
  readonly meta: ArtifactMeta;
  readonly data: unknown;
}

export interface ArtifactCallOptions {
  readonly signal?: AbortSignal;
}

export interface ArtifactListOptions extends ArtifactCallOptions {
  /** Default: 100. */
  readonly limit?: number;
  readonly cursor?: string;
}

export interface ArtifactListResult {
  readonly artifacts: readonly ArtifactMeta[];
  /** Present while more remain. */
  readonly cursor?: string;
}

export interface ArtifactStreamPutInput extends Omit<PutArtifactInput, 'data' | 'digest'> {
  /** The exact length of the body. */
  readonly bytes: number;
}

export interface ArtifactStreamRecord {
  readonly meta: ArtifactMeta;
  /** Read it to its end or cancel it: it holds a file or a connection. */
  readonly body: ReadableStream<Uint8Array>;
}

/** The port. `null` means missing, expired, malformed or another scope's; any other failure throws. */
export interface ArtifactStore {
  put(
    scope: ArtifactScope,
    input: PutArtifactInput,
    options?: ArtifactCallOptions,
  ): Promise<ArtifactPutResult>;
  /** Never touches the payload. */
  head(scope: ArtifactScope, ref: ArtifactRef, options?: ArtifactCallOptions): Promise<ArtifactMeta | null>;
  /** Verifies the digest, if there is one. */
  get(scope: ArtifactScope, ref: ArtifactRef, options?: ArtifactCallOptions): Promise<ArtifactRecord | null>;
  /** Deleting what is absent succeeds. */
  delete(scope: ArtifactScope, ref: ArtifactRef, options?: ArtifactCallOptions): Promise<void>;
  /** Live artifacts, newest first. */
  list(scope: ArtifactScope, options?: ArtifactListOptions): Promise<ArtifactListResult>;
  /** Absent where the store would have to buffer. A short, long, failing or aborted body leaves nothing behind. */
  putStream?(
    scope: ArtifactScope,
    input: ArtifactStreamPutInput,
    body: ReadableStream<Uint8Array>,
    options?: ArtifactCallOptions,
  ): Promise<ArtifactPutResult>;
  /** Absent where the store would have to buffer. Does not verify the digest. */
  getStream?(
    scope: ArtifactScope,
    ref: ArtifactRef,
    options?: ArtifactCallOptions,
  ): Promise<ArtifactStreamRecord | null>;
}

export interface ArtifactSweepOptions extends ArtifactCallOptions {
  /** A leftover that was written to more recently is kept, as it may be a put in progress. Default: an hour. */
  readonly leftoverAgeMs?: number;
}

export interface ArtifactSweepResult {
  readonly expired: number;
  readonly leftovers: number;
  /** What both together held. */
  readonly bytes: number;
}

/** The port, and the housekeeping that every shipped store has beside it. */
export interface ManagedArtifactStore extends ArtifactStore {
  /** Removes what has expired in every scope, and what crashed puts left. */
  sweep(options?: ArtifactSweepOptions): Promise<ArtifactSweepResult>;
  /** Releases whatever the store holds open. */
  close(): Promise<void>;
}

/**
 * A field of a scope as a store has it. A long one is stored only as a hash, which is an object so that no name can be
 * mistaken for it.
 */
export type StoredScopeField = string | { readonly hash: string };

/**
 * The start of a scope. Only the fields after the last one given match anything: `{ tenant, principal }` is all of one
 * person's conversations, and `{ principal }` is only scopes with no tenant.
 */
export interface ArtifactScopePrefix {
  readonly tenant?: StoredScopeField;
  readonly principal?: StoredScopeField;
  readonly conversationId?: StoredScopeField;
}

export interface StoredArtifactScope extends ArtifactScopePrefix {
  readonly conversationId: StoredScopeField;
}

/** Stored artifacts, expired or not, and the size of their payloads. */
export interface ArtifactTotals {
  readonly count: number;
  readonly bytes: number;
}

export interface ArtifactScopeSummary extends ArtifactTotals {
  readonly scope: StoredArtifactScope;
  /** An artifact whose ticket is unreadable is in the scope's totals, and under no kind. */
  readonly kinds: readonly (ArtifactTotals & { readonly kind: string })[];
}

export interface ArtifactScopesOptions extends ArtifactCallOptions {
  /** Only the scopes that `erase(prefix)` would empty. */
  readonly prefix?: ArtifactScopePrefix;
}

/** A store that can say what it holds, and remove one owner's share. Every shipped store is one. */
export interface ErasableArtifactStore extends ManagedArtifactStore {
  /** Each scope that holds an artifact, once and in any order. */
  scopes(options?: ArtifactScopesOptions): AsyncIterable<ArtifactScopeSummary>;
  /**
   * Removes every artifact under the prefix, and resolves to their totals. Unfinished puts go too, uncounted. A prefix
   * with no field, or with one that is `undefined`, is refused. If it rejects, call it again.
   */
  erase(prefix: ArtifactScopePrefix, options?: ArtifactCallOptions): Promise<ArtifactTotals>;
}

/** What every store factory takes. */
export interface ArtifactStoreOptions {
  readonly retention?: ArtifactRetention;
  /** The clock, in epoch milliseconds. Default: `Date.now`. */
  readonly now?: () => number;
}
