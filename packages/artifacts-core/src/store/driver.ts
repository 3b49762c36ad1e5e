import type { ArtifactBackendFault } from '../errors.js';
import type { ArtifactRef, SweptArtifact } from '../port.js';
import type { ScopeKeyPrefix } from '../scope-prefix.js';
import type { Position, Ticket } from './ticket.js';

export interface DriverCall {
  /** The scope's key: three `/`-separated segments, safe as a path or an object name. */
  readonly scope: string;
  readonly signal?: AbortSignal;
}

export interface DriverPut extends DriverCall {
  /** The put asked for it. It is not in the ticket, and a driver may ignore it. */
  readonly expendable?: boolean;
}

export interface DriverRead extends DriverCall {
  /** Ask before reading the payload. If it says no, release what is open and answer `null`. */
  readonly accept: (ticket: Ticket) => boolean;
}

export interface SweepCount {
  readonly count: number;
  readonly bytes: number;
}

/**
 * A driver only moves bytes. Scopes and refs reach it validated, and it need not look at expiry.
 * It answers `null` for what is absent and lets every other failure throw.
 */
interface Driver {
  readonly driverVersion: 1;
  /** Names the backend in error messages. */
  readonly name: string;
  stat(ref: ArtifactRef, call: DriverCall): Promise<Ticket | null>;
  /** Bytes of the shape `binary` become the caller's, so a driver that keeps them returns a copy. */
  read(ref: ArtifactRef, call: DriverRead): Promise<{ ticket: Ticket; bytes: Uint8Array } | null>;
  /** Resolves to `false` if it can tell that there was nothing to remove. */
  remove(ref: ArtifactRef, call: DriverCall): Promise<boolean>;
  /** What one of this backend's own errors means. Core knows the usual file and network errors. */
  classify?(error: unknown): ArtifactBackendFault | undefined;
  /** Removes what crashed puts left, if it was last written to at or before this time. */
  removeLeftovers?(before: number, signal?: AbortSignal): Promise<SweepCount>;
  close?(): Promise<void>;
}

/** What one scope stores of one kind, expired or not. */
export interface KindTotals extends SweepCount {
  /** The scope's key. */
  readonly scope: string;
  /** Absent for artifacts whose tickets are unreadable. */
  readonly kind?: string;
}

/** Add both to a driver with an index, and its store has `scopes()` and `erase()`. A listed driver needs neither. */
export interface ErasingDriver {
  /** The totals of every scope under the prefix. One scope's come together; core adds up those of one kind. */
  totalsUnder(prefix: ScopeKeyPrefix, signal?: AbortSignal): AsyncIterable<KindTotals> | Iterable<KindTotals>;
  /** Removes every artifact under the prefix, expired or not, and whatever else names those scopes. */
  removeUnder(prefix: ScopeKeyPrefix, signal?: AbortSignal): Promise<SweepCount>;
}

export interface ListingEntry {
  readonly ref: ArtifactRef;
  /** The payload's size and the ticket, where a listing gives them. Each saves calls to `stat`. */
  readonly bytes?: number;
  readonly ticket?: Ticket;
}

/** For a backend that can list a scope, such as a folder or a bucket. It needs no lock and no transaction. */
export interface ListedDriver extends Driver {
  readonly family: 'listed';
  /** Publishes ticket and payload together or not at all. */
  create(ticket: Ticket, bytes: Uint8Array, call: DriverCall): Promise<void>;
  /** Every artifact in the scope, once each and in any order. */
  enumerate(call: DriverCall): Promise<readonly ListingEntry[]>;
  /** The key of every scope that holds anything, once each. */
  scopes(signal?: AbortSignal): AsyncIterable<string>;
  /** As `scopes`, for a backend that can pass over those outside the prefix. */
  scopesUnder?(prefix: ScopeKeyPrefix, signal?: AbortSignal): AsyncIterable<string>;
  /** For an erase: removes what unfinished puts have written under the prefix, however lately. */
  removeUnfinishedUnder?(prefix: ScopeKeyPrefix, signal?: AbortSignal): Promise<void>;
}

