/** What scripts do in the MCP proxy alone, between the SDK's real clients and servers. */
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { describe, expect, test, vi } from 'vitest';
import { connect, connectV1, proxyOf, sessionsOf, stdioOf } from '../../../packages/mcp/test/clients.js';
import { clientOf, listen, overHttp, textOf, troubled } from '../../../packages/mcp/test/support.js';
import { PNG, refIn, sandbox } from './play.js';

const text = (value) => ({ content: [{ type: 'text', text: value }] });
const READS = { annotations: { readOnlyHint: true } };
const ID = '9007199254740993';

/** A proxy before one server. `calls` has each call that reached it, and `bodies` the text of each request. */
async function proxyFor(tools, { server = {}, isModern = false, ...options } = {}) {
  const [calls, bodies] = [[], []];
  function createServer() {
    const upstream = new Server({ name: 'upstream', version: '1' }, { capabilities: { tools: {} } });
    upstream.setRequestHandler('tools/list', () => ({
      tools: Object.entries(tools).map(([name, { run, ...tool }]) => ({
        name,
        inputSchema: { type: 'object' },
        ...tool,
      })),
    }));
    upstream.setRequestHandler('tools/call', ({ params: { name, arguments: args } }, { mcpReq }) => {
      calls.push(`${name} ${args.id ?? ''}`.trim());
      return tools[name].run?.(args, mcpReq) ?? text('ok');
    });
    return upstream;
  }
  const note = (request) => void bodies.push(request.clone().text());
  const handler = createMcpHandler(createServer);
  const url = await (isModern
    ? listen((request) => note(request) ?? handler.fetch(request))
    : overHttp(createServer(), note));
  const claimCheck = { query: sandbox, scripts: { tools: 'all' } };
  return {
    proxy: await proxyOf({ upstream: { url, ...server } }, { claimCheck, ...options }),
    calls,
    bodies,
  };
}

const run = async (client, code, options?) =>
  textOf(await client.callTool({ name: 'run_script', arguments: { code } }, options));
const person = (answer) => ({
  capabilities: { elicitation: {} },
  handlers: { 'elicitation/create': answer },
});
const http = (url) => new StreamableHTTPClientTransport(new URL(url));
const modern = (options) => ({ ...options, era: 'modern' });

const CLIENTS = [
  ['a version 1 client on stdio', true, (proxy, options) => connectV1(stdioOf(proxy), options)],
  [
    'a version 1 client on HTTP',
    false,
    async (proxy, options) => connectV1(await sessionsOf(proxy.createServer), options),
  ],
  ['a version 2 client on stdio', true, (proxy, options) => connect(stdioOf(proxy), options)],
  [
    'a version 2 client on HTTP',
    false,
    async (proxy, options) => connect(http(await sessionsOf(proxy.createServer)), options),
  ],
  ['a 2026 client on stdio', true, (proxy, options) => connect(stdioOf(proxy), modern(options))],
  [
    'a 2026 client on HTTP',
    false,
    async (proxy, options) =>
      connect(http(await listen(createMcpHandler(proxy.createServer).fetch)), modern(options)),
  ],
];

describe.each(CLIENTS)('%s', (_, singleClient, clientFor) => {
  test('is asked once for each tool in a script, and no call runs twice or after a no', async () => {
    const { proxy, calls } = await proxyFor({ tag: {}, close: {} }, { singleClient });
    const asked = [];
    const client = await clientFor(
      proxy,
      person(({ params }) => ({ action: asked.push(params.message) === 1 ? 'accept' : 'decline' })),
    );
    const code = `await tools.tag({ id: 1 }); await tools.tag({ id: 2 });
      await Promise.all([3, 4].map((id) => tools.close({ id })));`;
    expect(await run(client, code)).toMatch(/tag: 2 succeeded; close: 2 did not run.*the user declined/s);
    expect(asked).toEqual([
      expect.stringMatching(/call tag\? 1 call waits.*\{"id":1\}.*rest of this script/s),
      expect.stringMatching(/call close\? 2 calls wait.*\{"id":3\}/s),
    ]);
    // A yes ends with its script.
    expect(await run(client, 'await tools.tag({ id: 5 })')).toContain('declined');
    expect(calls).toEqual(['tag 1', 'tag 2']);
  });

  test('that cannot be asked learns what would work', async () => {
    const { proxy, calls } = await proxyFor({ tag: {} }, { singleClient });
    expect(await run(await clientFor(proxy, {}), 'await tools.tag({})')).toMatch(
      /Call tag directly.*--script-tool tag/,
    );
    expect(calls).toEqual([]);
  });
});

test('only a tool that reads, in a closed world, and that this connection has called, runs unasked', async () => {
  const tools = {
    list: READS,
    search: { annotations: { readOnlyHint: true, openWorldHint: true } },
    tag: {},
  };
  const { proxy } = await proxyFor(tools, { singleClient: false });
  const url = await sessionsOf(proxy.createServer);
  const [mine, other] = [await clientOf(url), await clientOf(url)];
  const code = `(await Promise.allSettled([tools.list({}), tools.search({}), tools.tag({})])).map((each) => each.value ?? 'no').join()`;
  expect(await run(mine, 'await tools.list({})')).toContain('Call list directly once');
  for (const name in tools) await mine.callTool({ name, arguments: {} });
  expect(await run(mine, code)).toMatch(/^ok,no,no\n/);
  expect(await run(other, code)).toMatch(/^no,no,no\n/);
});

