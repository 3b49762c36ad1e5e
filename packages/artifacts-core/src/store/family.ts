import type { ArtifactScope, SweptArtifact } from '../port.js';
import type { Position, Ticket } from './ticket.js';
import type { DriverCall, DriverPut, PageRead, SweepCount } from './driver.js';
import type { Retention } from './retention.js';

export interface Policy {
  readonly retention: Retention;
  readonly now: () => number;
}

/** What the families of drivers do differently. */
export interface Family {
  /** Starts a put at once. It must not be admitted before `turn` resolves. */
  inTurn<Result>(put: (turn?: Promise<void>) => Promise<Result>, scope: ArtifactScope): Promise<Result>;
  /** Checks the parents, stores the artifact, and resolves to what retention then removed. */
  admit(ticket: Ticket, bytes: Uint8Array, call: DriverPut): Promise<SweptArtifact[]>;
  /** It may give more than `page` asks for. */
  newestFirst(
    before: Position | undefined,
    call: DriverCall,
    page: Pick<PageRead, 'count' | 'now'>,
  ): Promise<Iterable<Ticket>>;
  removeExpired(signal?: AbortSignal): Promise<SweepCount>;
  /** Waits for the clean-ups that go on behind aborted puts. */
  finishUndoing?(): Promise<void>;
}