/** For a listed driver that can move a payload without holding it. */
export interface StreamingDriver extends ListedDriver {
  /** The body errors unless it has exactly `ticket.meta.bytes`. Publish only once it has ended. */
  createStream(ticket: Ticket, body: ReadableStream<Uint8Array>, call: DriverCall): Promise<void>;
  readStream(
    ref: ArtifactRef,
    call: DriverRead,
  ): Promise<{ ticket: Ticket; body: ReadableStream<Uint8Array> } | null>;
}

/** A scope as it stands. Core reads the iterables one at a time, and only as far as it needs. */
export interface ScopeIndex {
  /** Both include what has expired and is still stored. */
  readonly count: number;
  readonly bytes: number;
  find(ref: ArtifactRef): Ticket | undefined;
  expired(now: number): Iterable<Ticket>;
  /** Every ticket, the first to be evicted first. */
  evictionOrder(): Iterable<Ticket>;
  /** For a driver that remembers `expendable`, and has those first in `evictionOrder`. Core evicts no other for one. */
  isExpendable?(ref: ArtifactRef): boolean;
}

/** For an embedded backend with a synchronous index. Its costs do not grow with the scope. */
export interface IndexedDriver extends Driver {
  readonly family: 'indexed';
  /**
   * In one atomic step: calls `chooseVictims`, stores the artifact, removes the victims and resolves to them. An
   * artifact that another process overtook can be its own victim. If anything throws, nothing has changed.
   */
  admit(
    ticket: Ticket,
    bytes: Uint8Array,
    call: DriverPut & { readonly chooseVictims: (index: ScopeIndex) => SweptArtifact[] },
  ): Promise<SweptArtifact[]>;
  /** The scope's tickets from the newest, or from the newest that is older than `before`. */
  newestFirst(scope: string, before?: Position): Iterable<Ticket>;
  /** Removes what has expired, in every scope. */
  removeExpired(now: number): Promise<SweepCount>;
}

/** A scope that no other transaction can change. Core calls one method at a time. Leave unreadable tickets out. */
export interface LockedScope {
  /** Both include what has expired and is still stored. */
  readonly count: number;
  readonly bytes: number;
  find(refs: readonly ArtifactRef[]): Promise<readonly Ticket[]>;
  /** The tickets whose `expiresAt` is at or before this time. */
  expired(now: number): Promise<readonly Ticket[]>;
  /** The first `count` tickets in the order of their commits. */
  oldest(count: number): Promise<readonly Ticket[]>;
}

export interface PageRead extends DriverCall {
  /** Only what is older than this, in the order of `oldestFirst`. */
  readonly before?: Position;
  /** Give fewer only if there are no more. */
  readonly count: number;
  /** Leave out what has expired by this time. */
  readonly now: number;
}

/** For a database server: an asynchronous index, with transactions. Its costs do not grow with the scope. */
export interface TransactionalDriver extends Driver {
  readonly family: 'transactional';
  /**
   * In one transaction: locks the scope, awaits `chooseVictims`, stores the artifact, removes the victims and resolves
   * to them. An abort rejects at once and rolls back, unless the commit has been sent.
   */
  admit(
    ticket: Ticket,
    bytes: Uint8Array,
    call: DriverCall & { readonly chooseVictims: (scope: LockedScope) => Promise<SweptArtifact[]> },
  ): Promise<SweptArtifact[]>;
  newestFirst(page: PageRead): Promise<readonly Ticket[]>;
  /** Removes what has expired, in every scope. */
  removeExpired(now: number, signal?: AbortSignal): Promise<SweepCount>;
}

export type ArtifactDriver = ListedDriver | IndexedDriver | TransactionalDriver;
