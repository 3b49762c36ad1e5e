import type { SweptArtifact } from '../port.js';
import type { Position, Ticket } from '../ticket.js';
import type { DriverCall, SweepCount } from './driver.js';
import type { Retention } from './retention.js';

export interface Policy {
  readonly retention: Retention;
  readonly now: () => number;
}

/** The three things that indexed and listed drivers do differently. */
export interface Family {
  /** Checks the parents, stores the artifact, and resolves to what retention then removed. */
  admit(ticket: Ticket, bytes: Uint8Array, call: DriverCall): Promise<SweptArtifact[]>;
  newestFirst(before: Position | undefined, call: DriverCall): Promise<Iterable<Ticket>>;
  removeExpired(signal?: AbortSignal): Promise<SweepCount>;
}
