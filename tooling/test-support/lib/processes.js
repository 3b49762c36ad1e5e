import { spawnSync } from 'node:child_process';

/** A zombie has ended, though nobody has collected it. */
export function isRunning(pid) {
  return /^[^Z]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim(),
  );
}
