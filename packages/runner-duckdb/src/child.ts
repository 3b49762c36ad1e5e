// The child process: it answers one job, and then its parent kills it.
import { runJob } from './query.js';
import type { Job } from './job.js';

process.once('message', (job: Job) => void runJob(job).then((result) => process.send!(result)));
// The parent is gone. A plain exit would wait for DuckDB's threads.
process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
