import { printError } from '../output/terminal.js';
import type { ManagedArtifactStore } from '@af/artifacts-core';

const SWEEP_EVERY_MS = 60 * 60 * 1000;

/** Aborts when the process is asked to stop. */
export function stopController(): AbortController {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  return stop;
}

/** Sweeps the store now and every hour, and resolves once the signal has aborted. */
export async function sweepUntil(store: ManagedArtifactStore, signal: AbortSignal): Promise<void> {
  const sweep = (): void =>
    void store.sweep({ signal }).catch((error: Error) => signal.aborted || printError(error.message));
  sweep();
  const timer = setInterval(sweep, SWEEP_EVERY_MS);
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
  clearInterval(timer);
}
