// The child process: it answers one job, and then its parent kills it.
// It stages the inputs itself, so that they are never on disk without a process that would remove them.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { runJob } from './query.js';
import type { Order } from './job.js';

let staged: string | undefined;
process.once('message', ({ folder, inputs, ...job }: Order) => {
  if (!process.connected) return;
  try {
    mkdirSync(folder, { mode: 0o700 });
    process.chdir((staged = folder));
    const files = inputs.map(({ data, ...input }, index) => {
      const file = `input-${index}`;
      writeFileSync(file, data);
      // A string is written as UTF-8, whatever charset it once had.
      return {
        ...input,
        file,
        mediaType: typeof data === 'string' ? input.mediaType.split(';')[0]! : input.mediaType,
      };
    });
    void runJob({ ...job, inputs: files }).then((result) => process.send!(result));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    process.send!({ ok: false, stdout: '', stderr: `Cannot write to the temporary folder (${code}).` });
  }
});
// A signal to the whole group, such as Ctrl+C, reaches this process too, and the parent decides what it means.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
// The parent is gone, and cannot remove the inputs. A plain exit would wait for DuckDB's threads.
process.once('disconnect', () => {
  try {
    if (staged) rmSync(staged, { recursive: true, force: true });
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
});
