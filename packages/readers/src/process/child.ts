/**
 * The process that parses one document. A thread's own limits do not count buffers, which is where a file expands. So
 * a worker parses, and this thread stays free to watch the memory of the whole process.
 */
import { Worker } from 'node:worker_threads';
import { tooMuchMemory, type Job, type Outcome } from './job.js';

const WATCH_EVERY_MS = 10;

process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.on('message', ({ document, maxMemoryBytes }: Job) => {
  const outOfMemory: Outcome = { problem: tooMuchMemory(maxMemoryBytes), isPermanent: true };
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > maxMemoryBytes) report(outOfMemory);
  }, WATCH_EVERY_MS);
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    workerData: document,
    resourceLimits: { maxOldGenerationSizeMb: maxMemoryBytes / 2 ** 20 },
  });
  worker.on('message', report).on('error', (error: NodeJS.ErrnoException) => {
    report(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory : { problem: error.message });
  });

  function report(outcome: Outcome): void {
    clearInterval(watch);
    void worker.terminate();
    process.send?.(outcome);
  }
});
