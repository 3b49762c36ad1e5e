import { ArtifactBackendError, ArtifactError } from '../errors.js';
import { isArtifactRef } from '../ref.js';
import { RemovalWatchers } from '../removals.js';
import { scopeKey } from '../scope.js';
import { systemFaultOf } from '../system-fault.js';
import { unlessAborted } from './abort.js';
import { hasExpired, type Ticket } from './ticket.js';
import type { ArtifactCallOptions, ArtifactRef, ArtifactScope } from '../port.js';
import type { ArtifactDriver, DriverCall, DriverRead } from './driver.js';

/** What every verb does around its driver: check the scope and the ref, and name the backend's failures. */
export class Access {
  readonly removals = new RemovalWatchers();
  #isClosed = false;

  constructor(
    private readonly driver: ArtifactDriver,
    private readonly now: () => number,
  ) {}

  /** An abort rejects at once, whether or not the driver heeds it. */
  run<Result>(op: string, signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    return this.#runToEnd(op, signal, () => unlessAborted(work(), signal));
  }

  async #runToEnd<Result>(
    op: string,
    signal: AbortSignal | undefined,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (this.#isClosed) throw new ArtifactBackendError({ backend: this.driver.name, op, fault: 'closed' });
    signal?.throwIfAborted();
    try {
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      throw this.explain(op, error);
    }
  }

  async inScope<Result>(
    op: string,
    scope: ArtifactScope,
    { signal }: ArtifactCallOptions = {},
    work: (call: DriverCall) => Promise<Result>,
  ): Promise<Result> {
    const call = { scope: await scopeKey(scope), signal };
    return this.run(op, signal, () => work(call));
  }

  /** As `inScope`, but it leaves an abort to `work`: a put that has committed must resolve. */
  async putting<Result>(
    op: string,
    scope: ArtifactScope,
    { signal }: ArtifactCallOptions = {},
    work: (call: DriverCall) => Promise<Result>,
  ): Promise<Result> {
    const call = { scope: await scopeKey(scope), signal };
    return this.#runToEnd(op, signal, () => work(call));
  }

  /** As `inScope`, for the verbs that answer `null`. A malformed ref never reaches the driver. */
  redeem<Result>(
    op: string,
    scope: ArtifactScope,
    ref: ArtifactRef,
    options: ArtifactCallOptions | undefined,
    work: (call: DriverRead) => Promise<Result | null>,
  ): Promise<Result | null> {
    // A file system that ignores case can answer for a ref that is spelled otherwise.
    const accept = (ticket: Ticket): boolean => ticket.meta.ref === ref && !hasExpired(ticket, this.now());
    return this.inScope(op, scope, options, async (call) =>
      isArtifactRef(ref) ? work({ ...call, accept }) : null,
    );
  }

  explain(op: string, cause: unknown): ArtifactError {
    if (cause instanceof ArtifactError) return cause;
    const fault = this.driver.classify?.(cause) ?? systemFaultOf(cause) ?? 'unknown';
    return new ArtifactBackendError({ backend: this.driver.name, op, fault, cause });
  }

  async close(): Promise<void> {
    if (this.#isClosed || !this.driver.close) return;
    this.#isClosed = true;
    await this.driver.close();
  }
}
