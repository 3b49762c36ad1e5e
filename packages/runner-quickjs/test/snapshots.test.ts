import { afterEach, describe, expect, it, vi } from 'vitest';
import { Snapshots } from '../src/snapshots.js';
import { json, sandbox } from './support.js';

const rowsWith = (tag) =>
  JSON.stringify(Array.from({ length: 6000 }, (_, id) => ({ id, tag: tag.repeat(100) })));
const ROWS = json('rows', rowsWith('a'));

describe('a later program with the same large input', () => {
  const run = sandbox();
  const borrow = vi.spyOn(Snapshots.prototype, 'borrow');
  const wasRestored = async () => (await borrow.mock.results.at(-1).value).snapshot !== undefined;

  it('starts from a copy, and sees no change of an earlier one', async () => {
    const code = `const seen = [rows.length, rows[0].id, typeof left, typeof [].left, typeof load, (1e3).toLocaleString()];
      rows.pop(); rows[0].id = globalThis.left = Array.prototype.left = 7; seen`;
    const first = await run(code, [ROWS], { host: { functions: ['load'] } });
    expect(first.stdout).toBe('[6000,0,"undefined","undefined","function","1,000"]');
    for (let round = 0; round < 2; round++) {
      expect((await run(code, [ROWS])).stdout).toBe('[6000,0,"undefined","undefined","undefined","1,000"]');
      expect(await wasRestored()).toBe(true);
    }
  });

  it('can print, call the host, grow, fail and time out', async () => {
    await run('1', [ROWS]);
    const host = { functions: ['load'], call: async () => json('', '4e7') };
    expect(
      await run('console.log(1); new Uint8Array(await load()).fill(1).length', [ROWS], { host }),
    ).toEqual({
      ok: true,
      stdout: '40000000',
      stderr: '1',
    });
    expect((await run('rows.x.y', [ROWS])).stderr).toContain(
      'rows: Array(6000) of { id: number, tag: string }\nLine 1',
    );
    expect((await run('for (;;);', [ROWS], { timeoutMs: 100 })).stderr).toContain('Timed out');
    expect(await wasRestored()).toBe(true);
  });

  it('draws other random numbers, also at the same time as others', async () => {
    await run('1', [ROWS]);
    const results = await Promise.all([1, 2, 3].map(() => run('Math.random()', [ROWS])));
    expect(new Set(results.map(({ stdout }) => stdout)).size).toBe(3);
    expect(await wasRestored()).toBe(true);
  });

  it('finds the copy on a new thread too', async () => {
    const run = sandbox();
    const big = json('rows', JSON.stringify(Array.from({ length: 2e5 }, (_, id) => ({ id }))));
    // A program this large ends its thread.
    await run('new Uint8Array(2e8).length', [big]);
    expect((await run('rows.map(({ id }) => ({ id })).at(-1)', [big])).stdout).toBe('{"id":199999}');
    expect(await wasRestored()).toBe(true);
  });

  it('is never given the copy of another input', async () => {
    await run('1', [ROWS]);
    expect((await run('rows[0].tag[0]', [json('rows', rowsWith('b'))])).stdout).toBe('b');
    expect((await run('typeof rows', [{ ...ROWS, name: 'other' }])).stdout).toBe('undefined');
    expect((await run('typeof rows', [{ ...ROWS, mediaType: 'text/plain' }])).stdout).toBe('string');
  });

  it('is told again that its JSON is broken', async () => {
    for (let round = 0; round < 2; round++)
      expect((await run('1', [json('rows', `${ROWS.data}]`)])).stderr).toContain('not valid JSON');
  });
});

describe('the copies', () => {
  afterEach(() => vi.useRealTimers());
  const variables = (tag) => [{ name: 'rows', text: tag.repeat(1e6), isJson: true }];

  /** Each entry counts 3 MB. Says whether there was a copy. */
  async function use(snapshots, tag) {
    const { snapshot, settle } = await snapshots.borrow(variables(tag));
    settle(snapshot ?? { memory: new ArrayBuffer(1e6), shapes: [] });
    return snapshot !== undefined;
  }

  it('stay within maxCachedBytes, and the least recently used goes first', async () => {
    const snapshots = new Snapshots({ maxCachedBytes: 6e6, cacheMs: 60_000 });
    const found = [];
    for (const tag of 'abacab') found.push(await use(snapshots, tag));
    expect(found).toEqual([false, false, true, false, true, false]);
  });

  it('go cacheMs after their last use', async () => {
    vi.useFakeTimers();
    const snapshots = new Snapshots({ maxCachedBytes: 6e6, cacheMs: 1000 });
    const found = [];
    for (const ms of [0, 900, 900, 1000]) {
      vi.advanceTimersByTime(ms);
      found.push(await use(snapshots, 'a'));
    }
    expect(found).toEqual([false, true, true, false]);
  });

  it('keep nobody waiting for one that its thread has lost', async () => {
    const snapshots = new Snapshots({ maxCachedBytes: 6e6, cacheMs: 60_000 });
    await use(snapshots, 'a');
    const lost = await snapshots.borrow(variables('a'));
    const next = use(snapshots, 'a');
    lost.settle();
    expect(await next).toBe(false);
  });
});
