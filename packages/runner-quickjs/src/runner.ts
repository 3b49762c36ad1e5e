import { checkLimits, DEFAULT_CODE_TIMEOUT_MS } from '@af/agent/runner';
import type { CodeInput, CodeRunner, CodeSession } from '@af/agent';
import type { Pool, PoolLimits } from './pool.js';
import type { RunLimits } from './sandbox/job.js';

export type QuickjsRunnerOptions = Partial<RunLimits & PoolLimits>;

const MIB = 2 ** 20;
const DEFAULT_LIMITS: RunLimits & PoolLimits = {
  maxMemoryBytes: 1024 * MIB,
  maxResultChars: 64 * MIB,
  maxLogChars: 2000,
  maxWorkers: 4,
  maxQueued: 100,
  idleMs: 10_000,
};

/**
 * Runs JavaScript in QuickJS, compiled to WebAssembly, on worker threads. The code reaches its inputs and nothing else.
 *
 * @example
 * ```ts
 * import { codeRunnerTool } from '@af/agent';
 * import { quickjsRunner } from '@af/runner-quickjs';
 *
 * const runCode = codeRunnerTool({ runner: quickjsRunner({ maxMemoryBytes: 256 * 2 ** 20 }) });
 * ```
 */
export function quickjsRunner(options: QuickjsRunnerOptions = {}): CodeRunner {
  const limits = checkLimits('quickjsRunner', options, DEFAULT_LIMITS);
  if (limits.maxMemoryBytes < 16 * MIB || limits.maxMemoryBytes > 2048 * MIB)
    throw new RangeError('maxMemoryBytes must be from 16 MiB to 2 GiB, which is what QuickJS can run in.');
  let pool: Promise<Pool> | undefined;
  return {
    id: 'quickjs',
    language: 'JavaScript',
    instructions:
      'Inputs are globals, JSON already parsed. The last expression is the result. No imports, files or network.',
    async start({ signal }) {
      signal?.throwIfAborted();
      pool ??= import('./pool.js').then(({ createPool }) => createPool(limits));
      return sessionOn(await pool);
    },
  };
}

function sessionOn(pool: Pool): CodeSession {
  const inputs: CodeInput[] = [];
  const runs: Promise<unknown>[] = [];
  const stopped = new AbortController();
  return {
    async stageInputs(added) {
      inputs.push(...added);
    },
    execute({ code, timeoutMs = DEFAULT_CODE_TIMEOUT_MS, signal }) {
      const either = AbortSignal.any(signal ? [signal, stopped.signal] : [stopped.signal]);
      const run = pool.run({ code, timeoutMs, inputs: [...inputs] }, either);
      runs.push(run);
      return run;
    },
    async stop() {
      stopped.abort();
      await Promise.allSettled(runs);
    },
  };
}
