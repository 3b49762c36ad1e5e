import { mintArtifactRef } from '@af/artifacts-core';
import { expect, test, vi } from 'vitest';
import { bench, returning } from './support.js';

test('present leaves a snapshot in history without fetching the payload', async () => {
  const { call, put, store, payloads, agent } = bench({ placement: { maxInlineChars: 1 } });
  const get = vi.spyOn(store, 'get');
  const ref = await put('abc', { label: 'Stored' });
  const shown = {
    ref,
    as: 'a bar chart',
    snapshot: { kind: 'test/data', mediaType: 'text/plain', bytes: 3, label: 'Q3' },
  };

  expect(JSON.parse((await call('present', { ref, as: 'a bar chart', label: 'Q3' })).content)).toEqual({
    presented: true,
    ...shown,
  });
  expect(payloads('presented')).toEqual([shown]);
  expect(agent.getSnapshot().presented).toEqual([shown]);
  expect(JSON.parse((await call('present', { ref, as: 'text' })).content).snapshot.label).toBe('Stored');
  expect(get).not.toHaveBeenCalled();
});

test.each([
  [mintArtifactRef(), 'missing-or-expired'],
  [7, 'invalid-input'],
])('a miss is an errored call that lists live refs', async (ref, reason) => {
  const { call, put, payloads } = bench();
  const live = await put('abc');
  expect(await call('present', { ref, as: 'table' })).toMatchObject({
    error: true,
    content: expect.stringContaining(live),
  });
  expect(payloads('refused')).toMatchObject([{ op: 'dispatch', reason }]);
  expect(payloads('presented')).toEqual([]);
});

test('a built-in is attached, and its name reserved, only where it can work', async () => {
  const offered = async (options) => {
    const { call, requests } = bench(options);
    await call('anything');
    return requests[0].tools?.map(({ name }) => name);
  };
  expect(await offered({ store: null })).toBeUndefined();
  expect(await offered({ placement: null })).toEqual(['present']);
  expect(await offered({ store: null, tools: [returning('present', '')] })).toEqual(['present']);
  expect(() => bench({ tools: [returning('present', '')] })).toThrow(/reserved/);
  expect(() => bench({ tools: [returning('read_artifact', '')] })).toThrow(/reserved/);
});
