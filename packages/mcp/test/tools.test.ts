import { createClaimCheck, Agent, defineTool } from '@af/agent';
import { createDispatcher } from '@af/agent/dispatch';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { mcpServe, mcpTools } from '@af/mcp';
import { createServer as createEverything } from '@modelcontextprotocol/server-everything/dist/server/index.js';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { createMcpHandler, McpServer, Server } from '@modelcontextprotocol/server';
import { describe, expect, test } from 'vitest';
import { asGeminiReads, BARE_JSON, clientOf, listen, overHttp, scope, textOf } from './support.js';

const placement = { maxInlineChars: 2000 };
const refIn = (text) => /art_\w{22}/.exec(text)[0];
const load = defineTool({ name: 'load', description: 'Loads.', execute: () => 'x'.repeat(1e6) });
const size = defineTool({
  name: 'size',
  description: 'Measures.',
  inputSchema: { type: 'object', properties: { text: { type: 'string' } } },
  wants: { text: 'tool-result/load' },
  execute: ({ text }) => text.length,
});

describe.each([1, 2])('with a version %i client', (version) => {
  const everything = async () => clientOf(await overHttp(createEverything().server), version);

  test('a screenshot becomes a binary artifact, and links and structured content survive', async () => {
    const client = await everything();
    const toolCalls = [
      { name: 'get-tiny-image' },
      { name: 'get-resource-links', args: { count: 1 } },
      { name: 'get-structured-content', args: { location: 'Chicago' } },
      { name: 'get-sum', args: { a: 'one' } },
    ];
    const store = inMemoryArtifacts();
    const agent = Agent.create({
      provider: mock({ replies: [{ toolCalls }, 'done'] }),
      artifacts: { store, placement },
    })
      .tool(...(await mcpTools(client)))
      .build();
    const [, , image, links, structured, wrong] = (await agent.turn('go', { identity: scope })).messages;
    const direct = await Promise.all(
      toolCalls.map(({ name, args = {} }) => client.callTool({ name, arguments: args })),
    );

    const { data } = direct[0].content.find(({ type }) => type === 'image');
    expect(image.content).not.toContain(data.slice(0, 16));
    expect(await store.get(scope, refIn(image.content))).toMatchObject({
      meta: { mediaType: 'image/png' },
      data: new Uint8Array(Buffer.from(data, 'base64')),
    });
    const [{ text }, { name, uri }] = direct[1].content;
    expect(links.content).toBe(`[link ${name}: ${uri}]\n${text}`);
    expect(JSON.parse(structured.content)).toEqual(direct[2].structuredContent);
    expect(wrong.error).toBe(true);
  });

  test('a wanted argument reaches the server as text, and a call ends at its timeout', async () => {
    const store = inMemoryArtifacts();
    const options = { prefix: 'all_', wants: { echo: { message: 'k' } }, timeoutMs: 1000 };
    const { dispatch } = createDispatcher({
      tools: await mcpTools(await everything(), options),
      artifacts: { store },
    });
    const call = (name, args) =>
      dispatch({ id: '1', name, args }, { scope, runId: 'r', signal: new AbortController().signal });
    const { meta } = await store.put(scope, { kind: 'k', mediaType: 'application/json', data: [1] });
    expect((await call('all_echo', { message: meta.ref })).text).toBe('Echo: [1]');
    expect((await call('all_trigger-long-running-operation', { duration: 5 })).text).toContain('timed out');
  });

  test('a timeout too long for a timer waits', async () => {
    const { dispatch } = createDispatcher({
      tools: await mcpTools(await everything(), { timeoutMs: Infinity }),
    });
    const call = { id: '1', name: 'trigger-long-running-operation', args: { duration: 0.1, steps: 1 } };
    const { text } = await dispatch(call, { scope, runId: 'r', signal: new AbortController().signal });
    expect(text).toContain('completed');
  });

  test('served tools pass data by ticket', async () => {
    const service = mcpServe([load, size], { artifacts: { store: inMemoryArtifacts(), placement } });
    const client = await clientOf(await overHttp(service.createServer()), version);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'load',
      'size',
      'read_artifact',
    ]);
    const ref = refIn(textOf(await client.callTool({ name: 'load' })));
    expect(textOf(await client.callTool({ name: 'size', arguments: { text: ref } }))).toBe('1000000');
    expect((await client.callTool({ name: 'size', arguments: { text: 'x' } })).isError).toBe(true);
    expect((await client.listResources()).resources).toMatchObject([{ uri: `artifact://${ref}` }]);
    expect((await client.readResource({ uri: `artifact://${ref}` })).contents[0].text).toHaveLength(1e6);
  });
});

test('without a store, a tool that wants is refused by name', () => {
  expect(() => mcpServe([load, size])).toThrow('size wants artifacts');
});

