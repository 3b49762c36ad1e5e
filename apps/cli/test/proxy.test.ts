import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@af/test-support/processes';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { filesystem, textOf, troubled } from '../../../packages/mcp/test/support.js';
import { BIN, LOCAL, sandbox } from './sandbox.js';

test.each([
  [1, ClientV1, TransportV1],
  [2, Client, StdioClientTransport],
])(
  'a version %i client copies a 6 MB file over stdio, and the connection survives',
  async (_, McpClient, Transport) => {
    const { write, store, ...box } = sandbox();
    const cwd = realpathSync(box.cwd);
    const text = 'a line of a long log\n'.repeat(300_000);
    const { command, args } = filesystem(cwd);
    const client = new McpClient({ name: 'test', version: '1' });
    await client.connect(
      new Transport({ command, args: [BIN, 'proxy', '--', command, ...args], cwd, stderr: 'ignore' }),
    );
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
    expect([expiresAt - createdAt, others]).toEqual([86_400_000, []]);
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
  proxy.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await expect.poll(() => printed.stderr, { timeout: 20_000 }).toMatch(/pid \d+/);
  if (mode !== 'mute') {
    await expect.poll(() => printed.stdout, { timeout: 20_000 }).not.toBe('');
    expect(JSON.parse(printed.stdout)).toEqual({ jsonrpc: '2.0', id: 1, result: {} });
    expect(JSON.parse(af('sweep', '--json').stdout).expired).toBe(0);
  }

  end(proxy);
  expect(await once(proxy, 'exit')).toEqual([0, null]);
  expect(printed.stderr).toContain('"gone" could not start');
  await expect.poll(() => isRunning(/pid (\d+)/.exec(printed.stderr)[1])).toBe(false);
});

test.each([
  [[], 2, 'give either --config'],
  [['--max-inline-chars', '8k', '--', 'x'], 2, 'whole number'],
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

test('--max-inline-chars and --session take effect', async () => {
  const { cwd, af } = sandbox();
  const { command, args } = troubled();
  const client = new Client({ name: 'test', version: '1' });
  const flags = ['--max-inline-chars', '10', '--session', 'mine'];
  await client.connect(
    new StdioClientTransport({ command, args: [BIN, 'proxy', ...flags, '--', command, ...args], cwd }),
  );
  onTestFinished(() => client.close());
  const { ref } = JSON.parse(textOf(await client.callTool({ name: 'echo', arguments: { long: 'enough' } })));
  expect(af('cat', ref, '--session', 'mine').stdout).toBe('{"long":"enough"}');
  expect(af('sweep', '--session', 'mine').status).toBe(0);
});
