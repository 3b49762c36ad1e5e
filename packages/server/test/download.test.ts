import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileArtifacts } from '@af/artifacts-file';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, onTestFinished, test, vi } from 'vitest';
import { served } from './support.js';

test.each([
  ['\ufefftext é', '\ufefftext é'],
  [{ a: 'é' }, '{"a":"é"}'],
  [new Date(0), '"1970-01-01T00:00:00.000Z"'],
  [Uint8Array.of(0, 255), [0, 255]],
])('the payload %j downloads as its exact bytes', async (data, bytes) => {
  const { get, put } = await served();
  expect(Buffer.from(await (await get(await put({ data }))).arrayBuffer())).toEqual(Buffer.from(bytes));
});

test('a store that streams is never asked for the whole payload, and HEAD opens none', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'af-server-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const files = fileArtifacts({ directory });
  const store = { ...files, get: vi.fn(), getStream: vi.fn(files.getStream) };
  const { get, put } = await served({ store });
  const ref = await put({ data: new Uint8Array(5e6) });
  expect((await get(ref, undefined, 'HEAD')).headers.get('content-length')).toBe('5000000');
  expect((await (await get(ref)).arrayBuffer()).byteLength).toBe(5e6);
  expect([store.get.mock.calls.length, store.getStream.mock.calls.length]).toEqual([0, 1]);
});

test.each([
  [{ label: '売上 (Q1).CSV', kind: 'file/csv' }, '売上 (Q1).CSV'],
  [{ label: 'a"\r\nSet-Cookie: x=1' }, 'a___Set-Cookie_ x=1.txt'],
  [{ label: '../../etc/passwd' }, '_.._etc_passwd.txt'],
  [{ label: "it's 100%\u202egpj.exe" }, "it's 100%_gpj.exe.txt"],
  [{ label: 'Sales', mediaType: 'application/vnd.vegalite+json' }, 'Sales.json'],
  [{ label: '..' }, 'REF.txt'],
])('%j is saved under a safe name', async (input, name) => {
  const { get, put } = await served();
  const ref = await put(input);
  const header = (await get(ref)).headers.get('content-disposition');
  const [, encoded] = /^attachment; filename="[ !#-~]+"; filename\*=UTF-8''([\w%.~!-]+)$/.exec(header);
  expect(decodeURIComponent(encoded)).toBe(name.replace('REF', ref));
});

test('stored markup is sandboxed, and a media type cannot add a header', async () => {
  const { get, put } = await served();
  expect(Object.fromEntries((await get(await put({ mediaType: 'image/svg+xml' }))).headers)).toMatchObject({
    'content-security-policy': "sandbox; default-src 'none'",
    'x-content-type-options': 'nosniff',
  });
  const { headers } = await get(await put({ mediaType: 'text/plain, text/html' }));
  expect(headers.get('content-type')).toBe('application/octet-stream');
});

test('an expired ref, a malformed one and a request without a session get the same 404', async () => {
  let now = 1000;
  const { get, put } = await served({ store: inMemoryArtifacts({ now: () => now }) });
  const [expired, live] = [await put({ expiresAt: 2000 }), await put({})];
  now = 2000;
  const responses = [await get(expired), await get('%2e%2e%2fx'), await get(live, {})];
  const answers = await Promise.all(
    responses.map(async (response) => `${response.status} ${await response.text()}`),
  );
  expect([...new Set(answers)]).toEqual([expect.stringMatching(/^404 .*ERR_ARTIFACT_NOT_FOUND/)]);
});
