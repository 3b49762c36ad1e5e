import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { recordsScopeOf } from '@af/artifacts-core';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { createAgentHandler, createArtifactHandler } from '@af/server';
import { expect, test } from 'vitest';
import { authenticate } from './support.js';

const OWNER = { 'x-user': 'acme/a', 'x-session-id': 's' };

async function served(options = {}) {
  const store = inMemoryArtifacts();
  const scope = { tenant: 'acme', principal: 'a', conversationId: 's' };
  const { meta } = await store.put(scope, { kind: 'k', mediaType: 'text/plain', data: 'Grüße' });
  const handler = createArtifactHandler({ store, authenticate, ...options });
  const send = (path, init = {}) =>
    handler(new Request(`http://127.0.0.1${path}`, { headers: OWNER, ...init }));
  const post = (path, body, headers = OWNER) =>
    send(path, { method: 'POST', body: JSON.stringify(body), headers });
  return { meta, ref: meta.ref, send, post };
}

test.each(['', '/api', '/api/artifacts', '/invoke', '/a/b/München'])(
  'serves under the path "%s"',
  async (base) => {
    const { meta, ref, send, post } = await served();
    const invoke = async (op) => (await post(`${base}/invoke`, { op, ref })).json();
    expect(await invoke('artifact-head')).toEqual({ artifact: { ref, meta } });
    expect(await invoke('artifact-get')).toEqual({ artifact: { ref, meta, data: 'Grüße' } });
    const download = await send(`${base}/artifacts/${ref}?v=1`);
    expect(await download.text()).toBe('Grüße');
    expect(download.headers.get('content-security-policy')).toContain('sandbox');
    expect((await send(`${base}/artifacts/${ref}`, { method: 'HEAD' })).headers.get('content-length')).toBe(
      '7',
    );
  },
);

test('with a basePath, serves only there', async () => {
  const { ref, send } = await served({ basePath: '/api' });
  expect((await send(`/api/artifacts/${ref}`)).status).toBe(200);
  expect((await send(`/other/artifacts/${ref}`)).status).toBe(404);
});

test("a client cannot name the scope of a session's records", async () => {
  const { ref, send } = await served();
  const { conversationId } = await recordsScopeOf({ conversationId: 's' });
  const headers = { ...OWNER, 'x-session-id': conversationId };
  expect((await send(`/artifacts/${ref}`, { headers })).status).toBe(400);
});

test("another user's or session's ref looks like a missing one, and a stranger gets 401", async () => {
  const { ref, send } = await served();
  const answer = async (ref, headers) => (await send(`/artifacts/${ref}`, { headers })).json();
  const missing = await answer(`art_${'a'.repeat(22)}`, OWNER);
  expect(missing.code).toBe('ERR_ARTIFACT_NOT_FOUND');
  expect(await answer(ref, { ...OWNER, 'x-user': 'acme/b' })).toEqual(missing);
  expect(await answer(ref, { ...OWNER, 'x-session-id': 't' })).toEqual(missing);
  expect((await answer(ref, { 'x-session-id': 's' })).code).toBe('ERR_UNAUTHENTICATED');
});

test('runs no turn, and neither lists nor deletes', async () => {
  const { ref, send, post } = await served();
  for (const body of [{ input: 'Hello' }, { op: 'session-transcript' }])
    expect((await (await post('/invoke', body)).json()).error).toContain('runs no agent');
  expect((await send('/artifacts')).status).toBe(404);
  expect((await send(`/artifacts/${ref}`, { method: 'DELETE' })).status).toBe(404);
});

test("bytes come as base64, also where a store gives a window on a buffer that holds others'", async () => {
  const data = randomBytes(20_000).subarray(5, 10_005);
  const record = { meta: { bytes: data.length }, data };
  const { ref, post } = await served({ store: { head: async () => record.meta, get: async () => record } });
  const { artifact } = await (await post('/invoke', { op: 'artifact-get', ref })).json();
  expect(artifact.data).toBe(data.toString('base64'));
});

test('the base64 of 10 MB is made within a heap of 128 MB', async () => {
  const program = `
    import { inMemoryArtifacts } from '@af/artifacts-memory';
    import { createArtifactHandler } from '@af/server';
    const store = inMemoryArtifacts();
    const put = { kind: 'k', mediaType: 'image/png', data: new Uint8Array(10e6) };
    const { meta } = await store.put({ conversationId: 's' }, put);
    const body = JSON.stringify({ op: 'artifact-get', ref: meta.ref, sessionId: 's' });
    const request = new Request('http://127.0.0.1/invoke', { method: 'POST', body });
    console.log((await createArtifactHandler({ store })(request)).status);`;
  const args = ['--max-old-space-size=128', '--input-type=module', '-e', program];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
  expect(stdout).toContain('200');
});

test('a missing store or agent, an unknown option and a limit that is no number are refused by name', () => {
  expect(() => createAgentHandler({})).toThrow('agent must be what Agent.create');
  for (const maxBodyBytes of ['1mb', NaN])
    expect(() => createArtifactHandler({ store: inMemoryArtifacts(), maxBodyBytes })).toThrow('maxBodyBytes');
  expect(() => createArtifactHandler({})).toThrow('store must be the store');
  expect(() => createArtifactHandler({ store: inMemoryArtifacts(), auth: authenticate })).toThrow('auth');
});
