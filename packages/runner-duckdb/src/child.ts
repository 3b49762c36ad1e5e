// The child process: it answers one job, and then its parent kills it.
// It makes the folder for the inputs, so that they are never on disk without a process that would remove them.
import { mkdirSync, rmSync } from 'node:fs';
import { FOLDER_MADE, failureOnDisk, type Job } from './job.js';

const folder = process.argv[2]!;

// A signal to the whole group, such as Ctrl+C, reaches this process too, and the parent decides what it means.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
process.once('disconnect', endWithoutParent);
const job = new Promise<Job>((resolve) => process.once('message', resolve));

try {
  mkdirSync(folder, { mode: 0o700 });
  process.chdir(folder);
  tell(FOLDER_MADE);
} catch (error) {
  tell(failureOnDisk(error));
}
// DuckDB loads while the parent writes the inputs.
const { runJob } = await import('./query.js');
tell(await runJob(await job));

function tell(message: unknown): void {
  process.send!(message, (error: Error | null) => error && endWithoutParent());
}

/** The parent is gone, and cannot remove the inputs. A plain exit would wait for DuckDB's threads. */
function endWithoutParent(): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}
