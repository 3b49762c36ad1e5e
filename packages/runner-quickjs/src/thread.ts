import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { LONGEST_TIMER_MS } from '@af/agent/runner';
import { failed, timedOut } from './sandbox/report.js';
import type { CodeResult } from '@af/agent';
import type { Job, Progress } from './sandbox/job.js';

// The built file, from src and from dist alike.
const WORKER = new URL('../dist/worker.js', import.meta.url);
/** QuickJS stops itself at the timeout, and names the line. Inside some built-ins it cannot, and its thread is ended. */
const GRACE_MS = 500;
/** After a job that took more, the thread is ended, which gives the memory back at once. */
const MAX_KEPT_BYTES = 128 * 2 ** 20;

function startWorker(): Worker {
  if (!existsSync(WORKER)) {
    throw new Error(
      'The sandbox cannot start. If this program is bundled, keep @af/runner-quickjs out of the bundle ' +
        '(serverExternalPackages in Next.js).',
    );
  }
  return new Worker(WORKER, {
    env: {},
    execArgv: [],
    // Deep enough for QuickJS to reach its own stack limit first.
    resourceLimits: { stackSizeMb: 64 },
  });
}

/** A worker that runs one job at a time, and keeps the process alive only meanwhile. */
export class Thread {
  alive = true;
  readonly #worker = startWorker();

  constructor() {
    const died = (): void => void (this.alive = false);
    this.#worker.on('error', died).on('exit', died);
  }

  async run(job: Job, signal: AbortSignal): Promise<CodeResult> {
    const worker = this.#worker;
    let timer: NodeJS.Timeout | undefined;
    let stopListening = (): void => {};
    let reusable = false;
    try {
      worker.ref();
      const result = await new Promise<CodeResult | undefined>((resolve, reject) => {
        const shapes: string[] = [];
        const overrun = (): void => resolve(failed(timedOut(job.timeoutMs), { shapes }));
        const abort = (): void => resolve(undefined);
        const hear = (progress: Progress): void => {
          if ('shape' in progress) shapes.push(progress.shape);
          else if ('started' in progress)
            timer = setTimeout(overrun, Math.min(job.timeoutMs + GRACE_MS, LONGEST_TIMER_MS));
          else {
            reusable = progress.memoryBytes <= MAX_KEPT_BYTES;
            resolve(progress.result);
          }
        };
        if (signal.aborted) return abort();
        worker.on('message', hear).on('error', reject);
        signal.addEventListener('abort', abort);
        stopListening = () => {
          worker.off('message', hear).off('error', reject);
          signal.removeEventListener('abort', abort);
        };
        worker.postMessage(job);
      });
      if (!result) throw signal.reason;
      return result;
    } finally {
      clearTimeout(timer);
      stopListening();
      if (reusable) worker.unref();
      else await this.end();
    }
  }

  async end(): Promise<void> {
    this.alive = false;
    await this.#worker.terminate();
  }
}