test('the script is not marked read-only, and reaches no tool that is hidden', async () => {
  const { proxy, calls } = await proxyFor(
    { 'repo.search': {}, wipe: {}, drop: {}, 'repo.push': {}, run_script: {} },
    {
      scriptTools: ['*'],
      server: { disabledTools: ['wipe'] },
      scriptFilter: { disabledTools: ['dr*', 'repo_push'] },
    },
  );
  const client = await connect(stdioOf(proxy));
  const scripts = (await client.listTools()).tools.filter(({ name }) => name === 'run_script');
  expect(scripts.map(({ annotations }) => annotations)).toEqual([undefined]);
  for (const name of ['wipe', 'drop', 'repo.push'])
    expect(await run(client, `await tools['${name}']({})`)).toContain(`no tool "${name}"`);
  await run(client, `await tools['repo.search']({}); await tools.upstream__run_script({})`);
  expect(calls).toEqual(['repo.search', 'run_script']);
});

test.each([
  [{ disabledTools: ['upstream__run_script'] }, ['get']],
  [{ includeTools: ['upstream__run_script'] }, ['run_script']],
])('the filter %j knows a renamed tool by the name that the client sees', async (scriptFilter, called) => {
  const { proxy, calls } = await proxyFor({ get: {}, run_script: {} }, { scriptTools: ['*'], scriptFilter });
  await run(await connect(stdioOf(proxy)), 'for (const name of Object.keys(tools)) await tools[name]({})');
  expect(calls).toEqual(called);
});

