import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { LOG_LEVEL_META_KEY } from '@modelcontextprotocol/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect, proxyOf, stdioOf } from './clients.js';
import { clientOf, filesystem, overHttp, textOf } from './support.js';

// Stands in for the ten seconds that the proxy waits for a server to start.
vi.mock('../src/proxy/upstream.js', async (original) => ({ ...(await original()), PATIENCE_MS: 200 }));

const plain = (startDelayMs = 0) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, 'plain-server.js'), String(startDelayMs)],
});
const gone = { command: 'no-such-command' };
const APPS = { extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } } };
const rows = Array.from({ length: 5000 }, (_, id) => ({ id }));
const large = { content: [{ type: 'text', text: JSON.stringify({ rows }) }], structuredContent: { rows } };

const through = async (servers, options?, client?) =>
  connect(stdioOf(await proxyOf(servers, options)), client);
const jsonOf = (result) => JSON.parse(textOf(result));
const namesOf = async (client) => (await client.listTools()).tools.map(({ name }) => name);

function folder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'af-mcp-')));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

describe.each(['legacy', 'modern'])('a %s client', (era) => {
  test('gives its roots to a file server that has no folder', async () => {
    let root = folder();
    const files = { ...filesystem(''), args: filesystem('').args.slice(0, 1) };
    const client = await through(
      { files },
      {},
      {
        era,
        capabilities: { roots: { listChanged: true } },
        handlers: { 'roots/list': () => ({ roots: [{ uri: pathToFileURL(root).href }] }) },
      },
    );
    expect(client.getProtocolEra()).toBe(era);
    const served = async () => textOf(await client.call('list_allowed_directories'));
    await expect.poll(served, { timeout: 20_000 }).toBe(`Allowed directories:\n${root}`);
    // The 2026 protocol has no way to say that roots have changed.
    if (era === 'modern') return;
    root = folder();
    await client.sendRootsListChanged();
    await expect.poll(served, { timeout: 20_000 }).toBe(`Allowed directories:\n${root}`);
  });

  test('is asked in the middle of a call, and may take longer than the call may', async () => {
    const sampled = { role: 'assistant', model: 'scripted', content: { type: 'text', text: 'Hi.' } };
    const accepted = { action: 'accept', content: { name: 'Ada' } };
    const onEvent = vi.fn();
    const client = await through(
      { p: plain() },
      { timeoutMs: 2500, onEvent },
      {
        era,
        capabilities: { sampling: {}, elicitation: {} },
        handlers: {
          'sampling/createMessage': () => sampled,
          'elicitation/create': () => delay(2700, accepted),
        },
      },
    );
    const requestedSchema = { type: 'object', properties: { name: { type: 'string' } } };
    const requests = [
      { method: 'sampling/createMessage', params: { messages: [], maxTokens: 9 } },
      { method: 'elicitation/create', params: { message: 'Name?', requestedSchema } },
    ];
    expect(jsonOf(await client.call('ask', { requests }))).toEqual([sampled, accepted]);
    expect(onEvent.mock.calls.filter(([{ type }]) => type.endsWith('tool_start'))).toHaveLength(1);
  });

  test.each([
    [{}, {}],
    [
      { ...APPS, sampling: {}, tasks: {} },
      { ...APPS, sampling: {} },
    ],
  ])('that can do %j is described to the server as that, without tasks', async (capabilities, told) => {
    const client = await through({ p: plain() }, {}, { era, capabilities });
    expect(jsonOf(await client.call('state')).capabilities).toEqual(told);
  });

  test("gets an App's data for the widget, and a ticket for the model", async () => {
    const client = await through({ p: plain() }, {}, { era, capabilities: APPS });
    const { _meta } = (await client.listTools()).tools.find(({ name }) => name === 'chart');
    expect((await client.readResource({ uri: _meta.ui.resourceUri })).contents).toMatchObject([
      { text: '<p>', _meta: { ui: { csp: {} } } },
    ]);
    const result = await client.call('chart', { ...large, _meta: { view: 1 } });
    expect(result).toMatchObject({ structuredContent: { rows }, _meta: { view: 1 } });
    expect(jsonOf(result).placed).toBe(true);
    expect(await client.call('more_rows', large)).toMatchObject(large);
    expect((await client.call('typed', large)).structuredContent).toBeUndefined();
  });
});

test("a client that shows no widgets gets only the ticket of an App's tool", async () => {
  const client = await through({ p: plain() });
  expect(JSON.stringify(await client.call('chart', large)).length).toBeLessThan(1500);
});

