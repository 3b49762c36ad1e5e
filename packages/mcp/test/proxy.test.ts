import { once } from 'node:events';
import { createServer } from 'node:http';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClaimCheck } from '@af/agent';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { mcpProxy } from '@af/mcp';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { createServer as createEverything } from '@modelcontextprotocol/server-everything/dist/server/index.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  asGeminiReads,
  BARE_JSON,
  clientOf,
  everything,
  filesystem,
  listen,
  overHttp,
  scope,
  textOf,
  troubled,
} from './support.js';

async function proxied(servers, { version, claimCheck, store = inMemoryArtifacts(), ...options } = {}) {
  const proxy = await mcpProxy({
    servers,
    scope,
    claimCheck: createClaimCheck({ store, ...claimCheck }),
    ...options,
  });
  onTestFinished(proxy.close);
  const client = await clientOf(await overHttp(proxy.createServer()), version);
  const { tools } = await client.listTools();
  const call = (name, args = {}) => client.callTool({ name, arguments: args });
  const put = async (data) => (await store.put(scope, { kind: 'k', mediaType: 'text/plain', data })).meta.ref;
  return { proxy, tools, store, client, call, put, names: tools.map(({ name }) => name) };
}

function folder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'af-mcp-')));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

describe.each([1, 2])('a version %i client over HTTP', (version) => {
  test('copies a 6 MB file between two servers that have the same tools, by ticket', async () => {
    const [a, b] = [folder(), folder()];
    const text = `\ufeff${'a "line" with 🎉\r\n'.repeat(300_000)}`;
    writeFileSync(join(a, 'in.txt'), text);
    const { call, store } = await proxied({ a: filesystem(a), 'my b': filesystem(b) }, { version });

    const result = await call('a__read_text_file', { path: join(a, 'in.txt') });
    expect(JSON.stringify(result).length).toBeLessThan(1000);
    const { ref, reason } = JSON.parse(textOf(result));
    expect(reason).toContain('a tool that takes refs');
    expect((await store.list(scope)).artifacts).toMatchObject([{ ref, bytes: Buffer.byteLength(text) }]);
    await call('my_b__write_file', { path: join(b, 'out.txt'), content: ref });
    expect(readFileSync(join(b, 'out.txt')).equals(Buffer.from(text))).toBe(true);
  });

  test('gets small results, images, prompts and resources of an HTTP upstream as they are', async () => {
    const headers = new Set();
    const noteHeader = (request) => void headers.add(request.headers.get('authorization'));
    const url = await overHttp(createEverything().server, noteHeader);
    const { client } = await proxied({ all: { url, headers: { Authorization: 'Bearer t' } } }, { version });
    const direct = await clientOf(await overHttp(createEverything().server), version);
    for (const ask of [
      (c) => c.callTool({ name: 'get-sum', arguments: { a: 1, b: 2 } }),
      (c) => c.callTool({ name: 'get-sum', arguments: { a: 'one' } }),
      async (c) => {
        const { content } = await c.callTool({ name: 'get-tiny-image', arguments: {} });
        return content.filter(({ text }) => !text?.startsWith('[ref: '));
      },
      (c) => c.callTool({ name: 'get-structured-content', arguments: { location: 'Chicago' } }),
      (c) => c.callTool({ name: 'get-resource-links', arguments: { count: 2 } }),
      (c) => c.listPrompts(),
      (c) => c.getPrompt({ name: 'args-prompt', arguments: { city: 'Oslo' } }),
      (c) =>
        c.complete({
          ref: { type: 'ref/prompt', name: 'completable-prompt' },
          argument: { name: 'department', value: 'E' },
        }),
      (c) => c.listResources(),
      async (c) => c.readResource({ uri: (await direct.listResources()).resources[0].uri }),
      async (c) => (await c.readResource({ uri: 'demo://resource/dynamic/text/1' })).contents[0].uri,
    ]) {
      expect(await ask(client)).toEqual(await ask(direct));
    }
    expect([...headers]).toEqual(['Bearer t']);
  });
});

