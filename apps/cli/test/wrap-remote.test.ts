import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getNodeValue } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { planUnwrap, planWrap } from '../src/wrap/plan.js';
import { readRemote } from '../src/wrap/remote-entry.js';
import { entriesOf, parseConfig } from '../src/wrap/servers.js';
import { applySteps } from '../src/wrap/step.js';
import { oauthServer, remoteSandbox } from './remote-sandbox.js';

const entriesIn = (path, text) =>
  Object.fromEntries(entriesOf(parseConfig(path, text)).map(({ name, node }) => [name, getNodeValue(node)]));

function fileIn({ cwd, write }, name, text) {
  const path = join(cwd, name);
  mkdirSync(dirname(path), { recursive: true });
  write(name, text);
  const read = () => readFileSync(path, 'utf8');
  return { path, read };
}

function wrapped(path, text) {
  const config = parseConfig(path, text);
  const remotes = new Map(entriesOf(config).map((entry) => [entry, readRemote(entry)]));
  const launch = { node: '/bin/node', af: '/af/bin/af.js', store: '/store', session: 's' };
  return applySteps(text, planWrap(config, { launch, filterOf: () => ({}), remotes }));
}
const unwrapped = (path, text) => applySteps(text, planUnwrap(parseConfig(path, text)));

const AT = 'https://example.com/SECRET';
const CODEX = '.codex/config.toml';

test.each([
  [
    '.mcp.json',
    `{"mcpServers":{"s":{"type":"streamable-http","url":"${AT}"}}}`,
    { type: 'stdio', env: { AF_URL: AT } },
  ],
  ['.mcp.json', `{"mcpServers":{"s":{"headers":{},"url":"${AT}",}}}`, { env: { AF_URL: AT } }],
  [
    '.vscode/mcp.json',
    `{"servers": {\r\n\t"s": {\r\n\t\t"url": "${AT}", // why\r\n\t\t"headers": {\r\n\t\t\t"X-Key": "\${env:SECRET}" // mine\r\n\t\t},\r\n\t\t"type": "sse"\r\n\t}\r\n}}`,
    { type: 'stdio', env: { AF_URL: AT, AF_HEADER_X_KEY: '${env:SECRET}' } },
  ],
  [
    '.gemini/settings.json',
    `{"mcpServers":{"s":{"httpUrl":"${AT}","timeout":9}}}`,
    { timeout: 9, env: { AF_HTTP_URL: AT } },
  ],
  [
    'opencode.json',
    `{"mcp":{"s":{"type":"remote","url":"${AT}","headers":{"a":"{env:SECRET}"}}}}`,
    { type: 'local', environment: { AF_URL: AT, AF_HEADER_A: '{env:SECRET}' } },
  ],
  [
    CODEX,
    `[mcp_servers.s]\nurl = '${AT}' # why\nbearer_token_env_var = "T"\n`,
    { env_vars: ['T'], env: { AF_URL: AT } },
  ],
  [
    CODEX,
    `[mcp_servers.s]\nurl = "${AT}"\n\n[mcp_servers.s.http_headers]\n"X-Key" = "SECRET" # mine\nb = 'SECRET'`,
    { env: { AF_URL: AT, AF_HEADER_X_KEY: 'SECRET', AF_HEADER_B: 'SECRET' } },
  ],
  [
    CODEX,
    `[mcp_servers]\ns = { url = "${AT}", http_headers = { a = "SECRET" } }\n`,
    { env: { AF_URL: AT, AF_HEADER_A: 'SECRET' } },
  ],
  [CODEX, `[mcp_servers]\ns.url = "${AT}"\n`, { env: { AF_URL: AT } }],
])(
  'a remote entry of %s keeps its secrets in its environment, and comes back to the byte (%#)',
  (path, text, rest) => {
    const once = wrapped(path, text);
    const { command, args, ...others } = entriesIn(path, once).s;
    expect(others).toEqual(rest);
    expect(JSON.stringify([command, args])).not.toContain('SECRET');
    expect(wrapped(path, once)).toBe(once);
    expect(unwrapped(path, once)).toBe(text);
  },
);

