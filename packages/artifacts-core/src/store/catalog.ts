import { UnreadableArtifactFileError } from '../errors.js';
import { oldestFirst, type Ticket } from '../ticket.js';
import { forEachConcurrently } from './concurrency.js';
import type { ArtifactRef } from '../port.js';
import type { DriverCall, ListedDriver, ListingEntry } from './driver.js';

const MAX_CACHED_TICKETS = 50_000;

/**
 * Turns listings into tickets. Tickets never change, so each is fetched once; but only a listing proves that an
 * artifact still exists.
 */
export class Catalog {
  /** By scope, the least recently used first. */
  readonly #scopes = new Map<string, Map<ArtifactRef, Ticket>>();
  #size = 0;

  constructor(private readonly driver: ListedDriver) {}

  /** Notes a ticket that this process has just stored. */
  remember(scope: string, ticket: Ticket): void {
    const known = this.#take(scope);
    this.#keep(scope, known.set(ticket.meta.ref, ticket));
  }

  /** The listing's tickets, oldest first, without those that are unreadable or have gone since. */
  async ticketsOf(listing: readonly ListingEntry[], call: DriverCall): Promise<Ticket[]> {
    const known = this.#scopes.get(call.scope);
    const tickets: Ticket[] = [];
    const unseen: ArtifactRef[] = [];
    for (const entry of listing) {
      const ticket = entry.ticket ?? known?.get(entry.ref);
      if (ticket) tickets.push(ticket);
      else unseen.push(entry.ref);
    }
    await forEachConcurrently(unseen, async (ref) => {
      const ticket = await this.driver.stat(ref, call).catch(skipUnreadable);
      if (ticket?.meta.ref === ref) tickets.push(ticket);
    });
    tickets.sort(oldestFirst);

    const newest = tickets.at(-1);
    const storedSince = [...this.#take(call.scope).values()].filter(
      (ticket) => newest && oldestFirst(ticket, newest) > 0,
    );
    this.#keep(call.scope, new Map([...tickets, ...storedSince].map((ticket) => [ticket.meta.ref, ticket])));
    return tickets;
  }

  #take(scope: string): Map<ArtifactRef, Ticket> {
    const known = this.#scopes.get(scope) ?? new Map<ArtifactRef, Ticket>();
    this.#scopes.delete(scope);
    this.#size -= known.size;
    return known;
  }

  #keep(scope: string, known: Map<ArtifactRef, Ticket>): void {
    if (known.size === 0 || known.size > MAX_CACHED_TICKETS) return;
    this.#scopes.set(scope, known);
    this.#size += known.size;
    for (const oldest of this.#scopes.keys()) {
      if (this.#size <= MAX_CACHED_TICKETS) break;
      this.#take(oldest);
    }
  }
}

function skipUnreadable(error: unknown): null {
  if (error instanceof UnreadableArtifactFileError) return null;
  throw error;
}