test('a stateless handler serves a client of the newest protocol', async () => {
  const { proxy, put } = await proxied({ t: troubled() });
  const url = await listen(createMcpHandler(proxy.createServer).fetch);
  const client = await clientOf(url, 2, { versionNegotiation: { mode: 'auto' } });
  expect(client.getProtocolEra()).toBe('modern');
  expect(textOf(await client.callTool({ name: 'echo', arguments: { a: await put('x') } }))).toBe('{"a":"x"}');
});

test('a stale, binary or oversized ref is refused, the file is untouched and the connection lives', async () => {
  const path = join(folder(), 'kept.txt');
  writeFileSync(path, 'kept');
  const { call, put } = await proxied({ files: filesystem(join(path, '..')) });
  for (const [content, cause] of [
    [`art_${'a'.repeat(22)}`, 'is unknown or has expired'],
    [await put(Uint8Array.of(255)), 'not valid text'],
    [await put('\n'.repeat(6e6)), '"files" takes 10354688 bytes'],
  ]) {
    const result = await call('write_file', { path, content });
    expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(cause)]);
    expect(textOf(await call('read_text_file', { path }))).toBe('kept');
  }
});

test('a ref is replaced at any depth, and in a placeholder', async () => {
  const { call, put } = await proxied({ t: troubled() });
  const [ref, json] = [await put('x'), await put({ a: 1 })];
  const echoed = textOf(await call('echo', { edits: [{ text: ref }, json], note: `see {{${ref}}}` }));
  expect(JSON.parse(echoed)).toEqual({ edits: [{ text: 'x' }, '{"a":1}'], note: 'see x' });
});

test('paging fetches the payload once, and events count the calls', async () => {
  const indexes = [];
  const onEvent = ({ type, payload }) => type.endsWith('tool_end') && indexes.push(payload.index);
  const { call, put, store } = await proxied({ t: troubled() }, { onEvent });
  const get = vi.spyOn(store, 'get');
  const ref = await put('line\n'.repeat(9000));
  for (const line of [1, 4000, 9000])
    expect(textOf(await call('read_artifact', { ref, line }))).toMatch(/^line\n/);
  expect(get).toHaveBeenCalledOnce();
  expect(indexes).toEqual([0, 1, 2]);
});

test('an image is followed by its ref and can be read again, and a small blob gets a ticket', async () => {
  const { call } = await proxied({ t: troubled() }, { claimCheck: { images: true } });
  const image = { type: 'image', mimeType: 'image/png', data: 'iVBORw0KGgoAAAANSUhEUg==' };
  const blob = { type: 'resource', resource: { uri: 'x://a', mimeType: 'text/csv', blob: btoa('a,b\n1,2') } };
  const content = [image, { type: 'text', text: 'Done.' }, blob];
  const reply = await call('reply', { content, structuredContent: { content } });
  const [shown, footer, text, ticket] = reply.content;
  expect([shown, text, reply.structuredContent]).toEqual([image, content[1], undefined]);
  expect(JSON.parse(ticket.text)).toMatchObject({ placed: true, preview: expect.stringContaining('a,b') });
  const ref = /^\[ref: (\w+)\]$/.exec(footer.text)[1];
  expect((await call('read_artifact', { ref })).content[1]).toEqual(image);
  expect(JSON.parse(textOf(await call('echo', { png: `${ref}#base64` })))).toEqual({ png: image.data });
});

