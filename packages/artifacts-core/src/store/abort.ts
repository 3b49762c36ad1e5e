/** Settles with `work`, or at once with `fallback()` when the signal aborts. */
export async function untilAborted<Result>(
  work: Promise<Result>,
  signal: AbortSignal | undefined,
  fallback: () => Result,
): Promise<Result> {
  if (!signal) return work;
  let onAbort = (): void => {};
  const aborted = new Promise<void>((resolve) => (onAbort = resolve));
  if (signal.aborted) onAbort();
  const stopListening = listenForAbort(signal, onAbort);
  try {
    return await Promise.race([work, aborted.then(fallback)]);
  } finally {
    stopListening();
  }
}

/** Settles with `work`, or rejects at once with the signal's reason. The work is not stopped. */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  if (!signal) return work;
  return untilAborted(work, signal, () => {
    throw signal.reason;
  });
}

/** What waits for each signal. */
const waiting = new WeakMap<AbortSignal, Set<() => void>>();

function wakeAll(this: AbortSignal): void {
  for (const wake of waiting.get(this) ?? []) wake();
}

/**
 * Calls `wake` when the signal aborts, until the result is called. Many calls may share a signal, and Node warns of a
 * leak at its eleventh listener, so they all share one listener.
 */
export function listenForAbort(signal: AbortSignal, wake: () => void): () => void {
  const wakers = waiting.get(signal) ?? new Set();
  waiting.set(signal, wakers.add(wake));
  // Adding the same listener again does nothing.
  signal.addEventListener('abort', wakeAll);
  return () => {
    wakers.delete(wake);
    if (wakers.size === 0) signal.removeEventListener('abort', wakeAll);
  };
}
