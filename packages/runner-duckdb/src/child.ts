// The child process: it answers one job, and then its parent kills it.
import { rmSync } from 'node:fs';
import { runJob } from './query.js';
import type { Job } from './job.js';

let inputs: string[] = [];
process.once('message', (job: Job) => {
  inputs = job.inputs.map(({ file }) => file);
  void runJob(job).then((result) => process.send!(result));
});
// Ctrl+C reaches this process too, and the parent decides what it means.
process.on('SIGINT', () => {});
// The parent is gone, and cannot remove the inputs. A plain exit would wait for DuckDB's threads.
process.once('disconnect', () => {
  for (const file of inputs) rmSync(file, { force: true });
  process.kill(process.pid, 'SIGKILL');
});
