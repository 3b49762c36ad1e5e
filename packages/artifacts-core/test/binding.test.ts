import { bindArtifacts, mintArtifactRef, unconfiguredArtifacts } from '@af/artifacts-core';
import { expect, test } from 'vitest';
import { bucket, note, scope } from './bucket.js';

const VERBS = ['put', 'head', 'get', 'delete', 'list'];

function bound(options = {}) {
  const [backend, facts] = [bucket(), []];
  const store = backend.open({ retention: { maxCountPerScope: 1 } });
  return {
    ...backend,
    facts,
    artifacts: bindArtifacts(store, scope, { onEvent: (fact) => facts.push(fact), ...options }),
  };
}

test('a binding has the five verbs, in a scope that cannot be changed later', async () => {
  const { open, driver } = bucket();
  const given = { ...scope };
  const artifacts = bindArtifacts(open(), given);
  given.conversationId = 'c2';
  await artifacts.put(note);
  expect(Object.keys(artifacts)).toEqual(VERBS);
  expect(driver.create.mock.calls[0][2].scope).toBe('_/_/c1');
});

test('a scope whose fields are getters keeps its tenant', async () => {
  const { open, driver } = bucket();
  const session = new (class {
    conversationId = 'c1';
    get tenant() {
      return 'acme';
    }
  })();
  await bindArtifacts(open(), session).put(note);
  expect(driver.create.mock.calls[0][2].scope).toBe('acme/_/c1');
});

test.each([{ runId: 'r1' }, undefined])("a caller's own origin gives way to %o", async (origin) => {
  expect((await bound({ origin }).artifacts.put({ ...note, origin: { runId: 'forged' } })).origin).toEqual(
    origin,
  );
});

test('events tell what happened, in metadata only', async () => {
  const { artifacts, facts } = bound();
  const first = await artifacts.put(note);
  const { ref } = first;
  await artifacts.head(ref);
  await artifacts.get(ref);
  const second = await artifacts.put(note);
  await artifacts.get(ref);
  await artifacts.head('a payload in place of a ref');
  await artifacts.get(undefined);
  expect(facts).toEqual([
    { type: 'minted', ...first },
    { type: 'resolved', ref, via: 'head', kind: 'note', bytes: 5 },
    { type: 'resolved', ref, via: 'get', kind: 'note', bytes: 5 },
    { type: 'expired', ref, reason: 'max-count', kind: 'note', bytes: 5 },
    { type: 'minted', ...second },
    { type: 'refused', op: 'get', reason: 'missing-or-expired', ref },
    { type: 'refused', op: 'head', reason: 'missing-or-expired' },
    { type: 'refused', op: 'get', reason: 'invalid-input' },
  ]);
});

test('each failure is rethrown and reported with its reason; an abort is no refusal', async () => {
  const { artifacts, facts, objects, driver } = bound();
  const { ref } = await artifacts.put({ ...note, digest: 'sha-256' });
  objects.get(ref).bytes[0] ^= 1;
  driver.enumerate.mockRejectedValue(new Error('SDK text'));
  await expect(artifacts.put({ ...note, kind: '' })).rejects.toThrow('kind');
  await expect(artifacts.put({ ...note, parentRefs: [mintArtifactRef()] })).rejects.toThrow('parentRefs');
  await expect(artifacts.get(ref)).rejects.toThrow('not what was stored');
  await expect(artifacts.list()).rejects.toThrow('list failed');
  await expect(artifacts.delete(ref, { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
  expect(facts.slice(1).map(({ op, reason }) => `${op} ${reason}`)).toEqual([
    'put invalid-input',
    'put unknown-parent',
    'get digest-mismatch',
    'list store-error',
  ]);
  expect(JSON.stringify(facts)).not.toMatch(/SDK text|hello/);
});

test('a listener that throws, rejects or meddles never breaks a call', async () => {
  for (const onEvent of [
    () => JSON.parse('{'),
    () => Promise.reject(new Error('no')),
    (fact) => (fact.origin.runId = 'x'),
  ]) {
    expect((await bound({ onEvent, origin: { runId: 'r1' } }).artifacts.put(note)).origin).toEqual({
      runId: 'r1',
    });
  }
});

test.each(VERBS)('without a store, %s rejects and names the fix', async (op) => {
  const facts = [];
  await expect(unconfiguredArtifacts({ onEvent: (fact) => facts.push(fact) })[op]()).rejects.toThrow(
    'Agent.create({ artifacts })',
  );
  expect(facts).toEqual([{ type: 'refused', op, reason: 'no-store' }]);
});
