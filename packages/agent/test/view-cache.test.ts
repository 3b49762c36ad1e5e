import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test, vi } from 'vitest';
import { createClaimCheck } from '@af/agent';
import { rows, scope } from './support.js';

const MIB = 2 ** 20;
const other = { conversationId: 'other' };

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');
async function heapUsed() {
  // A weak reference holds its target until the current task has ended.
  await new Promise((resolve) => setTimeout(resolve));
  gc();
  return process.memoryUsage().heapUsed;
}

function setUp(read, { store = inMemoryArtifacts(), ...options } = {}) {
  let parses = 0;
  const reader = { format: 'table', read: (input) => (parses++, read(input)) };
  const claimCheck = createClaimCheck({ store, readers: [reader], ...options });
  const call = (name, args, { where = scope, signal } = {}) =>
    claimCheck.open(where, { signal }).run({ id: '', name, args }, () => {});
  return {
    store,
    parses: () => parses,
    put: async (where = scope) =>
      (await store.put(where, { kind: 'file', mediaType: 'text/csv', data: 'a,b' })).meta.ref,
    read: (ref, args, more) => call('read_artifact', { ref, ...args }, more),
    call,
  };
}
const expandsTo = (mebibytes) => () => ({
  text: 'a,b',
  value: [{ cell: `x\n${'y'.repeat(mebibytes * MIB)}` }],
});

test('small files that expand stay within the budget, whatever was read of them', async () => {
  const { put, read, parses } = setUp(expandsTo(10));
  const before = await heapUsed();
  const refs = [];
  for (let file = 0; file < 8; file++) {
    refs.push(await put());
    expect((await read(refs[file], { path: '/0/cell', lines: 1 })).text).toMatch(/^x\n/);
  }
  expect((await heapUsed()) - before).toBeLessThan(48 * MIB);
  await read(refs[4]);
  expect(parses()).toBe(8);
  await read(refs[3]);
  expect(parses()).toBe(9);
});

test.each([
  ['delete', (store, ref) => store.delete(scope, ref)],
  ['erase', (store) => store.erase(scope)],
])("%s frees an artifact's view, and leaves those of others", async (_name, remove) => {
  const { store, put, read, parses } = setUp(expandsTo(10));
  const [ref, kept] = [await put(), await put(other)];
  await read(ref);
  await read(kept, {}, { where: other });
  const before = await heapUsed();
  await remove(store, ref);
  expect(before - (await heapUsed())).toBeGreaterThan(9 * MIB);
  await read(kept, {}, { where: other });
  expect(parses()).toBe(2);
});

test('a removal that the cache cannot hear of frees the view at the next use of its ref', async () => {
  const real = inMemoryArtifacts();
  const { put, read } = setUp(expandsTo(10), { store: Object.fromEntries(Object.entries(real)) });
  const ref = await put();
  await read(ref);
  await real.erase(scope);
  const before = await heapUsed();
  expect((await read(ref)).error).toBe(true);
  expect(before - (await heapUsed())).toBeGreaterThan(9 * MIB);
  await put();
});

test.each([
  [new Error('Reading took too long.'), 2, '1'],
  [Object.assign(new Error('It is damaged.'), { isPermanent: true }), 1, 'It is damaged.'],
])('after the failure "%s", there are %i parses', async (error, count, second) => {
  const { put, read, parses } = setUp(() =>
    parses() === 1 ? Promise.reject(error) : { text: 'a,b', value: [1] },
  );
  const ref = await put();
  expect((await read(ref, { path: '/0' })).text).toBe(error.message);
  expect((await read(ref, { path: '/0' })).text).toBe(second);
  expect(parses()).toBe(count);
});

test('a query on a table that could not be read fails, and runs no code', async () => {
  const query = { id: 'none', language: 'JavaScript', instructions: '', start: vi.fn() };
  const { put, call } = setUp(() => Promise.reject(new Error('Reading took too long.')), { query });
  const answer = await call('query_artifact', { code: `${await put()}.length` });
  expect(answer).toMatchObject({ error: true, text: expect.stringContaining('Reading took too long.') });
  expect(query.start).not.toHaveBeenCalled();
});

test("six reads at once are one parse, and the first caller's abort fails no other", async () => {
  let finish;
  const { put, read, parses } = setUp(
    ({ signal }) =>
      new Promise((resolve, reject) => {
        finish = () => resolve({ text: 'a,b', value: rows(3) });
        signal.addEventListener('abort', () => reject(signal.reason));
      }),
  );
  const [ref, stop] = [await put(), new AbortController()];
  const first = read(ref, {}, { signal: stop.signal });
  const others = Array.from({ length: 5 }, () => read(ref, { path: '/2/x' }));
  await expect.poll(parses).toBe(1);
  stop.abort(new Error('stopped'));
  await expect(first).rejects.toThrow('stopped');
  finish();
  expect((await Promise.all(others)).map(({ text }) => text)).toEqual(Array(5).fill('2'));
  expect(parses()).toBe(1);
});

test('the parse is aborted once every caller has left, and the next read starts anew', async () => {
  const signals = [];
  const { put, read } = setUp(({ signal }) =>
    signals.push(signal) === 1 ? new Promise(() => {}) : { text: 'read' },
  );
  const [ref, stop] = [await put(), new AbortController()];
  const first = read(ref, {}, { signal: stop.signal });
  await expect.poll(() => signals).toHaveLength(1);
  stop.abort(new Error('stopped'));
  await expect(first).rejects.toThrow('stopped');
  expect(signals[0].aborted).toBe(true);
  expect((await read(ref)).text).toContain('read');
});
