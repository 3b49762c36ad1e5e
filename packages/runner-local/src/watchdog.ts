import { spawn } from 'node:child_process';

export interface Watchdog {
  /** Names the process whose group is to be killed, or none. */
  watch(pid?: number): void;
  dismiss(): void;
}

/**
 * Kills a program and removes its folder if the host dies. A group of its own does not hear the terminal's Ctrl+C, and
 * a host that dies by a signal runs no handler. So a shell waits for the host's end of a pipe to close.
 */
export function startWatchdog(folder: string): Watchdog {
  // There Node's children end with it.
  if (process.platform === 'win32') return { watch(): void {}, dismiss(): void {} };
  const script =
    'pid=; while read line; do pid=$line; done; [ -z "$pid" ] || kill -9 "-$pid"; rm -rf -- "$1"';
  const shell = spawn('/bin/sh', ['-c', script, 'sh', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.on('error', () => {});
  shell.stdin?.on('error', () => {});
  return {
    watch: (pid) => void shell.stdin?.write(`${pid ?? ''}\n`),
    dismiss: () => void shell.kill('SIGKILL'),
  };
}
