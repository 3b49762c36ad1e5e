import * as core from '@af/artifacts-core';
import { expect, test, vi } from 'vitest';
import { bucket, scope } from './bucket.js';

const ref = core.mintArtifactRef();
const ERRORS = {
  InvalidArtifactError: ['ERR_INVALID_ARTIFACT', 'no'],
  UnknownParentRefError: ['ERR_UNKNOWN_PARENT_REF', [ref]],
  ArtifactIntegrityError: ['ERR_ARTIFACT_INTEGRITY', ref],
  UnreadableArtifactFileError: ['ERR_UNREADABLE_ARTIFACT_FILE', ref, 'no'],
  UnreadableArtifactStoreError: ['ERR_UNREADABLE_ARTIFACT_STORE', 'no'],
  ArtifactBackendError: ['ERR_ARTIFACT_BACKEND', { backend: 'test', op: 'get', fault: 'denied' }],
};

test.each(Object.entries(ERRORS))(
  '%s from another copy of core is recognised as itself only',
  async (name, [code, ...args]) => {
    vi.resetModules();
    const other = await import('../src/errors.js');
    expect(other[name]).not.toBe(core[name]);
    const error = new other[name](...args);
    expect(error).toMatchObject({ name, code });
    expect(error instanceof core.ArtifactError).toBe(true);
    expect(Object.keys(ERRORS).filter((each) => error instanceof core[each])).toEqual([name]);
  },
);

test('neither a borrowed code nor a parent class passes for an error', () => {
  class Narrower extends core.InvalidArtifactError {}
  expect({ code: 'ERR_INVALID_ARTIFACT' } instanceof core.InvalidArtifactError).toBe(false);
  expect(new core.InvalidArtifactError('no') instanceof Narrower).toBe(false);
  expect(new Narrower('no') instanceof core.InvalidArtifactError).toBe(true);
});

test("a backend's failure is classified, and its text stays in the cause", async () => {
  const cause = new Error('SDK text');
  const store = bucket().open({}, { stat: () => Promise.reject(cause), classify: () => 'denied' });
  await expect(store.head(scope, ref)).rejects.toMatchObject({
    fault: 'denied',
    cause,
    message: 'head failed on the test store: access was denied. Check the credentials and their permissions.',
  });
});

test('a closed store says so, and closes its driver once', async () => {
  const close = vi.fn();
  const store = bucket().open({}, { close });
  await Promise.all([store.close(), store.close()]);
  await expect(store.list(scope)).rejects.toMatchObject({ fault: 'closed' });
  expect(close).toHaveBeenCalledOnce();
});

test.each([
  ['no option "ttlMs"', { ttlMs: 1 }],
  ['retention has no "ttl"', { retention: { ttl: 1 } }],
  ['retention.ttlMs must be a positive', { retention: { ttlMs: '1h' } }],
  ['retention.maxCountPerScope must be a positive', { retention: { maxCountPerScope: 0 } }],
  ['retention must be an object', { retention: 3_600_000 }],
  ['now must be a function', { now: 1 }],
])('a bad option is refused at once: %s', (message, options) => {
  expect(() => bucket().open(options)).toThrow(message);
});

test('a newer driver is refused by its version', () => {
  expect(() => bucket().open({}, { driverVersion: 2 })).toThrow(/driver version 2.*Upgrade/);
});
