import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isRunning } from '@af/test-support/processes';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { filesystem, fixture, textOf, troubled } from '../../../packages/mcp/test/support.js';
import { zip } from '../../../packages/readers/test/archive-builder.js';
import { BIN, LOCAL, sandbox } from './sandbox.js';

const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
const HELLO =
  line({
    id: 0,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
  }) + line({ method: 'notifications/initialized' });

async function connect(cwd, flags, server = troubled()) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [BIN, 'proxy', ...flags, ...(server ? ['--', server.command, ...server.args] : [])];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  onTestFinished(() => client.close());
  return {
    names: (await client.listTools()).tools.map(({ name }) => name),
    call: async (name, args) => textOf(await client.callTool({ name, arguments: args })),
  };
}

test.each([
  [1, ClientV1, TransportV1],
  [2, Client, StdioClientTransport],
])(
  'a version %i client copies a 6 MB file over stdio, and the connection survives',
  async (_, McpClient, Transport) => {
    const { write, store, ...box } = sandbox();
    const startedAt = Date.now();
    const cwd = realpathSync(box.cwd);
    const text = 'a line of a long log\n'.repeat(300_000);
    const { command, args } = filesystem(cwd);
    const client = new McpClient({ name: 'test', version: '1' });
    await client.connect(new Transport({ command, args: [BIN, 'proxy', '--', command, ...args], cwd }));
    onTestFinished(() => client.close());
    await client.listTools();

    const path = join(cwd, write('in.log', text));
    const { ref } = JSON.parse(
      textOf(await client.callTool({ name: 'read_text_file', arguments: { path } })),
    );
    await client.callTool({ name: 'write_file', arguments: { path: `${path}.copy`, content: ref } });
    expect(readFileSync(`${path}.copy`, 'utf8') === text).toBe(true);
    expect(textOf(await client.callTool({ name: 'read_artifact', arguments: { ref, line: 300_000 } }))).toBe(
      text.slice(-21),
    );
    const [{ createdAt, expiresAt }, ...others] = (await store.list(LOCAL)).artifacts;
    expect(others).toEqual([]);
    expect(expiresAt).toBeGreaterThanOrEqual(startedAt + 86_400_000);
    expect(expiresAt).toBeLessThanOrEqual(createdAt + 86_400_000);
  },
);

test.each([
  ['its input ends', 'stubborn', (proxy) => proxy.stdin.end()],
  ['it is told to stop', 'stubborn', (proxy) => proxy.kill()],
  ['its input ends during a start that hangs', 'mute', (proxy) => proxy.stdin.end()],
])('when %s, no server is left behind, and stdout held only the protocol', async (_, mode, end) => {
  const { cwd, write, putExpired, af } = sandbox();
  await putExpired();
  const { command, args } = troubled(mode);
  const launcher = { command: 'sh', args: ['-c', 'echo banner; "$@"; true', 'sh', command, ...args] };
  const config = write(
    'mcp.json',
    `\ufeff${JSON.stringify({ mcpServers: { launcher, gone: { command: 'no-such' } } })}`,
  );
  const proxy = spawn(process.execPath, [BIN, 'proxy', '--config', config], { cwd });
  const printed = { stdout: '', stderr: '' };
  for (const name in printed) proxy[name].on('data', (chunk) => (printed[name] += chunk));
  proxy.stdin.write(HELLO);
  await expect.poll(() => printed.stderr, { timeout: 20_000 }).toMatch(/pid \d+/);
  if (mode !== 'mute') {
    await expect.poll(() => printed.stdout, { timeout: 20_000 }).not.toBe('');
    expect(JSON.parse(printed.stdout.split('\n')[0])).toMatchObject({ jsonrpc: '2.0', id: 0, result: {} });
    expect(JSON.parse(af('sweep', '--json').stdout).expired).toBe(0);
  }

  end(proxy);
  expect(await once(proxy, 'exit')).toEqual([0, null]);
  expect(printed.stderr).toContain('"gone" could not start');
  await expect.poll(() => isRunning(/pid (\d+)/.exec(printed.stderr)[1])).toBe(false);
});

test.each([
  ['its client closes', [], (client) => client.close()],
  [
    'it gets SIGTERM, with a launcher',
    ['sh', '-c', '"$@"; true', 'sh'],
    (client) => process.kill(client.transport.pid),
  ],
])(
  'when %s, a server has its input closed, then gets SIGTERM, and has time to clean up',
  async (_, launcher, end) => {
    const { cwd } = sandbox();
    const { command, args } = fixture('cleaning-server.js', 'log');
    const client = new ClientV1({ name: 'test', version: '1' });
    await client.connect(
      new TransportV1({ command, args: [BIN, 'proxy', '--', ...launcher, command, ...args], cwd }),
    );
    const closed = new Promise((resolve) => (client.onclose = resolve));
    await end(client);
    await closed;
    expect(readFileSync(join(cwd, 'log'), 'utf8')).toBe('input closed\nSIGTERM\ncleaned up\n');
  },
);

test('a misspelt tool name gets a warning with the nearest names', async () => {
  const { command, args } = troubled();
  const flags =
    '--inline ecko --inline echo --inline run_script --no-refs replay --script-tool imag --script-tool *';
  const transport = new StdioClientTransport({
    command,
    args: [BIN, 'proxy', ...flags.split(' '), '--', command, ...args],
    cwd: sandbox().cwd,
    stderr: 'pipe',
  });
  const stderr = text(transport.stderr);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  await client.listTools();
  await client.listTools();
  await client.close();
  expect((await stderr).trim().split('\n')).toEqual([
    expect.stringMatching(/"ecko" is to stay inline, .* nearest names are: echo,/),
    expect.stringMatching(/"replay" is to take no refs, .* nearest names are: reply,/),
    expect.stringMatching(/"imag" is to run in scripts .* nearest names are: image,/),
  ]);
});

