import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { untilExit } from '@af/agent/internal';
import { killTree } from './kill-tree.js';
import type { CodeResult } from '@af/agent';
import type { Watchdog } from './watchdog.js';

/** How long a process that escaped the kill may hold the pipes open. */
const DRAIN_MS = 1000;

interface ProcessOptions {
  readonly cwd: string;
  readonly watchdog: Watchdog;
  readonly env: NodeJS.ProcessEnv;
  readonly timeoutMs: number;
  readonly maxPrintedBytes: number;
  readonly signal: AbortSignal;
}

/** Settles once the process and its children are gone. A result has an `exitCode` unless it was killed. */
export async function runProcess(
  command: string,
  args: readonly string[],
  { cwd, watchdog, env, timeoutMs, maxPrintedBytes, signal }: ProcessOptions,
): Promise<CodeResult> {
  const detached = process.platform !== 'win32';
  const child = spawn(command, args, { cwd, env, detached, stdio: ['ignore', 'pipe', 'pipe'] });
  watchdog.watch(child.pid);
  const closed = new Promise((resolve) => child.on('close', resolve));
  await once(child, 'spawn').catch((cause: unknown) => {
    throw new Error(`Cannot start ${command}. Install it, or give localCodeRunner its path as command.`, {
      cause,
    });
  });

  let killedFor: string | undefined;
  const kill = (): void => killTree(child);
  const stop = (reason: string): void => {
    if (killedFor === undefined) kill();
    killedFor ??= reason;
  };
  let printed = 0;
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => {
      if ((printed += chunk.length) <= maxPrintedBytes) chunks.push(chunk);
      else stop(`It printed over ${maxPrintedBytes} bytes, and was killed. Print less, or write a file.`);
    });
    return () => Buffer.concat(chunks).toString();
  }) as [() => string, () => string];

  const { exitCode, killedBy, timedOut } = await untilExit(child, { timeoutMs, signal }, kill);
  if (timedOut) killedFor ??= `It timed out after ${timeoutMs / 1000} s, and was killed.`;
  watchdog.watch();

  kill();
  await Promise.race([closed, delay(DRAIN_MS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  signal.throwIfAborted();
  const result = { ok: exitCode === 0, stdout: stdout(), stderr: stderr() };
  if (exitCode !== null && !killedFor) return { ...result, exitCode };
  return failedFor(killedFor ?? `It was killed by ${killedBy}.`, result);
}

/** The result as a failure, with the reason on a last line of its own. */
export function failedFor(reason: string, result: CodeResult): CodeResult {
  return { ...result, ok: false, stderr: [result.stderr.trimEnd(), reason].filter(Boolean).join('\n') };
}
