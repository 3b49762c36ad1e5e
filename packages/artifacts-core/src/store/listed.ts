import { hasExpired, oldestFirst, type Position, type Ticket } from './ticket.js';
import { unlessAborted, untilAborted } from './abort.js';
import { Catalog } from './catalog.js';
import { forEachConcurrently } from './concurrency.js';
import { listedErasing } from './listed-erasing.js';
import { checkParents, chooseVictims, needsCleanUp, parentsOf, whichToKeep } from './retention.js';
import type { ArtifactMeta, SweptArtifact } from '../port.js';
import type { DriverCall, ErasingDriver, ListedDriver, SweepCount } from './driver.js';
import type { Family, Policy } from './family.js';

/** How long `close` waits for aborted puts, in case a driver never answers. */
const MAX_UNDO_WAIT_MS = 10_000;

/** One clean-up of a scope, shared by every put that committed before it began. */
interface CleanUp {
  /** The newest of those puts. */
  newest: Ticket;
  hasBegun: boolean;
  /** Confirmed removals that no put has reported yet. */
  readonly swept: SweptArtifact[];
  done: Promise<void>;
}

/**
 * Enforces retention for drivers that have no index and can only list a scope. A put commits its artifact, lists the
 * scope once, and evicts what exceeds the budget.
 *
 * No lock is needed. The choice of what to evict depends only on the listing, so concurrent writers choose the same
 * artifacts, and the last writer to commit sees every artifact.
 */
export class ListedFamily implements Family {
  readonly erasing: ErasingDriver;
  readonly #catalog: Catalog;
  readonly #cleanUps = new Map<string, CleanUp>();
  readonly #undoing = new Set<Promise<unknown>>();

  constructor(
    private readonly driver: ListedDriver,
    private readonly policy: Policy,
  ) {
    this.#catalog = new Catalog(driver);
    this.erasing = listedErasing(driver, this.#catalog);
  }

  /** Runs the put at once. What is evicted depends only on the listing, so puts may commit in any order. */
  inTurn<Result>(put: () => Promise<Result>): Promise<Result> {
    return put();
  }

  admit(ticket: Ticket, bytes: Uint8Array, call: DriverCall): Promise<SweptArtifact[]> {
    return this.admitWith(() => this.driver.create(ticket, bytes, call), ticket, call);
  }

  async admitWith(create: () => Promise<void>, ticket: Ticket, call: DriverCall): Promise<SweptArtifact[]> {
    if (ticket.meta.parentRefs) await unlessAborted(this.#checkParents(ticket.meta, call), call.signal);
    await this.#commit(create(), ticket, call);
    if (Object.values(this.policy.retention).every((limit) => limit === Infinity)) return [];

    this.#catalog.remember(call.scope, ticket);
    const cleanUp = this.#joinCleanUp(call.scope, ticket);
    await untilAborted(cleanUp.done, call.signal, () => {});
    return cleanUp.swept.splice(0);
  }

  async newestFirst(before: Position | undefined, call: DriverCall): Promise<Ticket[]> {
    const tickets = await this.#catalog.ticketsOf(await this.driver.enumerate(call), call);
    return tickets.filter((ticket) => !before || oldestFirst(ticket, before) < 0).reverse();
  }

  async removeExpired(signal?: AbortSignal): Promise<SweepCount> {
    const removed = { count: 0, bytes: 0 };
    for await (const scope of this.driver.scopes(signal)) {
      signal?.throwIfAborted();
      const call = { scope, signal };
      const tickets = await this.newestFirst(undefined, call);
      const now = this.policy.now();
      await forEachConcurrently(
        tickets.filter((ticket) => hasExpired(ticket, now)),
        async ({ meta }) => {
          if (!(await this.driver.remove(meta.ref, call))) return;
          removed.count += 1;
          removed.bytes += meta.bytes;
        },
      );
    }
    return removed;
  }

  async finishUndoing(): Promise<void> {
    if (this.#undoing.size === 0) return;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), MAX_UNDO_WAIT_MS);
    await untilAborted<unknown>(Promise.all(this.#undoing), deadline.signal, () => {});
    clearTimeout(timer);
  }

  /**
   * Waits for the driver to create the artifact, but rejects at once on an abort. If the driver completes the write
   * after the abort, the artifact is removed in the background.
   */
  async #commit(creating: Promise<void>, { meta }: Ticket, { scope, signal }: DriverCall): Promise<void> {
    try {
      await unlessAborted(creating, signal);
    } catch (error) {
      const undoing: Promise<unknown> = creating
        .then(() => this.driver.remove(meta.ref, { scope }))
        .catch(() => {})
        .finally(() => this.#undoing.delete(undoing));
      this.#undoing.add(undoing);
      throw error;
    }
  }

  async #checkParents(child: ArtifactMeta, call: DriverCall): Promise<void> {
    const found = new Map<string, Ticket>();
    await forEachConcurrently(parentsOf(child), async (ref) => {
      const parent = await this.driver.stat(ref, call);
      if (parent) found.set(parent.meta.ref, parent);
    });
    checkParents(child, (ref) => found.get(ref), this.policy.retention);
  }

  /**
   * Returns the scope's clean-up that has not begun yet, and queues one if there is none. A scope runs one clean-up at
   * a time, so a burst of puts lists the scope only twice, and each removal is reported once.
   */
  #joinCleanUp(scope: string, ticket: Ticket): CleanUp {
    const previous = this.#cleanUps.get(scope);
    if (previous && !previous.hasBegun) {
      if (oldestFirst(ticket, previous.newest) > 0) previous.newest = ticket;
      return previous;
    }
    const cleanUp: CleanUp = { newest: ticket, hasBegun: false, swept: [], done: Promise.resolve() };
    cleanUp.done = (previous ?? cleanUp).done.then(async () => {
      cleanUp.hasBegun = true;
      // The put has committed, so a failed eviction must not fail it. The next put evicts what is left over.
      await this.#evict(cleanUp, { scope }).catch(() => {});
      if (this.#cleanUps.get(scope) === cleanUp) this.#cleanUps.delete(scope);
    });
    this.#cleanUps.set(scope, cleanUp);
    return cleanUp;
  }

  async #evict({ newest: newestPut, swept }: CleanUp, call: DriverCall): Promise<void> {
    const { retention } = this.policy;
    const listing = await this.driver.enumerate(call);
    const bytesUpperBound = listing.reduce((sum, entry) => sum + (entry.bytes ?? Infinity), 0);
    if (!needsCleanUp({ count: listing.length, bytes: bytesUpperBound }, retention)) return;

    const tickets = await this.#catalog.ticketsOf(listing, call);
    const now = this.policy.now();
    const keep = whichToKeep(newestPut, tickets.at(-1), now);
    const scope = {
      count: tickets.length,
      bytes: tickets.reduce((sum, { meta }) => sum + meta.bytes, 0),
      expired: (time: number) => tickets.filter((ticket) => hasExpired(ticket, time)),
      evictionOrder: () => tickets,
    };
    const victims = chooseVictims(scope, { keep: keep.meta, retention, now });

    const removed = new Set<SweptArtifact>();
    await forEachConcurrently(victims, async (victim) => {
      if (await this.driver.remove(victim.ref, call).catch(() => false)) removed.add(victim);
      this.#catalog.forget(call.scope, victim.ref);
    });
    for (const victim of victims) if (removed.has(victim)) swept.push(victim);
  }
}
