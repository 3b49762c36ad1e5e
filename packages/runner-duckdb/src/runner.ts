import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  assertOptions,
  queued,
  rule,
  startSession,
  untilExit,
  withDefaults,
  type Program,
} from '@af/agent/internal';
import { DEFAULT_CODE_TIMEOUT_MS } from '@af/agent/runner';
import { stage } from './inputs/stage.js';
import { failure, failureOnDisk, FOLDER_MADE, type Job, type Limits, type TableDescription } from './job.js';
import type { CodeInput, CodeRequest, CodeResult, CodeRunner } from '@af/agent';

interface ProcessLimits {
  /** How many queries run at once, each in a process with its own `maxMemoryBytes`. Default: 4. */
  readonly maxProcesses: number;
  /** How many more may wait for their turn. Default: 1,000. */
  readonly maxQueued: number;
}

export interface DuckdbRunnerOptions extends Partial<Limits & ProcessLimits> {
  /** In JSON, reads strings such as `"$5.00"` as amounts, and `"n/a"` among numbers as missing. Default: `false`. */
  readonly tidy?: boolean;
}

export interface DuckdbRunner extends CodeRunner {
  /** The table that a query would see. It rejects with the reason if there is none. */
  describe(input: CodeInput, options?: Omit<CodeRequest, 'code'>): Promise<TableDescription>;
}

/** Without code, it describes its one input. */
type Query = Omit<Program, 'code'> & { readonly code?: string };

const DEFAULT_LIMITS: Limits & ProcessLimits = {
  maxResultBytes: 32_000_000,
  maxMemoryBytes: 1_000_000_000,
  maxDiskBytes: 20_000_000_000,
  maxProcesses: 4,
  maxQueued: 1000,
};
// The built file, from src and from dist alike.
const CHILD = new URL('../dist/child.js', import.meta.url);

const CANNOT_START =
  'DuckDB cannot start. If this program is bundled, keep @af/runner-duckdb out of the bundle ' +
  "(serverExternalPackages in Next.js), and deploy DuckDB's native library with it.";

/**
 * Runs one SELECT over the inputs, in a child process whose DuckDB reaches no other file.
 *
 * @example
 * ```ts
 * import { codeRunnerTool } from '@af/agent';
 * import { duckdbRunner } from '@af/runner-duckdb';
 *
 * const sql = codeRunnerTool({ name: 'sql', runner: duckdbRunner({ maxMemoryBytes: 500_000_000 }) });
 * ```
 */
export function duckdbRunner(options: DuckdbRunnerOptions = {}): DuckdbRunner {
  assertOptions('duckdbRunner', options, { ...rule.limits(DEFAULT_LIMITS), tidy: rule.flag });
  const { maxProcesses, maxQueued, tidy = false, ...limits } = withDefaults(DEFAULT_LIMITS, options);
  const query = queued(maxProcesses, maxQueued, async (program: Query) => {
    const folder = join(tmpdir(), `af-duckdb-${randomUUID()}`);
    try {
      return await runInChild({ ...limits, sql: program.code, tidy }, folder, program);
    } finally {
      // A clean-up that fails must not cost the result.
      await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    }
  });
  return {
    id: 'duckdb',
    language: 'DuckDB SQL',
    instructions:
      'One SELECT or DESCRIBE. Each input (JSON, CSV, TSV, Parquet) is a table of its name. ' +
      'Shows the first rows and stores all as JSON.',
    takesStreams: true,
    start: ({ signal }) => startSession(query, signal),
    async describe(
      input,
      { timeoutMs = DEFAULT_CODE_TIMEOUT_MS, signal = new AbortController().signal } = {},
    ) {
      const { ok, stdout, stderr } = await query({ inputs: [input], timeoutMs, signal });
      if (!ok) throw new Error(stderr);
      return JSON.parse(stdout) as TableDescription;
    },
  };
}

/** Settles once the child is gone. */
async function runInChild(job: Omit<Job, 'inputs'>, folder: string, query: Query): Promise<CodeResult> {
  const child = fork(CHILD, [folder], { env: {}, execArgv: [], stdio: 'ignore', serialization: 'advanced' });
  const kill = (): void => void child.kill('SIGKILL');
  const stopStaging = new AbortController();
  let answer: CodeResult | undefined;
  function settle(result: CodeResult): void {
    answer ??= result;
    kill();
  }
  child.on('message', (message) => {
    if (message !== FOLDER_MADE) return settle(message as CodeResult);
    stage(folder, query, stopStaging).then(
      // A send fails only if the child has ended, which its exit tells.
      (inputs) => child.send({ ...job, inputs } satisfies Job, () => {}),
      (error: unknown) => settle(failureOnDisk(error)),
    );
  });
  const { timeoutMs } = query;
  const signal = AbortSignal.any([query.signal, stopStaging.signal]);
  try {
    const { timedOut, killedBy } = await untilExit(child, { timeoutMs, signal }, kill);
    signal.throwIfAborted();
    if (answer) return answer;
    if (timedOut) return failure(`The query timed out after ${timeoutMs / 1000} s.`);
    // Once loaded, the child waits to be killed. It exits by itself if its files or DuckDB's library are missing.
    if (!killedBy) return failure(CANNOT_START);
    return failure(`DuckDB stopped without a result (${killedBy}). It may have run out of memory.`);
  } finally {
    stopStaging.abort();
  }
}
