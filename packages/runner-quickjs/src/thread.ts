import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { supervise, type Caller } from './supervise.js';
import type { CodeResult } from '@af/agent';
import type { Job } from './sandbox/job.js';

// The built file, from src and from dist alike. On Cloudflare Workers a module has no URL.
const WORKER = import.meta.url && new URL('../dist/worker.js', import.meta.url);
/** After a job that took more, the thread is ended, which gives the memory back at once. */
const MAX_KEPT_BYTES = 128 * 2 ** 20;

function startWorker(maxMemoryBytes: number): Worker {
  if (!WORKER || !existsSync(WORKER)) {
    throw new Error(
      'The sandbox cannot start, since it needs a thread and a file of its own. If this program is bundled, keep ' +
        '@af/runner-quickjs out of the bundle (serverExternalPackages in Next.js). Cloudflare Workers has no threads: ' +
        'there, make the claim check without `query` and `scripts`.',
    );
  }
  return new Worker(WORKER, {
    workerData: { maxMemoryBytes },
    env: {},
    execArgv: [],
    // Deep enough for QuickJS to reach its own stack limit first.
    resourceLimits: { stackSizeMb: 64 },
  });
}

/** A worker that runs one job at a time, and keeps the process alive only meanwhile. */
export class Thread {
  alive = true;
  readonly #worker: Worker;

  constructor(maxMemoryBytes: number) {
    this.#worker = startWorker(maxMemoryBytes);
    const died = (): void => void (this.alive = false);
    this.#worker.on('error', died).on('exit', died);
  }

  async run(job: Job, caller: Caller): Promise<CodeResult> {
    const worker = this.#worker;
    let reusable = false;
    try {
      worker.ref();
      const { result, memoryBytes } = await supervise(worker, job, caller);
      reusable = memoryBytes !== undefined && memoryBytes <= MAX_KEPT_BYTES;
      return result;
    } finally {
      if (reusable) worker.unref();
      else await this.end();
    }
  }

  async end(): Promise<void> {
    this.alive = false;
    await this.#worker.terminate();
  }
}
