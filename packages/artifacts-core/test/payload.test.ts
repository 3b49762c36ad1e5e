import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bucket, putRef, scope } from './bucket.js';

const cycle = { rows: [] };
cycle.rows.push(cycle);

async function roundTrip(data) {
  const store = bucket().open();
  return (await store.get(scope, await putRef(store, { data }))).data;
}

test.each([
  ['data.rows[1].id is a BigInt. Convert it to a string.', { rows: [{ id: 1 }, { id: 2n }] }],
  ['data is a Map', new Map()],
  ['data["a b"] is a Set', { before: { deep: [1] }, 'a b': new Set() }],
  ['data[0] is NaN', [NaN]],
  ['data[1] is undefined', [1, undefined]],
  ['data is undefined', undefined],
  ['data.png is a Uint8Array', { png: Buffer.from('x') }],
  ['data.file is a Blob', { file: new Blob([]) }],
  ['data is a Float32Array', new Float32Array(1)],
  ['data.at is an invalid Date', { at: new Date(NaN) }],
  ['data.foreign is an invalid Date', { foreign: runInNewContext('new Date(NaN)') }],
  ['data.error is an Error', { error: new Error('x') }],
  ['data.rows is a Promise', { rows: Promise.resolve() }],
  ['data.rows[0] is a cycle', cycle],
  ['data.a.b is -Infinity', { a: { toJSON: () => ({ b: -Infinity }) } }],
  ['data has a getter or toJSON that threw', { toJSON: () => JSON.parse('{') }],
])('a put is refused before any request when %s', async (message, data) => {
  const { open, requests } = bucket();
  expect(
    await requests(() => expect(putRef(open(), { data })).rejects.toThrow(`put refused: ${message}`)),
  ).toEqual({});
});

test('a value that appears twice is no cycle', async () => {
  const point = new (class {
    x = 1;
  })();
  expect(await roundTrip([point, { point }])).toEqual([{ x: 1 }, { point: { x: 1 } }]);
});

test('values from another realm are stored like our own', async () => {
  expect(await roundTrip(runInNewContext('Uint8Array.of(1, 2)'))).toStrictEqual(Uint8Array.of(1, 2));
  expect(await roundTrip(runInNewContext('({ rows: [1] })'))).toEqual({ rows: [1] });
});

test('any JSON value comes back the same', async () => {
  const survives = fc.asyncProperty(fc.jsonValue(), async (data) => {
    expect(JSON.stringify(await roundTrip(data))).toBe(JSON.stringify(data));
  });
  await fc.assert(survives, { seed: 1 });
});

test('a truncated payload is an error even without a digest', async () => {
  const { open, objects } = bucket();
  const ref = await putRef(open());
  objects.get(ref).bytes = new Uint8Array(1);
  await expect(open().get(scope, ref)).rejects.toMatchObject({ code: 'ERR_ARTIFACT_INTEGRITY' });
});
