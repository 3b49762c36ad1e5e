// The child process: it answers one job, and then its parent kills it.
// It stages the inputs itself, so that they are never on disk without a process that would remove them.
import { mkdirSync, rmSync } from 'node:fs';
import { stage } from './inputs/stage.js';
import { runJob } from './query.js';
import type { CodeResult } from '@af/agent';
import type { Order } from './job.js';

let staged: string | undefined;
process.once('message', (order: Order) => {
  if (process.connected) void answer(order).then((result) => process.send!(result));
});

async function answer({ folder, inputs, streams, ...job }: Order): Promise<CodeResult> {
  try {
    mkdirSync(folder, { mode: 0o700 });
    process.chdir((staged = folder));
    return await runJob({ ...job, inputs: await stage(inputs, streams, job.maxDiskBytes) });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return {
      ok: false,
      stdout: '',
      stderr: code ? `Cannot write to the temporary folder (${code}).` : message,
    };
  }
}

// A signal to the whole group, such as Ctrl+C, reaches this process too, and the parent decides what it means.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
// The parent is gone, and cannot remove the inputs. A plain exit would wait for DuckDB's threads.
process.once('disconnect', () => {
  try {
    if (staged) rmSync(staged, { recursive: true, force: true, maxRetries: 3 });
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
});
