/** What af's runners have in common. Each only has to run one program. */
import { LONGEST_TIMER_MS } from '../base/checks.js';
import { createQueue } from './queue.js';
import { DEFAULT_CODE_TIMEOUT_MS } from './runner.js';
import type { CodeInput, CodeRequest, CodeResult, CodeSession } from './runner.js';

/** A request with its inputs. Its timeout fits a timer, and its signal also aborts when the session stops. */
export interface Program extends Required<Omit<CodeRequest, 'host'>>, Pick<CodeRequest, 'host'> {
  readonly inputs: readonly CodeInput[];
}

export type RunProgram<Given = Program> = (program: Given) => Promise<CodeResult>;

/** Runs `capacity` programs at once, in order of arrival. One that finds `maxQueued` waiting fails. */
export function queued<Given extends Pick<Program, 'signal'> = Program>(
  capacity: number,
  maxQueued: number,
  run: RunProgram<Given>,
): RunProgram<Given> {
  const queue = createQueue({ capacity, maxQueued });
  const stderr = `The runner is busy: ${maxQueued} programs are waiting (maxQueued). Try again shortly.`;
  return async (program) => {
    const release = await queue.enter(program.signal);
    if (!release) return { ok: false, stdout: '', stderr };
    try {
      program.signal.throwIfAborted();
      return await run(program);
    } finally {
      release();
    }
  };
}

/** A session that keeps its inputs in memory. Its `stop` aborts the programs, and waits for them to end. */
export async function startSession(run: RunProgram, starting?: AbortSignal): Promise<CodeSession> {
  starting?.throwIfAborted();
  const inputs: CodeInput[] = [];
  const results: Promise<CodeResult>[] = [];
  const stopped = new AbortController();
  return {
    async stageInputs(added) {
      inputs.push(...added);
    },
    execute({ code, timeoutMs = DEFAULT_CODE_TIMEOUT_MS, signal }) {
      const result = run({
        code,
        inputs: [...inputs],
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
