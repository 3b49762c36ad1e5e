/** Scripts across real processes, which share nothing but two SQLite files. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

function processes() {
  const folder = mkdtempSync(join(tmpdir(), 'af-script-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  async function inProcess(...args) {
    const program = join(import.meta.dirname, 'script-process.js');
    return JSON.parse((await promisify(execFile)(process.execPath, [program, folder, ...args])).stdout);
  }
  return {
    turn: inProcess,
    approve: ({ checkpoint }) => inProcess(JSON.stringify(checkpoint), 'true'),
    calls: () => readFileSync(join(folder, 'calls'), 'utf8').trimEnd().split('\n'),
  };
}

test('two other processes resume one pause at once, and each approved call is made once', async () => {
  const { turn, approve, calls } = processes();
  const paused = await turn(`await Promise.all(
    (await tools.list()).map(({ id }) => tools.refund({ id, key: Math.random(), at: Date.now() })),
  ); 'Refunded.'`);
  expect([paused.pauseData.calls.length, calls()]).toEqual([50, ['list {}']]);

  const turns = await Promise.all([approve(paused), approve(paused)]);
  expect(turns.flatMap(({ output }) => output ?? [])).toEqual([
    expect.stringContaining('Refunded.\nCalls: list: 1 succeeded; refund: 50 succeeded.'),
  ]);
  const approved = paused.pauseData.calls.map(({ args }) => `refund ${JSON.stringify(args)}`);
  expect(calls().sort()).toEqual(['list {}', ...approved].sort());
});

test('after a SIGKILL in mid-script, the next turn is told which calls finished and which are unknown', async () => {
  const { turn, calls } = processes();
  const code = `await tools.list();
    for (const id of [1, 2, 3, 4]) await tools.tag(id === 3 ? { id, isFatal: true } : { id })`;
  await expect(turn(code)).rejects.toMatchObject({ signal: 'SIGKILL' });
  const made = calls();

  const { output } = await turn('What happened?');
  expect(output).toContain('list: 1 succeeded; tag: 2 succeeded, 1 may or may not have taken effect.');
  expect(output).toContain('tag, succeeded: {"id":1} {"id":2}\ntag, unknown: {"id":3,"isFatal":true}');
  expect([made.length, calls()]).toEqual([4, made]);
});
