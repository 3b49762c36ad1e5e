import { setTimeout as sleep } from 'node:timers/promises';
import { quickjsRunner } from '@af/runner-quickjs';
import { describe, expect, it, vi } from 'vitest';
import { json, run, sandbox } from './support.js';

const reply = (value) => ({ data: JSON.stringify(value), mediaType: 'application/json' });

/** By default each call is answered with its first argument. */
function hostOf(answer = (_path, [first]) => reply(first), more = {}) {
  const calls = [];
  const call = async (path, args) => {
    calls.push([path.join(' '), ...args]);
    return answer(path, args);
  };
  return { calls, call, functions: ['load', 'sleep'], objects: { tools: ['echo', 'repo.search'] }, ...more };
}

/** The test resolves each call, by its first argument. */
function manualHost(more) {
  const open = new Map();
  const host = hostOf((_path, [key]) => new Promise((resolve) => open.set(key, resolve)), more);
  return { ...host, open };
}

const until = (check) => vi.waitFor(() => expect(check()).toBe(true), { timeout: 20_000 });

describe('a function of the host', () => {
  it.each([
    ['await load(1) + await tools.echo(2) + await tools["repo.search"](3) + await tools.other(4)', '10'],
    ['Object.keys(tools)', '["echo","repo.search"]'],
    ['const sleep = 1, tools = 2; function load() { return 3 } sleep + tools + load()', '6'],
    ['async () => { return await load(1) }', '1'],
    ['(async function () { return load(1) });', '1'],
    ['async function main() { return load(1) }\nmain()', '1'],
    ['[1, 2].map((id) => tools.echo({ id }))', '[{"id":1},{"id":2}]'],
    ['({ at: load(0).then((time) => new Date(time)) })', '{"at":"1970-01-01T00:00:00.000Z"}'],
    ['const all = []; [1, 2].forEach(async (id) => all.push(await load(id))); all', '[1,2]'],
  ])('gives %j the result %s', async (code, stdout) => {
    expect(await run(code, [], { host: hostOf() })).toEqual({ ok: true, stdout, stderr: '' });
  });

  it('is not called by what the language looks up', async () => {
    const host = hostOf();
    const code = 'await tools; JSON.stringify(tools); `${tools}`; typeof tools[Symbol.iterator]';
    expect((await run(code, [], { host })).stdout).toBe('undefined');
    expect(host.calls).toEqual([]);
  });

  it('gets its arguments as a result is written', async () => {
    const host = hostOf(() => ({}));
    await run('load("a\\0", undefined, new Uint8Array([1, 2]), { id: 2n ** 64n }, undefined); load()', [], {
      host,
    });
    expect(host.calls).toEqual([
      ['load', 'a\0', null, { '@bytes': 'AQI=' }, { id: '18446744073709551616' }],
      ['load'],
    ]);
  });

  it('gives a value as an input does', async () => {
    const replies = [
      json('', '[9007199254740993]'),
      { data: '[1]\0' },
      { data: Buffer.from('é'), mediaType: 'text/plain' },
      { data: Uint8Array.of(255) },
      {},
    ];
    const code =
      'const [a, b, c, d, e] = await Promise.all([0, 1, 2, 3, 4].map((n) => load(n))); [a, b, c, d[0], typeof e]';
    const { stdout } = await run(code, [], { host: hostOf((_path, [n]) => replies[n]) });
    expect(JSON.parse(stdout)).toEqual([['9007199254740993'], '[1]\0', 'é', 255, 'undefined']);
  });

  it.each([
    ['await load(1);\nawait tools.echo(2);\n3', 'await tools.echo(2);'],
    ['await Promise.all([1, 2].map((n) =>\n  tools.echo(n)\n))', 'tools.echo(n)'],
    ['await Promise.all([load(1),\nload(2),\nload(3)])', 'load(2),'],
    ['const all = [1, 2].map((n) => {\nreturn load(n) });\nall', 'return load(n) });'],
  ])('throws its error at the line of the call in %j', async (code, line) => {
    const host = hostOf((_path, [n]) => (n === 2 ? { error: 'x is not defined' } : {}));
    expect((await run(code, [], { host })).stderr).toBe(`Line 2: ${line}\nError: x is not defined`);
  });

  it.each([
    '[1].forEach(async (id) => (await load(id)).a.b); 1',
    'const get = async (id) => (await load(id)).a.b; [1].forEach(get); 1',
    'async function main() { (await load(1)).a.b }\nmain()\n1',
    '(async () => { (await load(1)).a.b })(); 1',
    'load(1).then((one) => one.a.b); 1',
  ])('has its failure logged where %j does not await it', async (code) => {
    expect(await run(code, [], { host: hostOf() })).toEqual({
      ok: true,
      stdout: '1',
      stderr: expect.stringMatching(/^Not awaited, and failed: TypeError: .*'b'/),
    });
  });

  it('throws an error that the code can catch', async () => {
    const code = 'try { await load() } catch (error) { [error instanceof Error, error.message] }';
    expect((await run(code, [], { host: hostOf(() => ({ error: 'no' })) })).stdout).toBe('[true,"no"]');
  });

  it.each([
    ['const sleep = (ms) => new Promise((r) => setTimeout(r, ms)); await sleep(1)', 'Use await sleep(ms)'],
    ['await tools.repo.search()', 'tools["repo.search"]'],
    ['async function main() { await load(1) }', 'end the code with await main()'],
    ['const main = async () => { await load(1) };', 'end the code with await main()'],
    ['load({ id: Promise.resolve(1) })', 'Put await before'],
    ['const all: number[] = []', 'without TypeScript types'],
    ['[1].map((n: number) => n)', 'without TypeScript types'],
    ['function f(a?: string) {}', 'without TypeScript types'],
    ['const a = load(1) as any', 'without TypeScript types'],
    ['const a = [1].at(0)!.b', 'without TypeScript types'],
    ['interface Row { id: number }', 'without TypeScript types'],
    ['new Map<string, number>()', 'without TypeScript types'],
    ['new Set<string>([])', 'without TypeScript types'],
  ])('is not called by %j, which is told %j', async (code, advice) => {
    const host = hostOf();
    expect(await run(code, [], { host })).toMatchObject({
      ok: false,
      stderr: expect.stringContaining(advice),
    });
    expect(host.calls).toEqual([]);
  });
});

