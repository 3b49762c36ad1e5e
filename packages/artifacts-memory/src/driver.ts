import { InvalidArtifactError } from '@af/artifacts-core';
import { firstToEvict, Shelf, type Entry } from './shelf.js';
import { SortedSet } from './sorted-set.js';
import type { ArtifactRef, SweptArtifact } from '@af/artifacts-core';
import type {
  DriverCall,
  DriverRead,
  ErasingDriver,
  IndexedDriver,
  KindTotals,
  Position,
  ScopeKeyPrefix,
  SweepCount,
  Ticket,
} from '@af/artifacts-core/driver';

interface Totals {
  count: number;
  bytes: number;
}

/** Only for shelves that are not empty. */
function byNextToEvict(a: Shelf, b: Shelf): number {
  return firstToEvict(a.nextToEvict!, b.nextToEvict!);
}

export class MemoryDriver implements IndexedDriver, ErasingDriver {
  readonly driverVersion = 1;
  readonly family = 'indexed';
  readonly name = 'memory';
  dropped = 0;

  /** Both hold only the shelves that are not empty. */
  readonly #shelves = new Map<string, Shelf>();
  readonly #byStaleness = new SortedSet(byNextToEvict);
  readonly #total: Totals = { count: 0, bytes: 0 };
  #uses = 0;

  /** @param cap For the whole store. No scope's budget may be larger. */
  constructor(private readonly cap: Readonly<Totals>) {}

  async admit(...[ticket, payload, call]: Parameters<IndexedDriver['admit']>): Promise<SweptArtifact[]> {
    const shelf = this.#shelves.get(call.scope) ?? new Shelf(call.scope);
    const victims = call.chooseVictims(shelf);
    const isExpendable = call.expendable === true;
    const kept = new Set([ticket.meta.ref, ...(ticket.meta.parentRefs ?? [])]);
    const forCap = this.#expendablesOverCap(ticket, victims, kept);
    if (isExpendable && !forCap.isEnough) {
      throw new InvalidArtifactError(
        'put refused: it is expendable, and the store is filled by artifacts that are not. Raise maxTotalBytes, or leave out expendable.',
      );
    }

    this.#change(shelf, () => shelf.add({ ticket, payload, isExpendable, lastUse: ++this.#uses }));
    for (const { ref, reason } of victims) {
      this.#discard(shelf, ref);
      if (reason !== 'ttl') this.dropped += 1;
    }
    for (const [from, { meta }] of forCap.chosen) {
      this.#discard(from, meta.ref);
      this.dropped += 1;
      if (from === shelf)
        victims.push({ ref: meta.ref, reason: forCap.reason, kind: meta.kind, bytes: meta.bytes });
    }
    this.#meetCap(shelf);
    return victims;
  }

  async stat(ref: ArtifactRef, { scope }: DriverCall): Promise<Ticket | null> {
    return this.#use(scope, ref)?.ticket ?? null;
  }

  async read(ref: ArtifactRef, { scope, accept }: DriverRead): ReturnType<IndexedDriver['read']> {
    const entry = this.#use(scope, ref);
    if (!entry || !accept(entry.ticket)) return null;
    const { ticket, payload } = entry;
    return { ticket, bytes: ticket.shape === 'binary' ? payload.slice() : payload };
  }

  async remove(ref: ArtifactRef, { scope }: DriverCall): Promise<boolean> {
    const shelf = this.#shelves.get(scope);
    return shelf !== undefined && this.#discard(shelf, ref);
  }

  *newestFirst(scope: string, before?: Position): Generator<Ticket> {
    yield* this.#shelves.get(scope)?.newestFirst(before) ?? [];
  }

  async removeExpired(now: number): Promise<SweepCount> {
    return this.#discardEverywhere((shelf) => shelf.expired(now));
  }

