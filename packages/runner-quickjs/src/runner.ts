import { assertOptions, rule, startSession, withDefaults } from '@af/agent/internal';
import type { CodeRunner } from '@af/agent';
import type { RunProgram } from '@af/agent/internal';
import type { PoolLimits } from './pool.js';
import type { RunLimits } from './sandbox/job.js';

export type QuickjsRunnerOptions = Partial<RunLimits & PoolLimits>;

const MIB = 2 ** 20;
const DEFAULT_LIMITS: RunLimits & PoolLimits = {
  maxMemoryBytes: 1024 * MIB,
  maxResultChars: 64 * MIB,
  maxLogChars: 2000,
  maxOpenCalls: 10_000,
  maxWorkers: 4,
  maxWaiting: 16,
  maxQueued: 100,
  idleMs: 10_000,
  maxCachedBytes: 256 * MIB,
  cacheMs: 60_000,
};

/**
 * Runs JavaScript in QuickJS, compiled to WebAssembly, on worker threads. The code reaches its inputs, the functions that
 * the request's `host` gives it, and nothing else.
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
  const maxMemoryBytes = rule.such(
    (bytes) => Number.isInteger(bytes) && Number(bytes) >= 16 * MIB && Number(bytes) <= 2048 * MIB,
    'must be from 16 MiB to 2 GiB, which is what QuickJS can run in',
  );
  assertOptions('quickjsRunner', options, { ...rule.limits(DEFAULT_LIMITS), maxMemoryBytes });
  const limits = withDefaults(DEFAULT_LIMITS, options);
  let pool: Promise<RunProgram> | undefined;
  return {
    id: 'quickjs',
    language: 'JavaScript',
    instructions:
      'Inputs are globals, JSON already parsed. The last expression is the result. No imports, files or network.',
    callsHost: true,
    identifiersIn: async (code) => (await import('./sandbox/syntax.js')).identifiersIn(code),
    async start({ signal }) {
      pool ??= import('./pool.js').then(({ createPool }) => createPool(limits));
      return startSession(await pool, signal);
    },
  };
}