test('a second client is refused, and the first goes on', async () => {
  const proxy = await proxyOf({ p: plain() });
  const first = await connect(stdioOf(proxy));
  for (const era of ['legacy', 'modern'])
    await expect(connect(stdioOf(proxy), { era })).rejects.toThrow('serves one client');
  expect(await namesOf(first)).toContain('state');
});

test('a proxy for many clients tells the server of no capability, and passes on no request', async () => {
  const roots = vi.fn();
  const client = await through(
    { p: plain() },
    { singleClient: false },
    {
      capabilities: { roots: {} },
      handlers: { 'roots/list': roots },
    },
  );
  expect(jsonOf(await client.call('state')).capabilities).toEqual({});
  expect(jsonOf(await client.call('ask', { requests: [{ method: 'roots/list' }] }))).toMatchObject([
    { code: -32601 },
  ]);
  expect(roots).not.toHaveBeenCalled();
});

test('every page of tools is listed, but for a disabled tool and an invalid one, which a warning names once', async () => {
  const onWarning = vi.fn();
  const proxy = await proxyOf({ p: { ...plain(), disabledTools: ['ask'] } }, { onWarning, builtIns: false });
  const client = await clientOf(await overHttp(proxy.createServer()), 1);
  await client.listTools();
  expect(await namesOf(client)).toEqual(['state', 'loose', 'typed', 'chart', 'more_rows']);
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/"p" lists "odd"/)]]);
  expect(textOf(await client.callTool({ name: 'ask', arguments: { requests: [] } }))).toContain(
    'There is no tool',
  );
});

test.each([true, false])(
  'the first list waits for the only server (singleClient: %s)',
  async (singleClient) => {
    expect(await namesOf(await through({ p: plain(800) }, { singleClient }))).toContain('state');
  },
);

test('when every server fails there is one message, and when some do, a warning for each', async () => {
  const [onFailure, onWarning] = [vi.fn(), vi.fn()];
  await namesOf(await through({ a: gone, b: gone }, { onFailure, onWarning }));
  expect(onFailure.mock.calls).toMatchObject([
    [{ message: expect.stringMatching(/"a" could not.*"b" could not/) }],
  ]);
  expect(onWarning).not.toHaveBeenCalled();

  await (await through({ a: gone, p: plain() }, { onFailure, onWarning })).listPrompts();
  expect(onFailure).toHaveBeenCalledOnce();
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('"a" could not start')]]);
});

test('a tool with no limit keeps its outputSchema and its results', async () => {
  const client = await through({ p: plain() }, { claimCheck: { maxInlineChars: Infinity } });
  const { tools } = await client.listTools();
  expect(tools.find(({ name }) => name === 'typed').outputSchema).toEqual({
    type: 'object',
    required: ['rows'],
  });
  const blob = { type: 'resource', resource: { uri: 'x://a', blob: 'AAAA' } };
  for (const result of [
    { ...large, content: [...large.content, blob] },
    { ...large, isError: true },
  ])
    expect(await client.call('typed', result)).toEqual(result);
});

test('a binary ref that is refused as a string fires refused', async () => {
  const onEvent = vi.fn();
  const client = await through({ p: plain() }, { onEvent });
  const blob = { type: 'resource', resource: { uri: 'x://a', blob: '/wD/' } };
  const { ref } = jsonOf(await client.call('loose', { content: [blob] }));
  expect(await client.call('loose', { anything: ref })).toMatchObject({ isError: true });
  expect(onEvent).toHaveBeenCalledWith(
    expect.objectContaining({
      type: 'agentfootprint.artifacts.refused',
      payload: expect.objectContaining({ ref }),
    }),
  );
});

test("the instructions are the server's own, however long it takes to start", async () => {
  expect((await through({ p: plain(800) })).getInstructions()).toBe('Be plain.');
});

test("a server that gave up on roots before a modern client's first call has them for that call", async () => {
  const roots = [{ uri: 'file:///project' }];
  const client = await through(
    { p: plain() },
    {},
    { era: 'modern', capabilities: { roots: {} }, handlers: { 'roots/list': () => ({ roots }) } },
  );
  const logged = new Promise((resolve) => client.setNotificationHandler('notifications/message', resolve));
  await client.listTools();
  await logged;
  expect(jsonOf(await client.call('state')).roots).toEqual(roots);
});

test("the log level in a modern client's request reaches the server", async () => {
  const client = await through({ p: plain() }, {}, { era: 'modern' });
  const result = await client.callTool({ name: 'state', _meta: { [LOG_LEVEL_META_KEY]: 'error' } });
  expect(jsonOf(result).level).toBe('error');
});

test('the log level reaches the server', async () => {
  const client = await through({ p: plain() });
  await client.setLoggingLevel('error');
  expect(jsonOf(await client.call('state')).level).toBe('error');
});