describe('replies', () => {
  it('reach the code in the order in which they resolve, and onWaiting follows the last', async () => {
    const seen = [];
    const host = manualHost({ onWaiting: () => seen.push(host.calls.map(([, key]) => key).join(' ')) });
    const code =
      'await Promise.all(["a", "b", "c"].map(async (key) => { await load(key); await null; await load(key + 2) })); 1';
    const result = run(code, [], { host });
    await until(() => seen.length > 0);
    for (const key of 'cab') host.open.get(key)({});
    await until(() => seen.length > 1);
    for (const key of 'abc') host.open.get(key + 2)({});
    expect((await result).stdout).toBe('1');
    expect(seen).toEqual(['a b c', 'a b c c2 a2 b2']);
  });

  it('set the clock of repeatable code, whose random numbers follow the seed', async () => {
    const code = 'const start = Date.now(); await load(); [start, +new Date(), Math.random(), Math.random()]';
    const runWith = async (seed) => {
      const host = hostOf(() => ({ time: 2000 }), { repeatable: { seed, startTime: 1000 } });
      return JSON.parse((await run(code, [], { host })).stdout);
    };
    const first = await runWith(0.25);
    expect(first.slice(0, 2)).toEqual([1000, 2000]);
    expect(first[2]).not.toBe(first[3]);
    expect(await runWith(0.25)).toEqual(first);
    expect(await runWith(0.5)).not.toEqual(first);
    const before = Date.now();
    expect(Number((await run('Date.now()')).stdout)).toBeGreaterThanOrEqual(before);
  });

  it('are not awaited by code that fails, and do not reach the next program', async () => {
    const one = sandbox({ maxWorkers: 1 });
    const host = hostOf((_path, [n]) => (n === 0 ? new Promise(() => {}) : { error: 'no' }));
    expect((await one('await Promise.all([0, 1, 2, 3].map((n) => load(n)))', [], { host })).ok).toBe(false);
    expect(
      (await one('await Promise.all([5, 6, 7].map((n) => load(n)))', [], { host: hostOf() })).stdout,
    ).toBe('[5,6,7]');
  });

  it('end the code if one rejects', async () => {
    const host = hostOf((_path, [n]) => Promise.reject(new Error(`stop ${n}`)));
    const code = 'await Promise.allSettled([load(1), load(2)]); await load(3)';
    await expect(run(code, [], { host })).rejects.toThrow('stop 1');
    expect(host.calls).not.toContainEqual(['load', 3]);
  });
});