test('a link and an image stay beside the ticket, and the artifact can be read as a resource', async () => {
  const { call, client } = await proxied({ t: troubled() });
  const others = [
    { type: 'image', mimeType: 'image/png', data: 'AAAA' },
    { type: 'audio', mimeType: 'audio/wav', data: 'AAAA' },
    { type: 'resource_link', name: 'Report', uri: 'file:///report.pdf' },
  ];
  const text = 'line\n'.repeat(5000);
  const { content } = await call('reply', { content: [{ type: 'text', text }, ...others] });
  expect(content.filter(({ type }) => type !== 'text')).toEqual(others);
  const uri = `artifact://${JSON.parse(content[0].text).ref}`;
  expect((await client.readResource({ uri })).contents).toMatchObject([{ text }]);
  await expect(client.readResource({ uri: `artifact://art_${'a'.repeat(22)}` })).rejects.toThrow('not found');
});

test('whatever makes a result large, the client gets little and the store has it', async () => {
  const { call, store } = await proxied({ t: troubled() });
  const long = 'x'.repeat(50_000);
  const summary = { type: 'text', text: 'Done.' };
  const links = Array.from({ length: 999 }, (_, i) => ({
    type: 'resource_link',
    name: `n${i}`,
    uri: `x://${i}`,
  }));
  for (const [result, stored] of [
    [
      { content: [summary], structuredContent: { long } },
      JSON.stringify({ text: 'Done.', structuredContent: { long } }),
    ],
    [{ content: [], structuredContent: { long } }, JSON.stringify({ long })],
    [{ content: [summary, { type: 'resource', resource: { uri: 'x://a', text: long } }] }, long],
    [
      { content: [{ type: 'resource', resource: { uri: 'x://a', blob: btoa(long) } }] },
      new TextEncoder().encode(long),
    ],
    [
      {
        content: [summary, { type: 'text', text: JSON.stringify({ long }) }],
        structuredContent: { result: ['Done.', { long }] },
      },
      JSON.stringify(['Done.', { long }]),
    ],
    [{ content: links }, expect.stringContaining('[link n998: x://998]')],
  ]) {
    const shown = JSON.stringify(await call('reply', result));
    expect(shown.length).toBeLessThan(1100);
    expect((await store.get(scope, /art_\w+/.exec(shown)[0])).data).toEqual(stored);
  }
  expect(JSON.parse(textOf(await call('image', { bytes: 9e6 })))).toMatchObject({ placed: true, bytes: 9e6 });
});

test('huge errors and reads are bounded', async () => {
  const { call, put, client } = await proxied({ t: troubled() });
  const clipped = expect.stringMatching(
    /start x{1,1000}\n\[… clipped.*\]\nx{1,1000} end\n\[whole error: art_\w+\]$/,
  );
  expect(await call('fail')).toEqual({ isError: true, content: [{ type: 'text', text: clipped }] });
  await expect(call('reject')).rejects.toMatchObject({ code: -32050, message: clipped });
  const ref = await put('x'.repeat(11e6));
  for (const args of [{}, { search: 'x' }, { search: 'x'.repeat(1e6) }, { path: 'x'.repeat(1e6) }]) {
    expect(textOf(await call('read_artifact', { ref, ...args })).length).toBeLessThanOrEqual(8000);
  }
  await expect(client.readResource({ uri: `artifact://${ref}` })).rejects.toThrow('Read it in parts');
});

test('progress, cancellation and list changes pass through', async () => {
  const ended = [];
  const onEvent = ({ type, payload }) => type.endsWith('tool_end') && ended.push(payload);
  const { client, call } = await proxied({ all: everything, t: troubled() }, { onEvent });
  const onprogress = vi.fn();
  await client.callTool(
    { name: 'trigger-long-running-operation', arguments: { duration: 0.6, steps: 3 } },
    { onprogress },
  );
  expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 3 });

  await expect(client.callTool({ name: 'hang' }, { signal: AbortSignal.timeout(500) })).rejects.toThrow();
  await expect.poll(async () => textOf(await call('cancelled'))).toBe('1');
  expect(ended.filter(({ toolName }) => toolName === 'hang')).toMatchObject([{ error: true }]);

  const changed = vi.fn();
  client.setNotificationHandler('notifications/tools/list_changed', changed);
  await call('grow');
  await expect.poll(() => changed).toHaveBeenCalled();
  expect(textOf(await call('grown'))).toMatch(/^\d+$/);
});