test('a long list in the first call hides no other argument from the person', async () => {
  const { proxy } = await proxyFor({ write: {} });
  const answer = vi.fn(() => ({ action: 'decline' }));
  const client = await connect(stdioOf(proxy), person(answer));
  await run(client, `await tools.write({ rows: Array(5000).fill(1), mode: 'overwrite' })`);
  expect(answer.mock.calls[0][0].params.message).toMatch(/\{"rows":\[1,1,.*,"mode":"overwrite"\}/);
});

test('a tool that takes no refs takes values from a script, and no ref', async () => {
  const { proxy, calls } = await proxyFor(
    { get: {}, send: {} },
    { scriptTools: ['get', 'send'], noRefs: ['send'] },
  );
  const code = `await tools.send({ id: 1 }); await tools.send({ id: await tools.get({}, { as: 'ref' }) })`;
  const client = await connect(stdioOf(proxy));
  expect(await run(client, code)).toContain('takes no refs');
  expect(calls).toEqual(['send 1', 'get']);

  const inText = `await tools.send({ id: 'See ' + (await tools.get({}, { as: 'ref' })) })`;
  await run(client, inText);
  expect(calls.at(-1)).toMatch(/^send See art_/);
});

test('a direct call does not open a read-only tool that takes no refs to scripts', async () => {
  const { proxy, calls } = await proxyFor(
    { get: { annotations: { readOnlyHint: true } } },
    { noRefs: ['get'] },
  );
  const client = await connect(stdioOf(proxy));
  await client.callTool({ name: 'get', arguments: { id: 1 } });
  expect(await run(client, 'await tools.get({ id: 2 })')).toContain('Call get directly, outside a script.');
  expect(calls).toEqual(['get 1']);
});

test("a person's time is not the script's, and progress goes on meanwhile", async () => {
  const claimCheck = { query: sandbox, scripts: { tools: 'all', timeoutMs: 60_000 } };
  // The proxy asks about the call, and then the server asks a question of its own.
  async function confirm(_, { send }) {
    const params = { message: 'Sure?', requestedSchema: { type: 'object', properties: {} } };
    return text((await send({ method: 'elicitation/create', params }, { timeout: 600_000 })).action);
  }
  const { proxy } = await proxyFor({ tag: { run: confirm } }, { claimCheck });
  const progress = [];
  async function answer() {
    await vi.advanceTimersByTimeAsync(120_000);
    return { action: 'accept' };
  }
  const client = await connect(stdioOf(proxy), person(answer));
  vi.useFakeTimers({
    shouldAdvanceTime: true,
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  });
  const options = {
    timeout: 60_000,
    resetTimeoutOnProgress: true,
    onprogress: (each) => progress.push(each.progress),
  };
  const answered = await run(client, 'await tools.tag({})', options).finally(() => vi.useRealTimers());
  expect(answered).toMatch(/^accept\nCalls: tag: 1 succeeded/);
  expect(progress.slice(0, 3)).toEqual([1, 2, 3]);
});

describe('a client that gives up on a script', () => {
  const CODE = 'for (const id of [1, 2, 3]) await tools.act({ id })';
  async function giveUp(tool, serve, era?) {
    const stop = new AbortController();
    let signalled;
    const hang = ({ id }, { signal }) =>
      id === 2 && !signalled ? new Promise(() => ((signalled = signal), stop.abort())) : undefined;
    const { proxy, calls } = await proxyFor(
      { act: { ...tool, run: hang } },
      { singleClient: false, scriptTools: ['act'] },
    );
    const url = await serve(proxy.createServer);
    const client = await connect(http(url), { era });
    await expect(run(client, CODE, { signal: stop.signal })).rejects.toThrow();
    await vi.waitFor(() => expect(signalled.aborted).toBe(true), { timeout: 20_000 });
    return { client, calls, url };
  }

  test('gets its answer with the next script, and no other connection does', async () => {
    const { client, calls, url } = await giveUp({}, sessionsOf);
    expect(await run(await clientOf(url), '"mine"')).toMatch(/^mine/);
    expect(await run(client, CODE)).toMatch(
      /earlier script was cancelled.*act: 1 succeeded, 1 may or may not/s,
    );
    await run(client, 'await tools.act({ id: 3 })');
    expect(calls).toEqual(['act 1', 'act 2', 'act 3']);
  });

  test('is known by its code where there are no sessions', async () => {
    const { client, calls } = await giveUp({}, (create) => listen(createMcpHandler(create).fetch), 'modern');
    expect(await run(client, '"other"')).toMatch(/^other/);
    expect(await run(client, CODE)).toContain('earlier script was cancelled');
    expect(calls).toEqual(['act 1', 'act 2']);
  });

  test('may send it again if it only read', async () => {
    const { client } = await giveUp(READS, sessionsOf);
    expect(await run(client, CODE)).toContain('act: 3 succeeded');
  });

  test('without saying so, between two rounds, makes no write twice', async () => {
    const { proxy, calls } = await proxyFor({ tag: {}, close: {} }, { scriptTools: ['tag'] });
    const client = await connect(stdioOf(proxy), modern(person(() => Promise.reject(new Error('Closed.')))));
    const code = 'await tools.tag({}); await tools.close({})';
    await expect(run(client, code)).rejects.toThrow();
    expect(await run(client, code)).toMatch(
      /earlier script was cancelled.*tag: 1 succeeded; close: 1 did not run/s,
    );
    expect(calls).toEqual(['tag']);
  });
});

test('a result arrives as one value', async () => {
  const image = { type: 'image', mimeType: 'image/png', data: PNG.toString('base64') };
  const replies = {
    structured: { ...text('One row.'), structuredContent: { rows: [1] } },
    json: text('{"rows":[2]}'),
    wrapped: { ...text('Hi.'), structuredContent: { result: 'Hi.' } },
    number: { ...text('5'), structuredContent: { result: 5 } },
    list: {
      content: [...text('a').content, ...text('b').content],
      structuredContent: { result: ['a', 'b'] },
    },
    image: { content: [image] },
    captioned: { content: [...text('A plot.').content, image] },
    broken: { ...text('The row is locked.'), isError: true },
  };
  const tools = Object.fromEntries(
    Object.entries(replies).map(([name, reply]) => [name, { run: () => reply }]),
  );
  const client = await connect(stdioOf((await proxyFor(tools, { scriptTools: ['*'] })).proxy));
  const code = `const got = { raw: await tools.structured({}, { as: 'raw' }) };
    for (const name of Object.keys(tools)) got[name] = await tools[name]({}).catch((error) => error.message);
    ({ ...got, image: [...got.image] })`;
  const got = JSON.parse((await run(client, code)).split('\nCalls: ')[0]);
  expect(got).toEqual({
    raw: { text: 'One row.', structuredContent: { rows: [1] } },
    structured: { rows: [1] },
    json: { rows: [2] },
    wrapped: 'Hi.',
    number: 5,
    list: ['a', 'b'],
    image: [...PNG],
    captioned: expect.stringMatching(/image\/png.*\nA plot\.$/),
    broken: 'broken failed: The row is locked.',
  });
  expect(await run(client, `${refIn(got.captioned)}.length`)).toMatch(new RegExp(`^${PNG.length}\n`));
});

test.each([false, true])(
  'a long id reaches the next tool exactly, in the type that it wants (2026 server: %s)',
  async (isModern) => {
    const properties = { numbers: { type: 'array', items: { type: 'integer' } }, text: { type: 'string' } };
    const tools = {
      get: { run: () => text(`{"id":${ID}}`) },
      put: { inputSchema: { type: 'object', properties } },
    };
    const { proxy, bodies } = await proxyFor(tools, { scriptTools: ['*'], isModern });
    await run(
      await connect(stdioOf(proxy)),
      'const { id } = await tools.get({}); await tools.put({ numbers: [id], text: id })',
    );
    expect((await Promise.all(bodies)).join()).toContain(`{"numbers":[${ID}],"text":"${ID}"}`);
  },
);

test('a call during which its server stops has an unknown outcome', async () => {
  const claimCheck = { query: sandbox, scripts: { tools: 'all' } };
  const proxy = await proxyOf({ troubled: troubled() }, { claimCheck, scriptTools: ['*'] });
  expect(await run(await connect(stdioOf(proxy)), 'await tools.crash({})')).toContain(
    'crash: 1 may or may not',
  );
});
