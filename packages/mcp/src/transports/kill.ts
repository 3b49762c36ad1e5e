import { execFile } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';

export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

// The SDKs' clients send the proxy SIGKILL four seconds after they close its input. These two waits must end before that.
/** How long a server has to exit after its input is closed. */
export const EXIT_GRACE_MS = 1000;
/** How long a server has to clean up after SIGTERM. */
const CLEAN_UP_MS = 2500;
const POLL_MS = 20;

/**
 * Ends a running process and everything that it started: with SIGTERM, and with SIGKILL if they do not exit in time.
 *
 * @param leader A process that leads its own group.
 * @param exited Resolves when the leader has exited.
 */
export async function stopTree(leader: number, exited: Promise<unknown>): Promise<void> {
  const deadline = performance.now() + CLEAN_UP_MS;
  if (!HAS_PROCESS_GROUPS) {
    // Windows has no SIGTERM, so the server gets this time to react to its closed input.
    if (!(await isInTime(exited, CLEAN_UP_MS)))
      execFile('taskkill', ['/pid', String(leader), '/T', '/F'], () => {});
    return;
  }
  const { default: descendantsOf } = await import('pidtree');
  // Listing the descendants needs `ps`, which a slim container lacks.
  const descendants = await descendantsOf(leader).catch(() => []);
  // A launcher such as npx forwards the signal, and a second SIGTERM could interrupt the server's handler.
  signal(leader, 'SIGTERM');
  if (await isInTime(exited, deadline - performance.now())) await stopGroup(leader, deadline);
  for (const target of [-leader, ...descendants]) signal(target, 'SIGKILL');
}

/** Ends what is left of the group of a process that has exited, with SIGTERM first. */
export async function stopGroup(leader: number, deadline = performance.now() + CLEAN_UP_MS): Promise<void> {
  if (!HAS_PROCESS_GROUPS) return;
  let hasMembers = signal(-leader, 'SIGTERM');
  while (hasMembers && performance.now() < deadline) {
    await delay(POLL_MS);
    hasMembers = signal(-leader, 0);
  }
  if (hasMembers) signal(-leader, 'SIGKILL');
}

/** Whether the promise resolves within this time. */
export function isInTime(promise: Promise<unknown>, ms: number): Promise<boolean> {
  return Promise.race([promise.then(() => true), delay(Math.max(ms, 0), false, { ref: false })]);
}

/** Returns whether the process, or with a negative id the group, still existed. */
function signal(target: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, name);
  } catch {
    return false;
  }
}
