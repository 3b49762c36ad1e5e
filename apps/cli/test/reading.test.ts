import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { copyArtifactFile, fileArtifacts } from '@af/artifacts-file';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, onTestFinished, test } from 'vitest';
import { filesystem } from '../../../packages/mcp/test/support.js';
import { BIN, LOCAL, sandbox } from './sandbox.js';

test('through the proxy a short result has a ref, which gives a private copy', async () => {
  const { write, store, ...box } = sandbox();
  const cwd = realpathSync(box.cwd);
  const { command, args } = filesystem(cwd);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command,
      args: [BIN, 'proxy', '--', command, ...args],
      cwd,
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name, given) =>
    (await client.callTool({ name, arguments: given })).content.map(({ text }) => text);

  const builtIns = (await client.listTools()).tools
    .filter(({ name }) => /_artifact$|^run_script$/.test(name))
    .map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(builtIns).toHaveLength(3);
  expect(countTokens(JSON.stringify(builtIns))).toBeLessThanOrEqual(600);

  const text = 'é'.repeat(501);
  expect(await call('read_text_file', { path: join(cwd, write('a.txt', text.slice(1))) })).toEqual([
    text.slice(1),
  ]);
  const blocks = await call('read_text_file', { path: join(cwd, write('b.txt', text)) });
  expect(blocks).toEqual([text, expect.stringMatching(/^\[ref: art_\w{22}\]$/)]);

  const list = JSON.stringify(Array(300).fill(1));
  const listed = await call('read_text_file', { path: join(cwd, write('c.json', list)) });
  expect(listed).toEqual([list, expect.stringContaining('[ref: art_')]);

  const ref = blocks[1].slice(6, -1);
  const [path] = (await call('read_artifact', { ref, file: true }))[0].split('\n');
  expect(path).toMatch(/data\.txt$/);
  expect(path).not.toContain(ref.slice(4));
  expect(readFileSync(path, 'utf8')).toBe(text);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  writeFileSync(path, 'changed');
  expect(await call('read_artifact', { ref })).toEqual([text]);
  await store.delete(LOCAL, ref);
  expect(existsSync(path)).toBe(false);
});

test.each([
  ['delete', ({ store, ref }) => store.delete(LOCAL, ref)],
  ['erase', ({ store }) => store.erase(LOCAL)],
  [
    'a sweep after expiry',
    ({ directory }) => fileArtifacts({ directory, now: () => Date.now() + 1e6 }).sweep(),
  ],
  [
    'a sweep after a delete that crashed',
    ({ store, ref, path }) => (rmSync(join(dirname(path), '..', `${ref}.json`)), store.sweep()),
  ],
])('a copy goes with its artifact, by %s', async (_, remove) => {
  const directory = join(sandbox().cwd, 'store');
  const store = fileArtifacts({ directory, retention: { ttlMs: 100_000 } });
  const { ref } = (await store.put(LOCAL, { kind: 'note', mediaType: 'text/plain', data: 'Hello.' })).meta;
  const path = await copyArtifactFile(directory, LOCAL, ref);
  await store.sweep({ leftoverAgeMs: 0 });
  expect(readFileSync(path, 'utf8')).toBe('Hello.');
  await remove({ store, ref, directory, path });
  expect(await copyArtifactFile(directory, LOCAL, ref)).toBeNull();
  expect(readdirSync(directory)).toEqual([]);
});
