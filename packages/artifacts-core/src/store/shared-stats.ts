import { listenForAbort } from './abort.js';
import type { ArtifactRef } from '../port.js';
import type { DriverCall, ListedDriver } from './driver.js';
import type { Ticket } from './ticket.js';

type Stat = (ref: ArtifactRef) => Promise<Ticket | null>;

interface Share {
  listings: number;
  readonly answers: Map<ArtifactRef, Promise<Ticket | null>>;
  readonly unanswered: Set<AbortController>;
}

/** Shares calls to the driver's `stat`, so that a scope's listings which overlap in time ask for each ticket once. */
export class SharedStats {
  readonly #scopes = new Map<string, Share>();

  constructor(private readonly driver: ListedDriver) {}

  /** A request belongs to no one listing, so it is aborted only when the last of them has left. */
  async during(call: DriverCall, work: (stat: Stat) => Promise<void>): Promise<void> {
    const { scope, signal } = call;
    signal?.throwIfAborted();
    const share: Share = this.#scopes.get(scope) ?? {
      listings: 0,
      answers: new Map(),
      unanswered: new Set(),
    };
    this.#scopes.set(scope, share);
    share.listings += 1;
    const leave = (): void => {
      if (--share.listings > 0) return;
      this.#scopes.delete(scope);
      for (const request of share.unanswered) request.abort();
    };
    const stopListening = signal && listenForAbort(signal, leave);
    try {
      await work(async (ref) => {
        signal?.throwIfAborted();
        if (!share.answers.has(ref)) share.answers.set(ref, this.#ask(ref, scope, share));
        return share.answers.get(ref) ?? null;
      });
    } finally {
      stopListening?.();
      if (!signal?.aborted) leave();
    }
  }

  #ask(ref: ArtifactRef, scope: string, { answers, unanswered }: Share): Promise<Ticket | null> {
    const request = new AbortController();
    unanswered.add(request);
    return this.driver
      .stat(ref, { scope, signal: request.signal })
      .catch((error: unknown) => {
        // A listing that comes later asks again.
        answers.delete(ref);
        throw error;
      })
      .finally(() => unanswered.delete(request));
  }
}
