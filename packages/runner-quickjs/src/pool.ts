/** Not `tinypool`: there, aborting a task that has just finished can fail the next task in the queue. */
import { queued, type Program, type RunProgram, type Turn } from '@af/agent/internal';
import { toVariable } from './inputs.js';
import { Snapshots, type CacheLimits } from './snapshots.js';
import { Thread } from './thread.js';
import type { CodeResult } from '@af/agent';
import type { RunLimits } from './sandbox/job.js';

export interface PoolLimits extends CacheLimits {
  /** How many programs run at once. Default: 4. */
  readonly maxWorkers: number;
  /** How many more may keep a thread while they wait for the host. Past that, such a program counts as running. Default: 16. */
  readonly maxWaiting: number;
  /** How many more may wait for their turn. Default: 100. */
  readonly maxQueued: number;
  /** How long a thread without work is kept. Default: 10 seconds. */
  readonly idleMs: number;
}

export function createPool({
  maxWorkers,
  maxWaiting,
  maxQueued,
  idleMs,
  maxCachedBytes,
  cacheMs,
  ...limits
}: PoolLimits & RunLimits): RunProgram {
  const snapshots = new Snapshots({ maxCachedBytes, cacheMs });
  const idle = new Map<Thread, NodeJS.Timeout>();

  /** The one used last, so that the others expire. */
  function takeThread(): Thread {
    const thread = [...idle.keys()].findLast(({ alive }) => alive) ?? new Thread(limits.maxMemoryBytes);
    clearTimeout(idle.get(thread));
    idle.delete(thread);
    return thread;
  }

  function rest(thread: Thread): void {
    const expire = (): void => {
      idle.delete(thread);
      void thread.end();
    };
    idle.set(thread, setTimeout(expire, idleMs).unref());
  }

  async function run({ code, timeoutMs, inputs, signal, host }: Program, turn: Turn): Promise<CodeResult> {
    const variables = inputs.map(toVariable);
    const { snapshot, maxBytes, settle } = await snapshots.borrow(variables);
    const job = {
      ...limits,
      code,
      timeoutMs,
      inputs: snapshot ?? { variables, maxSnapshotBytes: maxBytes },
      host: host && { functions: host.functions, objects: host.objects, repeatable: host.repeatable },
    };
    let thread: Thread | undefined;
    try {
      thread = takeThread();
      return await thread.run(job, { signal, host, turn, onSnapshot: settle });
    } finally {
      settle();
      if (thread?.alive) rest(thread);
    }
  }

  return queued(maxWorkers, maxQueued, run, maxWaiting);
}