test.each([
  [[], 2, 'give either --config'],
  [['--max-inline-chars', '8k', '--', 'x'], 2, 'whole number'],
  [['--built-ins-only', '--', 'x'], 2, 'give either --config'],
  [['--built-ins-only', '--no-built-ins'], 2, 'would offer nothing'],
  [['--name', 'x', '--built-ins-only'], 2, '--name goes only with'],
  [['--config', 'none.json'], 1, 'none.json'],
  [['--store', './file/store', '--', 'x'], 1, 'cannot write to ./file/store'],
])('af proxy %j fails, and says why', (args, status, message) => {
  const { af, write } = sandbox();
  write('file', '');
  expect(af('proxy', ...args)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('--max-inline-chars, --inline, --no-query and --session take effect', async () => {
  const { cwd, af } = sandbox();
  const { call, names } = await connect(cwd, [
    '--max-inline-chars',
    '10',
    '--session',
    'mine',
    '--inline',
    'reply',
    '--inline',
    'x',
    '--no-query',
  ]);
  expect(names.filter((name) => /^[a-z]+_artifact$/.test(name))).toEqual(['read_artifact']);
  expect(await call('reply', { content: [{ type: 'text', text: 'long enough' }] })).toBe('long enough');
  const { ref } = JSON.parse(await call('echo', { long: 'enough' }));
  expect(af('cat', ref, '--session', 'mine').stdout).toBe('{"long":"enough"}');
  expect(af('sweep', '--session', 'mine').status).toBe(0);
});

test('messages call the server by its --name', async () => {
  const { call } = await connect(sandbox().cwd, ['--name', 'my files']);
  expect(await call('crash', {})).toContain('The MCP server "my files" has stopped.');
});

test('a script does not get text that is only for the user', async () => {
  const { call } = await connect(sandbox().cwd, ['--script-tool', 'reply']);
  const content = [
    { type: 'text', text: 'Secret.', annotations: { audience: ['user'] } },
    { type: 'text', text: 'Done.' },
  ];
  const code = `return await tools.reply(${JSON.stringify({ content })})`;
  expect(await call('run_script', { code })).toMatch(/^Done\.\n/);
});

test('run_script is offered unless --no-scripts is given', async () => {
  const { cwd } = sandbox();
  const proxies = await Promise.all([connect(cwd, []), connect(cwd, ['--no-scripts'])]);
  expect(proxies.map(({ names }) => names.includes('run_script'))).toEqual([true, false]);
});

test('a proxy with only the built-in tools queries what one without them placed', async () => {
  const { cwd } = sandbox();
  const [server, builtIns] = await Promise.all([
    connect(cwd, ['--no-built-ins']),
    connect(cwd, ['--built-ins-only'], null),
  ]);
  expect([server.names.some((name) => /query_artifact|run_script/.test(name)), builtIns.names]).toEqual([
    false,
    ['query_artifact', 'read_artifact'],
  ]);
  const { ref } = JSON.parse(await server.call('echo', { text: 'x'.repeat(9000) }));
  expect(await builtIns.call('query_artifact', { code: `${ref}.text.length` })).toBe('9000');
});

test.each([
  ['its input ends', (proxy) => proxy.stdin.end()],
  ['it is told to stop', (proxy) => proxy.kill()],
])('when %s while its output is unread, it exits', async (_, end) => {
  const { command, args } = troubled();
  const proxy = spawn(command, [BIN, 'proxy', '--', command, ...args], {
    cwd: sandbox().cwd,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  onTestFinished(() => void proxy.kill('SIGKILL'));
  proxy.stdin.write(
    HELLO + line({ id: 1, method: 'tools/call', params: { name: 'image', arguments: { bytes: 5e6 } } }),
  );
  await expect
    .poll(() => (proxy.stdout.read(0), proxy.stdout.readableLength), { timeout: 30_000 })
    .toBeGreaterThan(10_000);
  end(proxy);
  expect(await once(proxy, 'exit')).toEqual([0, null]);
});

test('when every server fails to start, it says so once, and fails', async () => {
  const { cwd, write } = sandbox();
  const config = write(
    'mcp.json',
    JSON.stringify({ mcpServers: { a: { command: 'no-such' }, b: { command: 'nor-this' } } }),
  );
  const proxy = spawn(process.execPath, [BIN, 'proxy', '--config', config], {
    cwd,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  proxy.stdin.write(HELLO);
  const [stderr, [status]] = await Promise.all([text(proxy.stderr), once(proxy, 'exit')]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^af: [^\n]*"a" could not start[^\n]*"b" could not start[^\n]*\n$/),
  ]);
});

test("a filesystem server's zip and manifests are each answered by one query", async () => {
  const { write, ...box } = sandbox();
  const cwd = realpathSync(box.cwd);
  write('r.zip', zip({ 'r/a.xml': '<suite><case name="007"/></suite>' }));
  write('k.yaml', 'kind: Deployment\nspec:\n  replicas: 2\n---\n'.repeat(500));
  const { call } = await connect(cwd, [], filesystem(cwd));
  async function query(tool, file, code) {
    const [ref] = /art_\w{22}/.exec(await call(tool, { path: join(cwd, file) }));
    return call('query_artifact', { code: code.replace('FILE', ref) });
  }
  expect(await query('read_media_file', 'r.zip', "FILE['r/a.xml'].suite.case[0]['@name']")).toMatch(/^007/);
  expect(await query('read_text_file', 'k.yaml', 'FILE.reduce((n, d) => n + d.spec.replicas, 0)')).toBe(
    '1000',
  );
});