test('an upstream that crashes, hangs or cannot start is named, and the others go on', async () => {
  const onWarning = vi.fn();
  const servers = {
    a: troubled(),
    b: troubled(),
    gone: { command: 'no-such-command' },
    mute: troubled('mute'),
  };
  const { call, client } = await proxied(servers, { onWarning, timeoutMs: 4000 });
  expect(client.getInstructions()).toMatch(
    /"gone" could not start \(.*ENOENT.*"mute" could not start \(no answer/s,
  );
  expect(textOf(await call('b__hang'))).toBe('The MCP server "b" failed (no answer in time).');
  expect(textOf(await call('a__crash'))).toContain('The MCP server "a" has stopped.');
  await client.listTools();
  expect(textOf(await call('a__echo'))).toBe('{}');
  expect(textOf(await call('b__echo'))).toBe('{}');
  expect(onWarning).toHaveBeenCalledTimes(3);
});

test('a cwd that does not exist is named, and the command is not blamed', async () => {
  const servers = { lost: { ...troubled(), cwd: join(folder(), 'gone') } };
  await expect(proxied(servers)).rejects.toThrow(/could not start \(its cwd, .*gone, does not exist\)/);
});

test('a proxy whose every upstream fails does not start', async () => {
  await expect(proxied({ gone: { command: 'no-such-command' } })).rejects.toThrow('"gone" could not start');
});

test('a tool whose name is reserved or too long is reachable under another', async () => {
  const { names, call } = await proxied({ t: troubled() });
  const renamed = names.filter((name) => name.startsWith('t__'));
  expect(renamed.map(({ length }) => length)).toEqual([64, 't__read_artifact'.length]);
  for (const name of renamed) expect(textOf(await call(name))).toBe('reached');
});

test('an upstream on the older SSE transport works, and so does a subscription to its resource', async () => {
  const { server } = createEverything();
  let transport;
  const http = createServer((request, response) =>
    request.method === 'GET'
      ? server.connect((transport = new SSEServerTransport('/messages', response)))
      : transport.handlePostMessage(request, response),
  );
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void http.close().closeAllConnections());
  const { client, call } = await proxied({
    old: { type: 'sse', url: `http://127.0.0.1:${http.address().port}` },
  });
  expect(textOf(await call('echo', { message: 'Hi.' }))).toBe('Echo: Hi.');

  const updated = vi.fn();
  client.setNotificationHandler('notifications/resources/updated', ({ params }) => updated(params));
  const uri = 'demo://resource/dynamic/text/1';
  await client.subscribeResource({ uri });
  await server.server.sendResourceUpdated({ uri });
  await expect.poll(() => updated).toHaveBeenCalledWith({ uri });
});

test("a live ref with a typo in it is refused, and another system's id is not", async () => {
  const { call, put } = await proxied({ t: troubled() });
  const ref = await put('x');
  for (const content of [`${ref}\n`, `artifact://${ref}`, `"${ref}"`, ref.slice(0, -1)]) {
    expect(textOf(await call('echo', { content }))).toMatch(/did not run: .*(is nearly|typo)/);
  }
  const foreign = { id: `art_${'7'.repeat(24)}` };
  expect(JSON.parse(textOf(await call('echo', foreign)))).toEqual(foreign);
});

test('one proxy without built-in tools gives tickets that another, without servers, reads', async () => {
  const { call, client, names, store } = await proxied({ t: troubled() }, { builtIns: false });
  const reader = await proxied({}, { store });
  const text = 'line\n'.repeat(5000);
  const { ref } = JSON.parse(textOf(await call('reply', { content: [{ type: 'text', text }] })));
  expect(reader.names).toEqual(['read_artifact']);
  expect(textOf(await reader.call('read_artifact', { ref }))).toMatch(/^line\n/);
  expect(names).not.toContain('t__read_artifact');
  expect(textOf(await call('read_artifact'))).toBe('reached');
  expect((await client.listResources()).resources).toEqual([]);
  expect(textOf(await call('echo', { a: await reader.put('x') }))).toBe('{"a":"x"}');
});

test.each([
  [{ includeTools: ['echo', 'rep*', 'fail'], disabledTools: ['f*'] }, ['echo', 'reply']],
  [{ includeTools: [] }, []],
])('with %j, no other tool is offered or run', async (filter, offered) => {
  const { names, call } = await proxied({ t: { ...troubled(), ...filter } });
  expect(names.sort()).toEqual([...offered, 'read_artifact'].sort());
  for (const name of ['fail', 'cancelled', 't__cancelled', 'unlisted'])
    expect(textOf(await call(name))).toContain('There is no tool');
});

test('no answer is one that Gemini CLI fails, and each comes first in its text', async () => {
  const { call, put } = await proxied({ t: troubled() });
  for (const text of BARE_JSON) {
    const block = { type: 'text', text };
    const read = await call('read_artifact', { ref: await put(text) });
    for (const result of [read, await call('reply', { content: [block] })]) {
      expect(result.content).toEqual([block]);
      expect([text, JSON.parse(text)]).toContainEqual(asGeminiReads(result).result);
    }
    for (const sent of [{ content: [block, block] }, { content: [block], isError: true }]) {
      const result = await call('reply', sent);
      expect([asGeminiReads(result), result.content[0].text]).toEqual([undefined, `${text}\n(JSON)`]);
    }
  }
  const content = [{ type: 'text', text: '[12345678901234567890, 3.10]' }];
  expect((await call('reply', { content })).structuredContent).toEqual({ result: content[0].text });
});

test('no listing and no refusal shows a ref that the chat did not name', async () => {
  const { call, client, put, tools } = await proxied({ t: troubled() });
  const ref = await put('of another chat');
  const unknown = `art_${'a'.repeat(22)}`;
  const seen = [
    tools,
    await call('read_artifact'),
    await call('read_artifact', { ref: unknown }),
    await call('read_artifact', { ref: ref.slice(0, -1) }),
    await call('echo', { a: unknown }),
    await call('echo', { a: ref.slice(0, -1) }),
    await client.listResources(),
  ];
  expect(JSON.stringify(seen)).not.toContain(ref);
});

test('a tool in noRefs is not offered as taking refs and gets none, by either of its names', async () => {
  const onWarning = vi.fn();
  const root = folder();
  const path = join(root, 'out.txt');
  const { call, client, put, tools } = await proxied(
    { a: filesystem(root), b: filesystem(root) },
    { noRefs: ['write_file', 'a__edit_file', 'wrte_file'], onWarning },
  );
  const offered = Object.fromEntries(tools.map((tool) => [tool.name, tool]));
  expect(offered.a__edit_file.inputSchema.properties).not.toHaveProperty('edits_ref');
  expect(offered.b__edit_file.inputSchema.properties).toHaveProperty('edits_ref');
  expect(offered.read_artifact.description).toMatch(/b__edit_file.*No other tool does/);
  expect(offered.read_artifact.description).not.toMatch(/write_file|a__edit_file/);

  const ref = await put('hidden');
  await call('a__write_file', { path, content: 'kept' });
  for (const content of [ref, `{{${ref}}}`, `see ${ref}`])
    expect((await call('b__write_file', { path, content })).isError).toBe(true);
  expect(readFileSync(path, 'utf8')).toBe('kept');
  await client.listTools();
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('"wrte_file"')]]);
});

test('a store in place of a claim check is refused, with the upgrade step', async () => {
  await expect(mcpProxy({ servers: {}, scope, store: inMemoryArtifacts() })).rejects.toThrow(
    'createClaimCheck({ store',
  );
});
