import { setTimeout as delay } from 'node:timers/promises';
import { unlessAborted } from '@af/artifacts-core/driver';
import { explainConnecting, isFull, stayedFull } from './connection-errors.js';
import { ignore, type PostgresClient, type PostgresPool } from './pool.js';

/** How long a call waits for a server that has no connection free. */
const MAX_WAIT_MS = 30_000;
const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1000;

/** Takes a connection from the pool, and tries again while the server has none free. Nothing has been sent by then. */
export async function connect(pool: PostgresPool, signal?: AbortSignal): Promise<PostgresClient> {
  const deadline = performance.now() + MAX_WAIT_MS;
  let refusal: unknown;
  // This ends a retry that hangs. The first try has the pool's own timeout.
  let overdue: AbortSignal | undefined;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const connecting = pool.connect();
    try {
      return await unlessAborted(unlessAborted(connecting, overdue), signal);
    } catch (error) {
      connecting.then((client) => client.release(), ignore);
      signal?.throwIfAborted();
      if (isFull(error)) refusal = error;
      else if (!overdue?.aborted) throw explainConnecting(error);
    }
    const remainingMs = Math.ceil(deadline - performance.now());
    if (remainingMs <= 0 || overdue?.aborted) throw stayedFull(refusal, MAX_WAIT_MS);
    overdue ??= AbortSignal.timeout(remainingMs);
    // The pause is random, so that calls which were refused together do not return together.
    await unlessAborted(delay(pause * (0.5 + Math.random() / 2)), signal);
  }
}
