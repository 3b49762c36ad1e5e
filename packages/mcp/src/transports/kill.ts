import { execFile } from 'node:child_process';
import descendantsOf from 'pidtree';

export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export function killGroup(leader: number): void {
  kill(-leader);
}

/** Kills a process that leads its own group, that group, and the descendants that have left it. Never rejects. */
export async function killTree(leader: number): Promise<void> {
  if (!HAS_PROCESS_GROUPS) return void execFile('taskkill', ['/pid', String(leader), '/T', '/F'], () => {});
  // Listing them takes `ps`, which a slim container lacks.
  const descendants = await descendantsOf(leader).catch(() => []);
  killGroup(leader);
  descendants.forEach(kill);
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