test('stateless HTTP is refused until a scope keeps its users apart', async () => {
  const artifacts = { store: inMemoryArtifacts(), placement };
  const urlOf = (options) =>
    listen(createMcpHandler(mcpServe([load], { artifacts, ...options }).createServer).fetch);
  await expect((await clientOf(await urlOf({}))).callTool({ name: 'load' })).rejects.toThrow(
    'Give mcpServe a scope',
  );

  const url = await urlOf({ scope: ({ http }) => ({ conversationId: new URL(http.req.url).search }) });
  const [ann, bob] = [await clientOf(`${url}?ann`), await clientOf(`${url}?bob`)];
  const ref = refIn(textOf(await ann.callTool({ name: 'load' })));
  expect(textOf(await ann.callTool({ name: 'read_artifact' }))).toContain(ref);
  expect(textOf(await bob.callTool({ name: 'read_artifact' }))).toBe('There are no live artifacts.');
});

test('audio and blobs become binary artifacts, and an embedded text stays in the result', async () => {
  const text = 'x'.repeat(5000);
  const content = [
    { type: 'audio', mimeType: 'audio/wav', data: 'AAE=' },
    { type: 'resource', resource: { uri: 'x://pdf', mimeType: 'application/pdf', blob: 'AAI=' } },
    { type: 'resource', resource: { uri: 'x://text', text } },
  ];
  const client = await clientOf(await overHttp(answering({ content })));
  const store = inMemoryArtifacts();
  const { dispatch } = createDispatcher({ tools: await mcpTools(client), artifacts: { store } });
  const outcome = await dispatch(
    { id: '1', name: 'get', args: {} },
    { scope, runId: 'r', signal: new AbortController().signal },
  );
  expect(outcome.text.endsWith(`[x://text]\n${text}`)).toBe(true);
  expect(await Promise.all(outcome.text.match(/art_\w+/g).map((ref) => store.get(scope, ref)))).toMatchObject(
    [
      { meta: { mediaType: 'audio/wav' }, data: Uint8Array.of(0, 1) },
      { meta: { mediaType: 'application/pdf' }, data: Uint8Array.of(0, 2) },
    ],
  );
});

function answering(result) {
  const server = new McpServer({ name: 'test', version: '1' });
  server.registerTool('get', {}, () => result);
  return server;
}

test('two connections without session ids have a scope each', async () => {
  const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), maxInlineChars: 100 });
  const { createServer } = mcpServe([load], { artifacts: { claimCheck } });
  async function connect() {
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    await createServer().connect(theirs);
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(ours);
    return client;
  }
  const [first, second] = [await connect(), await connect()];
  const ref = refIn(textOf(await first.callTool({ name: 'load' })));
  const read = { name: 'read_artifact', arguments: { ref } };
  expect((await first.callTool(read)).isError).toBeUndefined();
  expect(textOf(await second.callTool(read))).toContain('unknown or has expired');
});

test.each(BARE_JSON)(
  'a served answer %j works in Gemini CLI, and reaches mcpTools as it was',
  async (text) => {
    const { createServer } = mcpServe([
      defineTool({ name: 'get', description: 'Gets.', execute: () => text }),
    ]);
    const client = await clientOf(await overHttp(createServer()), 1);
    const result = await client.callTool({ name: 'get' });
    expect([textOf(result), asGeminiReads(result)]).toEqual([text, { result: JSON.parse(text) }]);
    const [tool] = await mcpTools(client);
    expect(await tool.execute({}, {})).toBe(text);
  },
);

test.each([
  ['repeats a cursor', () => 'same', 'repeats its nextCursor'],
  ['goes round', (cursor) => (cursor === 'a' ? 'b' : 'a'), 'repeats its nextCursor'],
  ['never ends', (cursor = '0') => String(Number(cursor) + 1), 'over 1000 pages'],
])('a list that %s is an error', async (_, next, message) => {
  const server = new Server({ name: 'test', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', ({ params }) => ({ tools: [], nextCursor: next(params?.cursor) }));
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(theirs);
  const client = new ClientV1({ name: 'test', version: '1' });
  await client.connect(ours);
  await expect(mcpTools(client)).rejects.toThrow(message);
});

test('a served claim check names the tools that take refs, and with list: false lists no resource', async () => {
  const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), list: false });
  const client = await clientOf(
    await overHttp(mcpServe([load, size], { artifacts: { claimCheck } }).createServer()),
  );
  expect((await client.listTools()).tools.at(-1).description).toMatch(
    /Only load takes a ref.*No other tool does/,
  );
  expect(textOf(await client.callTool({ name: 'load' }))).not.toContain('any argument');
  expect((await client.listResources()).resources).toEqual([]);
});

test("a run's recording is not listed as a resource", async () => {
  const [store, scope] = [inMemoryArtifacts(), { conversationId: 'chat-1' }];
  for (const kind of ['note', 'recording/run'])
    await store.put(scope, { kind, mediaType: 'text/plain', data: 'x' });
  const client = await clientOf(await overHttp(mcpServe([], { artifacts: store, scope }).createServer()));
  expect((await client.listResources()).resources.map(({ name }) => name)).toEqual(['note']);
});