test.each([{}, { headers: { 'X-Key': 'old' } }])(
  'unwrap keeps what was changed since, in any order of keys (%#)',
  (more) => {
    const file = JSON.parse(
      wrapped('.mcp.json', JSON.stringify({ mcpServers: { s: { url: AT, ...more } } })),
    );
    const { command, args, env } = file.mcpServers.s;
    file.mcpServers.s = { env: { DEBUG: '1', ...env }, disabled: true, command, args };
    const text = unwrapped('.mcp.json', JSON.stringify(file, null, 2).replace('"old"', '"new"'));
    const headers = more.headers && { 'X-Key': 'new' };
    expect(JSON.parse(text)).toEqual({ mcpServers: { s: { url: AT, disabled: true, headers } } });
  },
);

test('wrap takes the remote servers that the proxy can reach, and says why it leaves each other one', async () => {
  const [{ origin, url, key, provider }, open] = [
    await oauthServer(),
    await oauthServer({ offersLogin: false }),
  ];
  const box = remoteSandbox({ KEY: key });
  const mcpServers = {
    open: { url: `${open.origin}/open` },
    keyed: { type: 'sse', url: `${origin}/sse`, headers: { Authorization: 'Bearer ${env:KEY}' } },
    notes: { url },
    optional: { url: `${origin}/open` },
    wrong: { url, headers: { Authorization: 'Bearer a-wrong-key' } },
    asked: { url, headers: { Authorization: 'Bearer ${input:key}' } },
    unset: { url: `${url}?key=\${UNSET}` },
    own: { url, oauth: { clientId: 'mine' } },
    basic: { url: url.replace('//', '//me:pw@') },
    off: { url, disabled: true },
  };
  const text = JSON.stringify({ mcpServers }, null, 2);
  const file = fileIn(box, 'servers.json', text);

  const { stdout } = await box.af('wrap', file.path);
  expect(stdout).toMatch(/open +wrapped\nkeyed +wrapped\n/);
  expect(stdout).toMatch(/notes +left alone: it needs a login. Run af login notes, and wrap again/);
  expect(stdout).toMatch(/optional +left alone: it has a login, which your client may be using/);
  expect(stdout).toMatch(/wrong +left alone: the proxy could not connect .*401/);
  expect(stdout).toMatch(/asked +left alone: only its client knows \$\{input:key\}/);
  expect(stdout).toMatch(/unset +left alone: \$\{UNSET\} is not set/);
  expect(stdout).toMatch(/own +left alone: .*"oauth"/);
  expect(stdout).toMatch(/basic +left alone: the URL has a user name or password/);
  expect(stdout).toMatch(/off +left alone: it is turned off/);
  expect(stdout + file.read()).not.toContain(key);

  await box.af('login', 'notes', '--no-browser');
  expect((await box.af('wrap', file.path)).stdout).toMatch(/notes +wrapped/);
  const asStarted = entriesIn(file.path, file.read().replace('${env:KEY}', key));
  provider.tokens.clear();
  const clients = await Promise.all(['open', 'keyed', 'notes'].map((name) => box.start(asStarted[name])));
  expect(await Promise.all(clients.map(({ hello }) => hello()))).toEqual(['hello', 'hello', 'hello']);

  await box.af('unwrap', file.path);
  expect(file.read()).toBe(text);
}, 120_000);

test("a dry run saves no login, and a project's server is not contacted unless its file is named", async () => {
  const { url, requests } = await oauthServer();
  const box = remoteSandbox();
  const file = fileIn(box, '.mcp.json', JSON.stringify({ mcpServers: { notes: { url } } }));
  expect((await box.af('wrap', '--yes')).stdout).toContain('only if you name the file');
  expect(requests).toEqual([]);
  expect((await box.af('wrap', file.path, '--dry-run')).stdout).toContain('af login notes');
  expect(existsSync(join(box.cwd, '.local'))).toBe(false);
  expect((await box.af('login', 'notes', '--no-browser')).stdout).toContain('Logged in');
}, 60_000);

test('af doctor names an expired login, and its fix', async () => {
  const { url, provider } = await oauthServer();
  const box = remoteSandbox();
  const file = fileIn(box, 'servers.json', JSON.stringify({ mcpServers: { notes: { url } } }));
  await box.af('login', url, '--no-browser');
  await box.af('wrap', file.path);
  await provider.revokeToken();
  const { status, stdout } = await box.af('doctor', file.path);
  expect(stdout).toMatch(/notes +problem +The MCP server "notes" has an expired login.* af login notes\.\n/);
  expect(status).toBe(1);
}, 60_000);