describe('code that waits', () => {
  it('is timed only while it runs', async () => {
    const host = hostOf(() => sleep(1700, {}));
    expect((await run('await sleep(); 1', [], { host, timeoutMs: 1000 })).stdout).toBe('1');
    for (const code of ['for (;;) await load(1)', 'await load(1); new Array(2 ** 32 - 1).indexOf(1)'])
      expect((await run(code, [], { host: hostOf(), timeoutMs: 200 })).stderr).toContain('Timed out');
  });

  it('lets others run, up to maxWaiting', async () => {
    const one = sandbox({ maxWorkers: 1, maxWaiting: 1 });
    const host = manualHost();
    const first = one('await load("a")', [], { host });
    expect((await one('1')).stdout).toBe('1');
    const second = one('await load("b")', [], { host });
    await until(() => host.open.has('b'));
    const third = one('3');
    expect(await Promise.race([third, sleep(300, 'queued')])).toBe('queued');
    host.open.get('a')(reply(1));
    expect((await first).stdout).toBe('1');
    expect((await third).stdout).toBe('3');
    host.open.get('b')(reply(2));
    expect((await second).stdout).toBe('2');
  });

  it('ends at an abort, and frees its place', async () => {
    const one = sandbox({ maxWorkers: 1, maxWaiting: 1 });
    for (let round = 0; round < 3; round++) {
      const abort = new AbortController();
      const host = manualHost({ onWaiting: () => abort.abort(new Error('enough')) });
      await expect(one('await load("a")', [], { host, signal: abort.signal })).rejects.toThrow('enough');
    }
  });

  it.each([
    ['for (;;) try { load(1) } catch {}', 'maxOpenCalls', 50],
    ['for (;;) load("x".repeat(300))', 'maxResultChars', 3],
  ])('cannot flood the host with %j', async (code, limit, calls) => {
    const host = hostOf();
    const { stderr } = await sandbox({ maxOpenCalls: 50, maxResultChars: 1000 })(code, [], { host });
    expect(stderr).toContain(limit);
    expect(host.calls).toHaveLength(calls);
  });

  it('keeps no reply that it has dropped', async () => {
    const host = hostOf(() => ({ data: 'x'.repeat(2e5) }));
    const code = 'let sum = 0; for (let n = 0; n < 100; n++) sum += (await load()).length; sum';
    expect((await sandbox({ maxMemoryBytes: 2 ** 24 })(code, [], { host })).stdout).toBe('20000000');
  });
});

it('lists the names that code uses as variables', async () => {
  const runner = quickjsRunner();
  const code =
    '```js\nx: for (;;) break x;\nload("s", `t ${a}`, b.p, b[c], /r/); // n\n{ d, k: e, [f]: 1 }\n```';
  expect((await runner.identifiersIn(code)).toSorted()).toEqual(['a', 'b', 'c', 'd', 'e', 'f', 'load']);
  expect(await runner.identifiersIn('1 +* a')).toBeUndefined();
});
