import { expect, test } from 'vitest';
import { oauthServer, remoteSandbox } from './remote-sandbox.js';
import { BIN } from './sandbox.js';

test('two proxies share one af login, renew it once between them, and lose it at af logout', async () => {
  const { url, provider } = await oauthServer();
  const { af, start } = remoteSandbox();
  const args = [BIN, 'proxy', '--name', 'notes', '--url-env', 'NOTES'];
  const proxies = await Promise.all(
    [1, 2].map(() => start({ command: process.execPath, args, env: { NOTES: url } })),
  );
  const hellos = () => Promise.all([...proxies, ...proxies].map(({ hello }) => hello()));
  expect(proxies[0].client.getInstructions()).toContain('af login notes');

  const { status, stdout } = await af('login', 'notes', '--no-browser');
  expect([status, stdout]).toEqual([0, expect.stringContaining('Logged in to "notes" (127.0.0.1:')]);
  expect(await hellos()).toEqual(Array(4).fill('hello'));
  for (const refreshes of [1, 2]) {
    provider.tokens.clear();
    expect(await hellos()).toEqual(Array(4).fill('hello'));
    expect(provider.refreshes).toBe(refreshes);
  }

  expect((await af('logout', 'notes')).stdout).toContain('Logged out');
  expect(await proxies[1].hello()).toContain('af login notes');
}, 60_000);

test('af login asks for the URL of a name that it does not know', async () => {
  const { status, stderr } = await remoteSandbox().af('login', 'nots');
  expect([status, stderr]).toEqual([1, expect.stringContaining('Give its URL')]);
});
