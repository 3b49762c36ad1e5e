/** What af's runners have in common. Each only has to run one program. */
import { LONGEST_TIMER_MS } from '../base/checks.js';
import { createQueue } from './queue.js';
import { DEFAULT_CODE_TIMEOUT_MS } from './runner.js';
import type { CodeInput, CodeRequest, CodeResult, CodeSession, CodeStream } from './runner.js';

/** A request with its inputs. Its timeout fits a timer, and its signal also aborts when the session stops. */
export interface Program extends Required<Omit<CodeRequest, 'host'>>, Pick<CodeRequest, 'host'> {
  readonly inputs: readonly CodeInput[];
  readonly streams?: readonly CodeStream[];
}

export type RunProgram<Given = Program> = (program: Given) => Promise<CodeResult>;

/** A program's place among those that run at once. */
export interface Turn {
  /** Says that the program only waits, so that another may run meanwhile. */
  pause(): void;
  /** Resolves when the program may run again. Calls resolve in the order in which they were made. */
  resume(): Promise<void>;
}

/**
 * Runs `capacity` programs at once, in order of arrival. One that finds `maxQueued` waiting fails.
 *
 * @param maxPaused How many paused programs give up their place. One more keeps it until one of those runs again.
 */
export function queued<Given extends Pick<Program, 'signal'> = Program>(
  capacity: number,
  maxQueued: number,
  run: (program: Given, turn: Turn) => Promise<CodeResult>,
  maxPaused = 0,
): RunProgram<Given> {
  const queue = createQueue({ capacity, maxQueued });
  const stderr = `The runner is busy: ${maxQueued} programs are waiting (maxQueued). Try again shortly.`;
  // Each holds the functions that release the programs' places.
  const pausedWithPlace = new Set<() => void>();
  const pausedWithoutPlace = new Set<() => void>();

  function releasePaused(): void {
    for (const release of pausedWithPlace) {
      if (pausedWithoutPlace.size >= maxPaused) return;
      pausedWithPlace.delete(release);
      pausedWithoutPlace.add(release);
      release();
    }
  }

  function endPause(release: () => void): void {
    pausedWithPlace.delete(release);
    pausedWithoutPlace.delete(release);
    releasePaused();
  }

  return async (program) => {
    const entered = await queue.enter(program.signal);
    if (!entered) return { ok: false, stdout: '', stderr };
    let release = entered;
    let resumed: Promise<void> | undefined = Promise.resolve();
    let hasEnded = false;

    async function takePlaceAgain(): Promise<void> {
      // It joins the queue first. A place that the end of its pause frees then goes to it, and not to a new program.
      const place = pausedWithoutPlace.has(release) ? queue.reenter(program.signal) : release;
      endPause(release);
      release = await place;
      if (hasEnded) release();
    }

    const turn: Turn = {
      pause() {
        resumed = undefined;
        pausedWithPlace.add(release);
        releasePaused();
      },
      resume: () => (resumed ??= takePlaceAgain()),
    };
    try {
      program.signal.throwIfAborted();
      return await run(program, turn);
    } finally {
      hasEnded = true;
      endPause(release);
      release();
    }
  };
}

/** A session that keeps its inputs in memory. Its `stop` aborts the programs, and waits for them to end. */
export async function startSession(run: RunProgram, starting?: AbortSignal): Promise<CodeSession> {
  starting?.throwIfAborted();
  const inputs: CodeInput[] = [];
  const streams: CodeStream[] = [];
  const results: Promise<CodeResult>[] = [];
  const stopped = new AbortController();
  return {
    async stageInputs(added) {
      inputs.push(...added);
    },
    async stageStreams(added) {
      streams.push(...added);
    },
    execute({ code, timeoutMs = DEFAULT_CODE_TIMEOUT_MS, signal, host }) {
      const result = run({
        code,
        host,
        inputs: [...inputs],
        streams: [...streams],
        timeoutMs: Math.min(timeoutMs, LONGEST_TIMER_MS),
        signal: AbortSignal.any(signal ? [signal, stopped.signal] : [stopped.signal]),
      });
      results.push(result);
      return result;
    },
    async stop() {
      stopped.abort();
      await Promise.allSettled(results);
    },
  };
}
