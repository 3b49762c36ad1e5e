// One script, run against a real server directly and through the proxy. The answers must be the same.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { createMcpHandler, SERVER_INFO_META_KEY } from '@modelcontextprotocol/server';
import { createServer as createEverything } from '@modelcontextprotocol/server-everything/dist/server/index.js';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { connect, proxyOf, sessionsOf, stdioOf } from './clients.js';
import { everything, filesystem, listen, overHttp, textOf } from './support.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'af-mcp-')));
afterAll(() => rmSync(root, { recursive: true }));
const path = join(root, 'a.txt');
writeFileSync(path, 'é\r\n');

const asker = {
  capabilities: { roots: { listChanged: true }, sampling: {}, elicitation: { form: {} } },
  handlers: {
    'roots/list': () => ({ roots: [{ uri: pathToFileURL(root).href, name: 'Root' }] }),
    'sampling/createMessage': ({ params }) => ({
      role: 'assistant',
      model: 'scripted',
      content: params.messages[0].content,
    }),
    'elicitation/create': () => ({ action: 'accept', content: { name: 'Ada' } }),
  },
};

/**
 * The proxy drops `outputSchema`, and gives an argument `rows` that is a list a `rows_ref`. `execution` is about tasks,
 * which the 2026 protocol leaves out of a tool.
 */
const tools = async (c) =>
  (await c.listTools()).tools.map((tool) => ({
    ...tool,
    inputSchema: withoutRefArguments(tool.inputSchema),
    outputSchema: 0,
    execution: 0,
  }));
const withoutRefArguments = ({ properties = {}, required = [], ...schema }) => ({
  ...schema,
  properties: Object.entries(properties).filter(([name]) => !name.endsWith('_ref')),
  required: required.filter((name) => properties[name].type !== 'array'),
});
const complete = (name) => (c) =>
  c.complete({ ref: { type: 'ref/prompt', name }, argument: { name: 'department', value: 'E' } });

const scripts = {
  everything: {
    isReady: async (c) => (await tools(c)).some(({ name }) => name === 'get-roots-list'),
    steps: [
      (c) => c.getInstructions(),
      tools,
      (c) => c.call('get-sum', { a: 1, b: 2 }),
      (c) => c.call('get-sum', { a: 'one' }),
      (c) => c.call('no-such-tool'),
      (c) => c.call('get-structured-content', { location: 'Chicago' }),
      (c) => c.call('get-annotated-message', { messageType: 'error' }),
      (c) => c.call('get-resource-links', { count: 2 }),
      (c) => c.call('get-roots-list'),
      (c) => c.call('trigger-sampling-request', { prompt: 'Hi.' }),
      (c) => c.call('trigger-elicitation-request'),
      async (c) => (await c.listPrompts()).prompts,
      (c) => c.getPrompt({ name: 'args-prompt', arguments: { city: 'Oslo' } }),
      (c) => c.getPrompt({ name: 'no-such-prompt' }),
      complete('completable-prompt'),
      complete('no-such-prompt'),
      async (c) => (await c.listResources()).resources,
      async (c) => (await c.listResourceTemplates()).resourceTemplates,
      async (c) => (await c.readResource({ uri: (await c.listResources()).resources[0].uri })).contents,
      (c) => c.readResource({ uri: 'demo://no-such-resource' }),
    ],
  },
  filesystem: {
    isReady: async (c) => textOf(await c.call('list_allowed_directories')).includes(root),
    steps: [
      (c) => c.getInstructions(),
      tools,
      (c) => c.call('read_text_file', { path }),
      (c) => c.call('read_text_file', { path: join(root, 'missing') }),
      (c) => c.call('edit_file', { path, edits: [{ oldText: 'é', newText: 'e' }], dryRun: true }),
      (c) => c.call('directory_tree', { path: root }),
      (c) => c.call('no-such-tool'),
    ],
  },
};

async function play({ isReady, steps }, client) {
  await expect.poll(() => isReady(client), { timeout: 20_000 }).toBe(true);
  const answers = [];
  for (const step of steps) {
    const answer = await Promise.resolve(step(client)).catch(({ code, message }) => ({ code, message }));
    // In the 2026 protocol each result names the server that sent it.
    if (answer?._meta?.[SERVER_INFO_META_KEY]) delete answer._meta;
    answers.push(answer);
  }
  return answers;
}

const transportTo = (config) =>
  config.url
    ? new StreamableHTTPClientTransport(new URL(config.url))
    : new StdioClientTransport({ ...config, stderr: 'ignore' });

describe.each([
  ['everything', 'stdio', () => everything],
  ['everything', 'HTTP', async () => ({ url: await sessionsOf(() => createEverything().server) })],
  ['filesystem', 'stdio', () => ({ ...filesystem(''), args: filesystem('').args.slice(0, 1) })],
])('server-%s on %s', (name, _, configOf) => {
  let direct;

  test.each([
    ['legacy', 'stdio'],
    ['legacy', 'HTTP'],
    ['modern', 'stdio'],
  ])('answers a %s client on %s as it does directly', async (era, front) => {
    const config = await configOf();
    direct ??= await play(scripts[name], await connect(transportTo(config), asker));
    const proxy = await proxyOf({ server: config }, { builtIns: false });
    const transport =
      front === 'HTTP' ? transportTo({ url: await overHttp(proxy.createServer()) }) : stdioOf(proxy);
    const client = await connect(transport, { ...asker, era });
    expect(client.getProtocolEra()).toBe(era);
    expect(await play(scripts[name], client)).toEqual(direct);
  });
});

test('a modern client on HTTP, which has no session, gets the same answers where no server asks it anything', async () => {
  const config = filesystem(root);
  const proxy = await proxyOf({ config }, { builtIns: false, singleClient: false });
  const url = await listen(createMcpHandler(proxy.createServer).fetch);
  const client = await connect(transportTo({ url }), { era: 'modern' });
  expect(client.getProtocolEra()).toBe('modern');
  const direct = await connect(transportTo(config));
  expect(await play(scripts.filesystem, client)).toEqual(await play(scripts.filesystem, direct));
});

test('a modern client that listens to a resource hears of its updates', async () => {
  const client = await connect(stdioOf(await proxyOf({ everything })), { era: 'modern' });
  const updated = vi.fn();
  client.setNotificationHandler('notifications/resources/updated', ({ params }) => updated(params.uri));
  const uri = 'demo://resource/dynamic/text/1';
  await client.listen({ resourceSubscriptions: [uri] });
  await client.call('toggle-subscriber-updates');
  await expect.poll(() => updated, { timeout: 20_000 }).toHaveBeenCalledWith(uri);
});
