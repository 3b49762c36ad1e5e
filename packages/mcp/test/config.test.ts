import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMcpConfig } from '@af/mcp';
import { afterAll, expect, test, vi } from 'vitest';

const file = join(mkdtempSync(join(tmpdir(), 'af-config-')), 'mcp.json');
afterAll(() => rmSync(join(file, '..'), { recursive: true }));
function read(text) {
  writeFileSync(file, text);
  return readMcpConfig(file);
}

test('a file as clients write it is read', async () => {
  vi.stubEnv('AF_TEST_TOKEN', 't');
  const servers = await read(`\ufeff{ // mine\r
    "theme": "dark",
    "mcpServers": {
      "files": { "type": "stdio", "command": "npx", "args": ["-y", 8], "env": { "PORT": 1, "A": "\${AF_UNSET:-a}" }, "autoApprove": [] },
      "web": { "type": "streamable-http", "url": "https://example.com/mcp", "headers": { "Authorization": "Bearer \${env:AF_TEST_TOKEN}" } },
      "old": { "type": "sse", "serverUrl": "http://localhost/sse" },
      "off": { "command": "x", "disabled": true },
      "af": { "command": "af", "args": ["proxy", "--config", ${JSON.stringify(file)}] },
    }}`);
  expect(servers).toEqual({
    files: { command: 'npx', args: ['-y', '8'], env: { PORT: '1', A: 'a' } },
    web: { type: 'http', url: 'https://example.com/mcp', headers: { Authorization: 'Bearer t' } },
    old: { type: 'sse', url: 'http://localhost/sse', headers: {} },
  });
});

test("an editor's variables, envFile and disabledTools are read", async () => {
  const project = join(file, '../app');
  mkdirSync(join(project, '.vscode'), { recursive: true });
  writeFileSync(join(project, '.env'), '\ufeff# keys\r\nKEY="a b"\r\nexport PORT=1\r\n');
  const entry = {
    command: 'x',
    args: ['${workspaceFolder}${/}src'],
    envFile: '.env',
    env: { PORT: 2 },
    disabledTools: ['drop'],
  };
  writeFileSync(join(project, '.vscode/mcp.json'), JSON.stringify({ servers: { mine: entry } }));
  expect((await readMcpConfig(join(project, '.vscode/mcp.json'))).mine).toEqual({
    command: 'x',
    args: [join(project, 'src')],
    env: { KEY: 'a b', PORT: '2' },
    disabledTools: ['drop'],
  });

  vi.stubEnv('HOME', project);
  await expect(readMcpConfig(join(project, '.vscode/mcp.json'))).rejects.toThrow(
    /"mine".*"args" uses \$\{workspaceFolder\}/,
  );
  vi.unstubAllEnvs();
});

const entryWith = async (keys) =>
  (await read(JSON.stringify({ servers: { a: { command: 'x', ...keys } } }))).a;

test.each(['includeTools', 'allowedTools', 'enabledTools', 'enabled_tools', 'tools'])(
  '%s is a list of allowed tools, also when it is empty',
  async (key) => {
    expect((await entryWith({ [key]: ['a', 'b(path)'] })).includeTools).toEqual(['a', 'b']);
    expect((await entryWith({ [key]: [] })).includeTools).toEqual([]);
  },
);

test('every list of denied tools counts', async () => {
  const keys = ['disabledTools', 'excludeTools', 'disabled_tools', 'disallowedTools', 'blocked-tools'];
  expect((await entryWith(Object.fromEntries(keys.map((key) => [key, [key]])))).disabledTools).toEqual(keys);
});

test('keys that restrict nothing are passed over', async () => {
  const keys = {
    ...{
      autoApprove: ['a'],
      alwaysAllow: ['a'],
      trust: true,
      timeout: 60,
      tool_timeout_sec: 5,
      disabled: false,
    },
    ...{ description: 'Mine.', gallery: true, version: '1', dev: { watch: '*' }, watchPaths: ['src'] },
    ...{ transportType: 'stdio', sandboxEnabled: false, includeTools: null, myNote: 'x' },
  };
  expect(await entryWith(keys)).toEqual({ command: 'x', args: [], env: {} });
});

test("Gemini CLI's lists of servers hold", async () => {
  const mcpServers = { a: { command: 'x' }, b: { command: 'x' }, c: { command: 'x' } };
  const mcp = { allowed: ['a', 'b'], excluded: ['b'] };
  expect(Object.keys(await read(JSON.stringify({ mcp, mcpServers })))).toEqual(['a']);
});

test.each([
  [{ command: 'x', toolFilter: { allow: ['a'] } }, '"toolFilter" may restrict'],
  [{ command: 'x', whitelist: ['a'] }, '"whitelist" may restrict'],
  [{ command: 'x', readOnly: true }, '"readOnly" may restrict'],
  [{ command: 'x', allowWrites: false }, '"allowWrites" may restrict'],
  [{ command: 'x', sandboxEnabled: true }, '"sandboxEnabled" may restrict'],
  [{ command: 'x', tools: { a: false } }, '"tools" must be a list'],
  [{ command: 'x', tools: ['a'], includeTools: ['b'] }, '"includeTools" is its second list'],
  [{ command: 'x', envFile: 'none.env' }, '"envFile" names .*none.env'],
  [{ command: 'x', disabledTools: 'drop' }, '"disabledTools" must be a list'],
  [{ command: 'x', env: { KEY: '${input:key}' } }, '"env" uses .*af wrap'],
  [{}, 'needs a "command" or a "url"'],
  [{ command: 'x', args: '-y' }, '"args" must be a list'],
  [{ url: 'localhost:3000' }, 'http or https'],
  [{ command: 'x', env: { KEY: '${AF_UNSET}' } }, 'Set that variable'],
  [null, 'must be an object'],
])('the entry %j is refused by its name', async (entry, cause) => {
  await expect(read(JSON.stringify({ servers: { mine: entry } }))).rejects.toThrow(
    new RegExp(`"mine".*${cause}`),
  );
});

test('a file that is no configuration says why', async () => {
  await expect(read('{\n"mcpServers": {')).rejects.toThrow('on line 2');
  await expect(read('[]')).rejects.toThrow('no "mcpServers"');
});
