/** The host's side of one job: it passes on calls and replies, and gives up on a thread that overruns. */
import { LONGEST_TIMER_MS } from '@af/agent/runner';
import { toReply } from './inputs.js';
import { failed, timedOut } from './sandbox/report.js';
import type { Worker } from 'node:worker_threads';
import type { CodeHost, CodeResult } from '@af/agent';
import type { Turn } from '@af/agent/internal';
import type { Call, Job, Progress, Snapshot, Waiting } from './sandbox/job.js';

/** QuickJS stops itself at the timeout, and names the line. Inside some built-ins it cannot, and its thread is ended. */
const GRACE_MS = 500;

export interface Caller {
  readonly signal: AbortSignal;
  readonly host: CodeHost | undefined;
  readonly turn: Turn;
  readonly onSnapshot: (snapshot: Snapshot) => void;
}

interface Outcome {
  readonly result: CodeResult;
  /** Absent if the thread is still busy with the job. */
  readonly memoryBytes?: number;
}

/** If it rejects, the thread may still be busy with the job. */
export async function supervise(
  worker: Worker,
  job: Job,
  { signal, host, turn, onSnapshot }: Caller,
): Promise<Outcome> {
  signal.throwIfAborted();
  const shapes: string[] = [];
  let repliesResolved = 0;
  let remainingMs = job.timeoutMs;
  let watchdog: NodeJS.Timeout | undefined;
  let hasEnded = false;

  let settle: (ending: Outcome | { readonly reason: unknown }) => void;
  const ended = new Promise<Parameters<typeof settle>[0]>((resolve) => (settle = resolve));
  const end: typeof settle = (ending) => {
    hasEnded = true;
    settle(ending);
  };
  const fail = (reason: unknown): void => end({ reason });
  const abort = (): void => fail(signal.reason);

  function startWatchdog(): void {
    const overrun = (): void => end({ result: failed(timedOut(job.timeoutMs), { shapes }) });
    watchdog ??= setTimeout(overrun, Math.min(remainingMs + GRACE_MS, LONGEST_TIMER_MS));
  }

  async function answer({ callId, path, argsJson }: Call): Promise<void> {
    const reply = await host!.call(path, JSON.parse(argsJson) as unknown[]);
    if (hasEnded) return;
    repliesResolved++;
    await turn.resume();
    if (hasEnded) return;
    worker.postMessage(toReply(callId, reply));
    startWatchdog();
  }

  function noteWaiting(waiting: Waiting): void {
    remainingMs = waiting.remainingMs;
    clearTimeout(watchdog);
    watchdog = undefined;
    if (waiting.repliesTaken < repliesResolved) return startWatchdog();
    turn.pause();
    host!.onWaiting?.();
  }

  function hear(progress: Progress): void {
    if (hasEnded) return;
    try {
      if ('callId' in progress) answer(progress).catch(fail);
      else if ('repliesTaken' in progress) noteWaiting(progress);
      else if ('shape' in progress) shapes.push(progress.shape);
      else if ('memory' in progress) onSnapshot(progress);
      else if ('started' in progress) startWatchdog();
      else end(progress);
    } catch (error) {
      fail(error);
    }
  }

  worker.on('message', hear).on('error', fail);
  signal.addEventListener('abort', abort);
  try {
    worker.postMessage(job, 'memory' in job.inputs ? [job.inputs.memory] : []);
    const ending = await ended;
    if ('reason' in ending) throw ending.reason;
    return ending;
  } finally {
    clearTimeout(watchdog);
    worker.off('message', hear).off('error', fail);
    signal.removeEventListener('abort', abort);
  }
}
