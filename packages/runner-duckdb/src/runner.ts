import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkLimits, createQueue, DEFAULT_CODE_TIMEOUT_MS, LONGEST_TIMER_MS } from '@af/agent/runner';
import type { CodeInput, CodeRequest, CodeResult, CodeRunner, CodeSession } from '@af/agent';
import type { Limits, Order, TableDescription } from './job.js';

interface ProcessLimits {
  /** How many queries run at once, each in a process with its own `maxMemoryBytes`. Default: 4. */
  readonly maxProcesses: number;
  /** How many more may wait for their turn. Default: 1,000. */
  readonly maxQueued: number;
}

export interface DuckdbRunnerOptions extends Partial<Limits & ProcessLimits> {
  /** Reads amounts of one currency as numbers, and leaves out a CSV file's totals. Default: `false`. */
  readonly tidy?: boolean;
}

export interface DuckdbRunner extends CodeRunner {
  /** The table that a query would see. It rejects with the reason if there is none. */
  describe(input: CodeInput, options?: Omit<CodeRequest, 'code'>): Promise<TableDescription>;
}

type Query = (
  inputs: readonly CodeInput[],
  request: Partial<CodeRequest> & { signal: AbortSignal },
) => Promise<CodeResult>;

const DEFAULT_LIMITS: Limits & ProcessLimits = {
  maxResultBytes: 32_000_000,
  maxMemoryBytes: 1_000_000_000,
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
  const { tidy = false, ...given } = options;
  const { maxProcesses, maxQueued, ...limits } = checkLimits('duckdbRunner', given, DEFAULT_LIMITS);
  const queue = createQueue({ capacity: maxProcesses, maxQueued });
  const query: Query = async (inputs, { code, ...request }) => {
    const release = await queue.enter(request.signal);
    if (!release)
      return failure(`DuckDB is busy: ${maxQueued} queries are waiting (maxQueued). Try again shortly.`);
    const folder = join(tmpdir(), `af-duckdb-${randomUUID()}`);
    try {
      return await runInChild({ ...limits, sql: code, tidy, folder, inputs }, request);
    } finally {
      // A clean-up that fails must not cost the result.
      await rm(folder, { recursive: true, force: true }).catch(() => {});
      release();
    }
  };
  return {
    id: 'duckdb',
    language: 'DuckDB SQL',
    instructions:
      'One SELECT or DESCRIBE. Each input (JSON, CSV, TSV, Parquet) is a table of its name. ' +
      'Shows the first rows and stores all as JSON.',
    async start({ signal }) {
      signal?.throwIfAborted();
      return sessionOn(query);
    },
    async describe(input, { timeoutMs, signal = new AbortController().signal } = {}) {
      const { ok, stdout, stderr } = await query([input], { timeoutMs, signal });
      if (!ok) throw new Error(stderr);
      return JSON.parse(stdout) as TableDescription;
    },
  };
}

function sessionOn(run: Query): CodeSession {
  const inputs: CodeInput[] = [];
  const queries: Promise<CodeResult>[] = [];
  const stopped = new AbortController();
  return {
    async stageInputs(added) {
      inputs.push(...added);
    },
    async execute({ code, timeoutMs, signal }) {
      const either = AbortSignal.any(signal ? [signal, stopped.signal] : [stopped.signal]);
      const query = run([...inputs], { code, timeoutMs, signal: either });
      queries.push(query);
      return query;
    },
    async stop() {
      stopped.abort();
      await Promise.allSettled(queries);
    },
  };
}

/** Settles once the child is gone. */
async function runInChild(
  order: Order,
  { timeoutMs = DEFAULT_CODE_TIMEOUT_MS, signal }: Omit<CodeRequest, 'code'>,
): Promise<CodeResult> {
  signal?.throwIfAborted();
  const child = fork(CHILD, {
    env: {},
    execArgv: [],
    stdio: 'ignore',
    serialization: 'advanced',
  });
  let result: CodeResult | undefined;
  const finish = (outcome?: CodeResult): void => {
    result ??= outcome;
    child.kill('SIGKILL');
  };
  const abort = (): void => finish();
  const timer = setTimeout(
    () => finish(failure(`The query timed out after ${timeoutMs / 1000} s.`)),
    Math.min(timeoutMs, LONGEST_TIMER_MS),
  );
  signal?.addEventListener('abort', abort);
  try {
    const killedBy = await new Promise<string | null>((resolve, reject) => {
      child.on('error', reject).on('message', finish);
      child.on('exit', (_code, name) => resolve(name));
      // A child that dies while it is sent its inputs is reported by its exit.
      child.send(order, () => {});
    });
    signal?.throwIfAborted();
    if (result) return result;
    // Once loaded, the child waits to be killed. It exits by itself if its files or DuckDB's library are missing.
    return failure(
      killedBy
        ? `DuckDB stopped without a result (${killedBy}). It may have run out of memory.`
        : CANNOT_START,
    );
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

function failure(stderr: string): CodeResult {
  return { ok: false, stdout: '', stderr };
}
