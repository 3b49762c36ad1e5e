import { spawnSync, type ChildProcess } from 'node:child_process';

/**
 * Kills a child that leads its own process group, that group, and the descendants that have left it. The `tree-kill`
 * package kills no group, and crashes the host where `ps` is missing.
 */
export function killTree({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return;
  const isRunning = exitCode === null && signalCode === null;
  if (process.platform === 'win32') {
    if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    return;
  }
  for (const target of [-pid, ...(isRunning ? descendantsOf(pid) : [])]) {
    try {
      process.kill(target, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  }
}

function descendantsOf(root: number): Set<number> {
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const processes = Array.from(table.matchAll(/(\d+) +(\d+)/g), ([, pid, parent]) => [
    Number(pid),
    Number(parent),
  ]);
  const family = new Set([root]);
  for (const member of family) for (const [pid, parent] of processes) if (parent === member) family.add(pid!);
  return family;
}