  *totalsUnder(prefix: ScopeKeyPrefix): Generator<KindTotals> {
    // Copies, because the store may change between two steps.
    for (const scope of [...this.#shelves.keys()].filter((key) => prefix.covers(key))) {
      for (const { meta } of [...this.newestFirst(scope)])
        yield { scope, kind: meta.kind, count: 1, bytes: meta.bytes };
    }
  }

  async removeUnder(prefix: ScopeKeyPrefix): Promise<SweepCount> {
    return this.#discardEverywhere((shelf) => (prefix.covers(shelf.scope) ? shelf.newestFirst() : []));
  }

  #discardEverywhere(choose: (shelf: Shelf) => Iterable<Ticket>): SweepCount {
    const { count, bytes } = this.#total;
    for (const shelf of this.#shelves.values()) {
      for (const { meta } of [...choose(shelf)]) this.#discard(shelf, meta.ref);
    }
    return { count: count - this.#total.count, bytes: bytes - this.#total.bytes };
  }

  #isOverCap({ count, bytes }: Totals): boolean {
    return bytes > this.cap.bytes || count > this.cap.count;
  }

  /** The expendable artifacts, of any scope, that the cap takes once the newcomer is in and the victims are out. */
  #expendablesOverCap(
    newcomer: Ticket,
    victims: readonly SweptArtifact[],
    kept: ReadonlySet<ArtifactRef>,
  ): { chosen: [Shelf, Ticket][]; isEnough: boolean; reason: SweptArtifact['reason'] } {
    const left = {
      count: this.#total.count + 1 - victims.length,
      bytes: victims.reduce((sum, { bytes }) => sum - bytes, this.#total.bytes + newcomer.meta.bytes),
    };
    const reason = left.bytes > this.cap.bytes ? 'max-bytes' : 'max-count';
    const gone = new Set(victims.map(({ ref }) => ref));
    const chosen: [Shelf, Ticket][] = [];
    for (const [shelf, ticket] of this.#isOverCap(left) ? this.#expendables() : []) {
      if (kept.has(ticket.meta.ref) || gone.has(ticket.meta.ref)) continue;
      chosen.push([shelf, ticket]);
      left.count -= 1;
      left.bytes -= ticket.meta.bytes;
      if (!this.#isOverCap(left)) break;
    }
    return { chosen, isEnough: !this.#isOverCap(left), reason };
  }

  /** Scope by scope, from the one whose expendable artifact was used longest ago. */
  *#expendables(): Generator<[Shelf, Ticket]> {
    for (const shelf of this.#byStaleness.ascending()) {
      if (!shelf.nextToEvict?.isExpendable) return;
      for (const ticket of shelf.expendables()) yield [shelf, ticket];
    }
  }

  #meetCap(spared: Shelf): void {
    while (this.#isOverCap(this.#total)) {
      const [stalest, next] = this.#byStaleness.ascending();
      const shelf = stalest === spared ? next : stalest;
      if (!shelf?.nextToEvict) return;
      this.#discard(shelf, shelf.nextToEvict.ticket.meta.ref);
      this.dropped += 1;
    }
  }

  #use(scope: string, ref: ArtifactRef): Entry | undefined {
    const shelf = this.#shelves.get(scope);
    const entry = shelf?.get(ref);
    if (shelf && entry) this.#change(shelf, () => shelf.markUsed(entry, ++this.#uses));
    return entry;
  }

  #discard(shelf: Shelf, ref: ArtifactRef): boolean {
    const entry = shelf.get(ref);
    if (entry) this.#change(shelf, () => shelf.delete(entry));
    return entry !== undefined;
  }

  /** Every change to a shelf passes through here, which keeps the store's totals and order true. */
  #change(shelf: Shelf, change: () => void): void {
    const { count, bytes } = shelf;
    if (count > 0) this.#byStaleness.delete(shelf);
    change();
    this.#total.count += shelf.count - count;
    this.#total.bytes += shelf.bytes - bytes;
    if (shelf.count === 0) return void this.#shelves.delete(shelf.scope);
    this.#shelves.set(shelf.scope, shelf);
    this.#byStaleness.add(shelf);
  }
}
