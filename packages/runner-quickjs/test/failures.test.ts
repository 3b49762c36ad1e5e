import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { quickjsRunner } from '@af/runner-quickjs';
import { describe, expect, it } from 'vitest';
import { json, run, sandbox } from './support.js';

const DATA = json('data', '{"rows":[{"id":1},{"id":null,"full name":"x"}]}');
const SHAPE = 'data: { rows: Array(2) of { id: number|null, "full name": string } }';

describe('a failure', () => {
  const small = sandbox({ maxMemoryBytes: 32 * 2 ** 20, maxWorkers: 1 });

  it('gives the log, the shapes, the line and the message', async () => {
    expect(await run('console.log("hi");\ndata.map((row) => row.id)', [DATA])).toEqual({
      ok: false,
      stdout: '',
      stderr: `hi\n${SHAPE}\nLine 2: data.map((row) => row.id)\nTypeError: data.map is not a function`,
    });
  });

  it('of code that ran out of time names sql, where the host has it', async () => {
    const host = { functions: ['sql'], call: async () => ({}) };
    expect((await small('while (true) {}', [], { timeoutMs: 200, host })).stderr).toContain('await sql(');
  });

  it.each([
    ['while (true) {}', 'a loop that never ends', 200],
    ['/(a+)+$/.test("a".repeat(60) + "b")', 'a regex with nested repeats', 200],
    ['new Array(2 ** 32 - 1).indexOf(1)', 'Timed out after 0.2 s', 200],
    ['const all = []; for (;;) all.push({ n: all.length })', '32 MiB (maxMemoryBytes)'],
    ['"x".repeat(2 ** 29)', '32 MiB (maxMemoryBytes)'],
    ['const f = () => f() + 1; f()', 'Give it a base case'],
    ['1;\n1 +* 2', 'Line 2: 1 +* 2\nSyntaxError'],
    ['require("fs")', 'no modules'],
    ['import fs from "fs"', 'no modules'],
    ['await import("fs")', 'no modules'],
    ['fetch', 'network'],
    ['process.env', 'or process'],
    ['Buffer.from("a")', 'Use atob'],
    ['data.rows.find(({ id }) => id == 9007199254740993)', 'write "9007199254740993", or 9007199254740993n'],
    ['1;\n({ 1_234_567_890_123_456_789: 1 })', 'Line 2: ({ 1_234'],
    ['0xffffffffffffffff', '"18446744073709551615"'],
    ['new TextDecoder().decode(new Uint8Array(1), { stream: true })', 'not supported'],
    ['structuredClone(1, { transfer: [new ArrayBuffer(1)] })', 'not supported'],
    ['rows.length', 'each under its own name'],
    ['JSON.parse(data)', 'already parsed'],
    ['(rows) => rows.length', 'Call it'],
    ['await new Promise(() => {})', 'nothing resolves'],
    ['throw { code: 7 }', 'Thrown: {"code":7}'],
  ])('of %j says %j, and the next program works', async (code, advice, timeoutMs) => {
    const { ok, stderr } = await small(code, [DATA], { timeoutMs });
    expect(ok).toBe(false);
    expect(stderr).toContain(advice);
    expect(stderr).toContain(SHAPE);
    expect((await small('data.rows.length', [DATA])).stdout).toBe('2');
  });

  it.each([10, 13, 15, 20, 40])(
    'names the memory limit for an input of %i MB that does not fit',
    async (mb) => {
      const input = json('data', `[${'{},'.repeat((mb * 1e6) / 3)}0]`);
      expect((await small('data.length', [input])).stderr).toContain('32 MiB (maxMemoryBytes)');
    },
  );

  it('fits what the model is shown, however long its parts are', async () => {
    const wide = JSON.stringify(
      Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`field_number_${i}`, i])),
    );
    const inputs = ['a', 'b', 'c', 'd'].map((name) => json(name, wide));
    const { stderr } = await run(`${'1;'.repeat(5000)} throw new Error("x".repeat(1e5))`, inputs);
    expect(stderr.length).toBeLessThan(1500);
    expect(stderr).toContain('throw new Error');
  });
});

describe('the pool', () => {
  it('leaves nothing of one program to the next', async () => {
    const one = sandbox({ maxWorkers: 1 });
    expect((await one('globalThis.a = Array.prototype.b = 1; data.rows.pop(); 1', [DATA])).ok).toBe(true);
    expect((await one('[typeof a, typeof [].b, data.rows.length]', [DATA])).stdout).toBe(
      '["undefined","undefined",2]',
    );
    expect((await one('typeof data')).stdout).toBe('undefined');
  });

  it('answers beside an endless loop, which an abort then ends', async () => {
    const abort = new AbortController();
    const endless = run('for (;;);', [], { signal: abort.signal });
    expect((await run('1')).stdout).toBe('1');
    abort.abort(new Error('enough'));
    await expect(endless).rejects.toThrow('enough');
  });

  it('bounds the queue, frees the place of an aborted call, and does not count waiting as running', async () => {
    const one = sandbox({ maxWorkers: 1, maxQueued: 1 });
    const abort = new AbortController();
    const endless = one('for (;;);', [], { timeoutMs: 1500 });
    const leaving = one('1', [], { signal: abort.signal });
    expect((await one('2')).stderr).toContain('maxQueued');
    abort.abort(new Error('enough'));
    await expect(leaving).rejects.toThrow('enough');
    expect((await one('3', [], { timeoutMs: 1000 })).stdout).toBe('3');
    expect((await endless).ok).toBe(false);
  });

  it('ends what runs when its session stops', async () => {
    const session = await quickjsRunner().start({});
    const ended = expect(session.execute({ code: 'for (;;);' })).rejects.toThrow(/abort/);
    await session.stop();
    await ended;
  });

  it('neither keeps the process alive nor writes to its output', async () => {
    const script = `
      import { quickjsRunner } from '@af/runner-quickjs';
      const session = await quickjsRunner({ idleMs: 1e9 }).start({});
      await session.execute({ code: 'console.log("a"); console.error("b")' });
      process.stdout.write((await session.execute({ code: '6 * 7' })).stdout);`;
    const printed = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
      cwd: import.meta.dirname,
    });
    expect(printed).toEqual({ stdout: '42', stderr: '' });
  });

  it('gives back the memory of a large program by the time it answers', async () => {
    const before = process.memoryUsage.rss();
    expect((await run('new Uint8Array(4e8).fill(1).length')).stdout).toBe('400000000');
    expect(process.memoryUsage.rss() - before).toBeLessThan(2e8);
  });

  it('refuses limits that it cannot keep', () => {
    expect(() => quickjsRunner({ maxMemoryBytes: 1000 })).toThrow('from 16 MiB to 2 GiB');
    expect(() => quickjsRunner({ maxWorkers: 0 })).toThrow('maxWorkers');
  });
});
