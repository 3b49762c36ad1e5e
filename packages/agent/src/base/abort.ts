/** Node warns of a leak when a signal has more than ten listeners, so all that wait on one signal share a listener. */
const callbacksOf = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Rejects as soon as the signal aborts, so that a tool or provider that ignores it cannot hold a run open.
 *
 * @param onAbort Called within the abort itself, before anything that awaits it goes on.
 */
export async function orAbort<Result>(
  work: Promise<Result>,
  signal: AbortSignal,
  onAbort?: () => void,
): Promise<Result> {
  let wake = (): void => {};
  const aborted = new Promise<void>((resolve) => {
    wake = (): void => {
      onAbort?.();
      resolve();
    };
  });
  if (signal.aborted) wake();
  const callbacks = callbacksFor(signal).add(wake);
  try {
    await Promise.race([work, aborted]);
    signal.throwIfAborted();
    return await work;
  } finally {
    callbacks.delete(wake);
  }
}

function callbacksFor(signal: AbortSignal): Set<() => void> {
  const known = callbacksOf.get(signal);
  if (known) return known;
  const callbacks = new Set<() => void>();
  callbacksOf.set(signal, callbacks);
  signal.addEventListener('abort', () => callbacks.forEach((callback) => callback()), { once: true });
  return callbacks;
}
