import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { logIn, logOut, savedLogins } from '@af/mcp/login';
import { beforeEach, expect, test, vi } from 'vitest';
import { loginFileOf, loginFolder } from '../src/login/location.js';
import { readLogin } from '../src/login/store.js';
import { connect, proxyOf, stdioOf } from './clients.js';
import { oauthServer } from './oauth-server.js';
import { listen, textOf } from './support.js';

beforeEach(() => {
  const home = mkdtempSync(join(tmpdir(), 'af-login-'));
  vi.stubEnv('HOME', home);
  return () => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  };
});

const agree = { openPage: async (page) => void (await fetch(page)) };
const clientFor = async (notes, options?) => connect(stdioOf(await proxyOf({ notes }, options)));
const hello = async (client) => textOf(await client.call('hello'));

test.each([
  ['/mcp', 'http'],
  ['/sse', 'sse'],
  ['/sse', 'http'],
])('%s as %s names af login, works after it with no restart, and outlives its token', async (path, type) => {
  const { origin, provider } = await oauthServer();
  const url = origin + path;
  const warnings = [];
  const client = await clientFor({ url, type }, { onWarning: (message) => warnings.push(message) });
  const message =
    'The MCP server "notes" needs a login. The user must run this in a terminal: af login notes.';
  expect(client.getInstructions()).toBe(message);
  expect(warnings).toEqual([message]);
  await expect(client.listTools()).rejects.toThrow(message);
  expect(await savedLogins()).toEqual([{ url, names: ['notes'], hasTokens: false, isExpected: true }]);

  await logIn(url, agree);
  expect(await hello(client)).toBe('hello');
  provider.tokens.clear();
  expect(await hello(client)).toBe('hello');
  expect(provider.refreshes).toBe(1);
});

test('a login that the server has ended tells the model and the person, and a new one holds at once', async () => {
  const { url, provider } = await oauthServer();
  await logIn(url, agree);
  const warnings = [];
  const client = await clientFor({ url }, { onWarning: (message) => warnings.push(message) });
  await client.listTools();
  await provider.revokeToken();
  expect(await hello(client)).toMatch(/"notes" has an expired login.* af login notes/);
  expect(warnings).toEqual([expect.stringContaining('af login notes')]);
  await logIn(url, agree);
  expect(await hello(client)).toBe('hello');
});

test('a token near its end is renewed before it is sent, and an outage of the issuer costs no login', async () => {
  const { url, provider } = await oauthServer();
  provider.lifeSeconds = 0.001;
  await logIn(url, agree);
  Object.assign(provider, { isDown: true, lifeSeconds: 3600 });
  const client = await clientFor({ url });
  expect(await hello(client)).toBe('hello');
  provider.isDown = false;
  expect(await hello(client)).toBe('hello');
  expect(provider.refreshes).toBe(1);

  provider.tokens.clear();
  provider.isDown = true;
  expect(await hello(client)).toContain('could not be renewed');
  provider.isDown = false;
  expect(await hello(client)).toBe('hello');
});

test('a token goes to no other path, follows no redirect to another origin, and yields to a header', async () => {
  const [{ origin, url, key, requests }, other] = [await oauthServer(), await oauthServer()];
  const moved = `${origin}/moved?to=${other.origin}/open`;
  await logIn(url, agree);
  await logIn(moved, agree);
  requests.length = 0;
  expect(await hello(await clientFor({ url: `${origin}/open` }))).toBe('hello');
  expect(await hello(await clientFor({ url, headers: { Authorization: `Bearer ${key}` } }))).toBe('hello');
  const sent = new Set(requests.map(({ headers }) => headers.authorization));
  expect(sent).toEqual(new Set([undefined, `Bearer ${key}`]));

  await expect(proxyOf({ notes: { url: moved } }, { singleClient: false })).rejects.toThrow(/redirect/i);
  expect(other.requests).toEqual([]);
});

test('only the user can read a login, git ignores it, and logging out revokes and deletes it', async () => {
  const { url, provider } = await oauthServer();
  await logIn(url, agree);
  expect(statSync(loginFolder()).mode & 0o777).toBe(0o700);
  expect(statSync(loginFileOf(url)).mode & 0o777).toBe(0o600);
  expect(readFileSync(join(loginFolder(), '.gitignore'), 'utf8')).toBe('*\n');
  expect(await logOut(url)).toBe('revoked');
  expect(provider.refreshTokens.size).toBe(0);
  expect(readdirSync(loginFolder())).toEqual(['.gitignore']);
  expect(await logOut(url)).toBe('none');
});

test('an answer with another state is ignored, and a refusal keeps the earlier login', async () => {
  const { url } = await oauthServer();
  await logIn(url, agree);
  async function openPage({ searchParams }) {
    const back = searchParams.get('redirect_uri');
    expect((await fetch(`${back}?code=1&state=other`)).status).toBe(400);
    await fetch(`${back}?error=access_denied&state=${searchParams.get('state')}`);
  }
  await expect(logIn(url, { openPage })).rejects.toThrow('refused (access_denied)');
  expect(await hello(await clientFor({ url }))).toBe('hello');
});

test('a server without OAuth is said to have none', async () => {
  const url = await listen(() => new Response(null, { status: 404 }));
  await expect(logIn(url, agree)).rejects.toThrow('offers no OAuth');
});

test('a login of version 1 opens whole, a damaged one counts as none, and a later one is not overwritten', async () => {
  const json = readFileSync(join(import.meta.dirname, 'fixtures/login-v1.json'), 'utf8');
  const { version, ...login } = JSON.parse(json);
  mkdirSync(loginFolder(), { recursive: true });
  const file = join(loginFolder(), '0f517e99721654186dc88513cde0e82e443dc366b888da0a9e69e13ecf674f7a.json');
  writeFileSync(file, json);
  expect(await readLogin(login.url)).toEqual(login);
  writeFileSync(file, json.slice(0, 50));
  expect(await readLogin(login.url)).toEqual({ url: login.url, names: [] });
  writeFileSync(file, JSON.stringify({ version: version + 1 }));
  await expect(logOut(login.url)).rejects.toThrow('later release');
});
