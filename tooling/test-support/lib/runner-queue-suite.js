import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';

const INPUTS = [{ name: 't', data: 'a\n1\n', mediaType: 'text/csv' }];

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'af-queue-'));
  vi.stubEnv('TMPDIR', folder);
  onTestFinished(() => (vi.unstubAllEnvs(), rmSync(folder, { recursive: true })));
  const staged = () => readdirSync(folder, { recursive: true }).filter((name) => name.includes('input-'));
  return { folder, oneIsStaged: () => vi.waitFor(() => expect(staged()).toHaveLength(1), 20_000) };
}

/**
 * What a runner that stages files for its processes promises under load. `packageName` exports `createRunner` and
 * resolves from `cwd`. `endless` is a program that never ends, and `quick` is one that succeeds.
 */
export function runnerQueueSuite({ createRunner, packageName, cwd, options, endless, quick }) {
  const limited = { ...options, maxProcesses: 1, maxQueued: 2 };

  test('work waits with nothing staged and no clock running, and past the queue is refused', async () => {
    const { folder, oneIsStaged } = temporaryFolder();
    const runner = createRunner(limited);
    const run = async (request) => {
      const session = await runner.start({});
      await session.stageInputs(INPUTS);
      return session.execute(request);
    };
    const [running, waiting] = [new AbortController(), new AbortController()];
    const first = run({ code: endless, timeoutMs: 1e9, signal: running.signal });
    await oneIsStaged();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const second = run({ code: endless, signal: waiting.signal });
    const third = run({ code: quick });
    expect(await run({ code: endless })).toMatchObject({
      ok: false,
      stderr: expect.stringContaining('is busy: 2'),
    });
    await vi.advanceTimersByTimeAsync(60_000);
    expect(readdirSync(folder)).toHaveLength(1);
    waiting.abort();
    await expect(second).rejects.toThrow('aborted');
    running.abort();
    await expect(first).rejects.toThrow('aborted');
    expect(await third).toMatchObject({ ok: true });
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a host that is killed leaves no input, of running or of waiting work', async () => {
    const { folder, oneIsStaged } = temporaryFolder();
    const program = `
    const runner = (await import('${packageName}')).${createRunner.name}(${JSON.stringify(limited)});
    for (const session of [await runner.start({}), await runner.start({})]) {
      await session.stageInputs(${JSON.stringify(INPUTS)});
      session.execute({ code: ${JSON.stringify(endless)} });
    }`;
    const host = spawn(process.execPath, ['--input-type=module', '-e', program], { cwd });
    await oneIsStaged().finally(() => host.kill('SIGKILL'));
    await vi.waitFor(() => expect(readdirSync(folder)).toEqual([]), 20_000);
  });
}
