import {
  hasExpired,
  oldestFirst,
  type Position,
  type ScopeIndex,
  type Ticket,
} from '@af/artifacts-core/driver';
import { SortedSet } from './sorted-set.js';
import type { ArtifactRef } from '@af/artifacts-core';

export interface Entry {
  readonly ticket: Ticket;
  readonly payload: Uint8Array;
  readonly isExpendable: boolean;
  /** Counts the uses of the whole store, so it also orders the entries of different scopes. */
  lastUse: number;
}

/** The order of eviction: the expendable entries before the others, and of each the least recently used first. */
export function firstToEvict(a: Entry, b: Entry): number {
  return Number(b.isExpendable) - Number(a.isExpendable) || a.lastUse - b.lastUse;
}

function soonestToExpire(a: Ticket, b: Ticket): number {
  return Number(a.meta.expiresAt) - Number(b.meta.expiresAt) || oldestFirst(a, b);
}

/** One scope's artifacts, in each order that core asks for. */
export class Shelf implements ScopeIndex {
  readonly #entries = new Map<ArtifactRef, Entry>();
  readonly #byEviction = new SortedSet(firstToEvict);
  readonly #byAge = new SortedSet<Ticket, Position>(oldestFirst);
  readonly #byExpiry = new SortedSet(soonestToExpire);
  bytes = 0;

  constructor(readonly scope: string) {}

  get count(): number {
    return this.#entries.size;
  }

  get nextToEvict(): Entry | undefined {
    return this.#byEviction.first;
  }

  get(ref: ArtifactRef): Entry | undefined {
    return this.#entries.get(ref);
  }

  find(ref: ArtifactRef): Ticket | undefined {
    return this.get(ref)?.ticket;
  }

  isExpendable(ref: ArtifactRef): boolean {
    return this.get(ref)?.isExpendable === true;
  }

  add(entry: Entry): void {
    const { ticket } = entry;
    this.#entries.set(ticket.meta.ref, entry);
    this.#byEviction.add(entry);
    this.#byAge.add(ticket);
    if (ticket.meta.expiresAt !== undefined) this.#byExpiry.add(ticket);
    this.bytes += ticket.meta.bytes;
  }

  delete(entry: Entry): void {
    const { ticket } = entry;
    this.#entries.delete(ticket.meta.ref);
    this.#byEviction.delete(entry);
    this.#byAge.delete(ticket);
    if (ticket.meta.expiresAt !== undefined) this.#byExpiry.delete(ticket);
    this.bytes -= ticket.meta.bytes;
  }

  markUsed(entry: Entry, use: number): void {
    this.#byEviction.delete(entry);
    entry.lastUse = use;
    this.#byEviction.add(entry);
  }

  newestFirst(before?: Position): Iterable<Ticket> {
    return this.#byAge.descending(before);
  }

  *expired(now: number): Generator<Ticket> {
    for (const ticket of this.#byExpiry.ascending()) {
      if (!hasExpired(ticket, now)) return;
      yield ticket;
    }
  }

  /** In the order of eviction. */
  *expendables(): Generator<Ticket> {
    for (const { ticket, isExpendable } of this.#byEviction.ascending()) {
      if (!isExpendable) return;
      yield ticket;
    }
  }

  *evictionOrder(): Generator<Ticket> {
    for (const { ticket } of this.#byEviction.ascending()) yield ticket;
  }
}
