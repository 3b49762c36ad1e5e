import { bindArtifacts, InvalidArtifactError } from '@af/artifacts-core';
import { expect, test } from 'vitest';
import { inMemoryArtifacts } from '../src/index.js';

const scope = (conversationId) => ({ conversationId });
const blob = (bytes, more) => ({ kind: 'blob', mediaType: 'a/b', data: new Uint8Array(bytes), ...more });
const put = async (store, id, bytes = 1, more = {}) =>
  (await store.put(scope(id), blob(bytes, more))).meta.ref;
const spare = (store, id, bytes = 1, more = {}) => put(store, id, bytes, { expendable: true, ...more });
const refsIn = async (store, id) => (await store.list(scope(id))).artifacts.map(({ ref }) => ref).reverse();

test('expendable artifacts go first, the least recently used of them first', async () => {
  const store = inMemoryArtifacts({ retention: { maxCountPerScope: 3 } });
  const [kept, used] = [await put(store, 'a'), await spare(store, 'a'), await spare(store, 'a')];
  await store.head(scope('a'), used);
  const newer = await put(store, 'a');
  expect(await refsIn(store, 'a')).toEqual([kept, used, newer]);
  expect(store.dropped).toBe(1);
});

test('no run of expendable puts through a binding evicts anything else', async () => {
  const store = inMemoryArtifacts();
  const kept = await put(store, 'a');
  const artifacts = bindArtifacts(store, scope('a'));
  await Promise.all(Array.from({ length: 300 }, () => artifacts.put(blob(1, { expendable: true }))));
  expect(await store.head(scope('a'), kept)).not.toBeNull();
  expect(store.dropped).toBe(45);
});

test.each([
  ["a scope's bytes", { retention: { maxBytesPerScope: 4 } }, 'a'],
  ['the whole store', { maxTotalBytes: 4 }, 'b'],
])(
  'one that would need the room of others in %s is refused, and evicts nothing',
  async (_name, options, id) => {
    const store = inMemoryArtifacts(options);
    const refs = [await put(store, 'a', 3), await spare(store, 'a')];
    await expect(spare(store, id, 2)).rejects.toThrow(/it is expendable/);
    await expect(spare(store, 'a', 1, { parentRefs: [refs[1]] })).rejects.toThrow(InvalidArtifactError);
    expect(await refsIn(store, 'a')).toEqual(refs);
    expect(store.dropped).toBe(0);
  },
);

test('what has expired makes room for one', async () => {
  let time = 0;
  const store = inMemoryArtifacts({ retention: { maxCountPerScope: 1, ttlMs: 5 }, now: () => time });
  await put(store, 'a');
  time = 5;
  const ref = await spare(store, 'a');
  expect(await refsIn(store, 'a')).toEqual([ref]);
});

test("the cap takes any scope's expendable artifacts before another artifact", async () => {
  const store = inMemoryArtifacts({ maxTotalBytes: 3 });
  const [oldest, , own] = [await put(store, 'a'), await spare(store, 'b'), await spare(store, 'c')];
  const { meta, swept } = await store.put(scope('c'), blob(2));
  expect(swept).toMatchObject([{ ref: own, reason: 'max-bytes' }]);
  expect(await Promise.all(['a', 'b', 'c'].map((id) => refsIn(store, id)))).toEqual([
    [oldest],
    [],
    [meta.ref],
  ]);
  expect(store.dropped).toBe(2);
});

test('a value that is no boolean is refused', async () => {
  await expect(put(inMemoryArtifacts(), 'a', 1, { expendable: 'yes' })).rejects.toThrow('true or false');
});
