import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { createClaimCheck } from '@af/agent';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { mcpProxy } from '@af/mcp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readJson, writeJson } from '../src/long-integers.js';
import { lineReader } from '../src/transports/lines.js';
import { StreamsTransport } from '../src/transports/streams.js';
import { clientOf, listen, overHttp, scope, textOf } from './support.js';

const ID = '1234567890123456789';
const raw = { command: process.execPath, args: [join(import.meta.dirname, 'raw-server.js')] };

/** A client that writes and reads text, since the SDK's would round. */
async function overStdio(options = {}) {
  const store = inMemoryArtifacts();
  const proxy = await mcpProxy({
    servers: { raw },
    claimCheck: createClaimCheck({ store }),
    scope,
    ...options,
  });
  onTestFinished(proxy.close);
  const [input, output] = [new PassThrough(), new PassThrough()];
  proxy.serveStdio(input, output);
  const reader = createInterface({ input: output });
  const waiting = new Map();
  reader.on('line', (line) => waiting.get(JSON.parse(line).id)?.(line));
  const ask = (method, params) =>
    new Promise((resolve) => {
      waiting.set(waiting.size + 1, resolve);
      input.write(`{"jsonrpc":"2.0","id":${waiting.size},"method":"${method}","params":${params}}\n`);
    });
  const clientInfo = { name: 'test', version: '1' };
  await ask('initialize', JSON.stringify({ protocolVersion: '2025-11-25', capabilities: {}, clientInfo }));
  input.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
  const call = (name, args) => ask('tools/call', `{"name":"${name}","arguments":${args}}`);
  const reply = (json) => call('reply', JSON.stringify({ json }));
  const stored = async (line) => (await store.get(scope, /art_\w+/.exec(line)[0])).data;
  return { proxy, store, output, reader, call, reply, stored };
}

test('a 19-digit argument keeps its digits, also beside a ref', async () => {
  const { call, store } = await overStdio();
  const { ref } = (await store.put(scope, { kind: 'k', mediaType: 'text/plain', data: 'x' })).meta;
  const args = (text) => `{"id":${ID},"in":[{"id":-${ID},"text":"${text}"}],"asText":"${ID}"}`;
  expect(textOf(JSON.parse(await call('line', args(ref))).result)).toContain(args('x'));
});

test.each(['stdio', 'JSON', 'a stream', 'SSE'])(
  'a 19-digit number in a result over %s keeps its digits, inline and placed',
  async (kind) => {
    const { reply, stored } = await overStdio({
      servers: { raw: kind === 'stdio' ? raw : await rawOverHttp(kind) },
    });
    const result = (text, data) =>
      `{"content":[{"type":"text","text":${JSON.stringify(text)}}],"structuredContent":${data},"_meta":{"n":${ID}}}`;
    const small = `{"id":${ID}}`;
    const line = await reply(result(small, small));
    for (const part of [JSON.stringify(small), `"structuredContent":${small}`, `"n":${ID}`])
      expect(line).toContain(part);

    const large = `{"id":${ID},"long":"${'x'.repeat(50_000)}"}`;
    expect(await stored(await reply(result(large, large)))).toBe(large);
    expect(await stored(await reply(result('Done.', large)))).toBe(
      `{"text":"Done.","structuredContent":${large}}`,
    );
  },
);

/** A server over HTTP that writes its own text, as `raw` does. Its events have several lines, and come in two chunks. */
async function rawOverHttp(kind) {
  const encoder = new TextEncoder();
  let stream;
  const open = () =>
    new Response(new ReadableStream({ start: (controller) => void (stream = controller) }), {
      headers: { 'content-type': 'text/event-stream' },
    });
  const emit = (text) =>
    [text.slice(0, -40), text.slice(-40)].forEach((part) => stream.enqueue(encoder.encode(part)));
  const url = await listen(async (request) => {
    if (request.method !== 'POST') {
      if (kind !== 'SSE') return new Response(null, { status: 405 });
      const response = open();
      emit('event: endpoint\ndata: /messages\n\n');
      return response;
    }
    const { id, method, params } = await request.json();
    if (id === undefined) return new Response(null, { status: 202 });
    const known = {
      initialize: {
        protocolVersion: '2025-11-25',
        serverInfo: { name: 'raw', version: '1' },
        capabilities: { tools: {} },
      },
      'tools/list': { tools: [{ name: 'reply', inputSchema: { type: 'object' } }] },
    }[method];
    if (!known && method !== 'tools/call') return new Response(null, { status: 400 });
    const json = `{"jsonrpc":"2.0","id":${id},\n"result":${known ? JSON.stringify(known) : params.arguments.json}}`;
    if (kind === 'JSON') return new Response(json, { headers: { 'content-type': 'application/json' } });
    const response = kind === 'SSE' ? new Response(null, { status: 202 }) : open();
    emit(`${json.replace(/^/gm, 'data: ')}\n\n`);
    return response;
  });
  return { url, type: kind === 'SSE' ? 'sse' : 'http' };
}

test('a client over HTTP gets the nearest number, and a number that the SDK checks stays a number', async () => {
  const proxy = await mcpProxy({
    servers: { raw },
    claimCheck: createClaimCheck({ store: inMemoryArtifacts() }),
    scope,
  });
  onTestFinished(proxy.close);
  const client = await clientOf(await overHttp(proxy.createServer()));
  const json = `{"content":[{"type":"resource_link","name":"a","uri":"x://a","size":${ID}}],"structuredContent":{"id":${ID}}}`;
  expect(await client.callTool({ name: 'reply', arguments: { json } })).toEqual(JSON.parse(json));
});

test.each([ID, `[9007199254740991,9007199254740993,"${ID}",0.5]`, `{"__proto__":{"a":${ID}},"b":1e400}`])(
  '%s is written as it was read',
  (json) => expect(writeJson(readJson(json))).toBe(json),
);

test('of a key given twice the last counts, as with JSON.parse', () => {
  expect(writeJson(readJson(`{"a":1,"a":${ID}}`))).toBe(`{"a":${ID}}`);
});

test('messages are read whole, wherever the chunks are cut', () => {
  const message = { jsonrpc: '2.0', method: 'é🎉' };
  const bytes = Buffer.from(`${JSON.stringify(message)}\r\n\nnoise\n${JSON.stringify(message)}\n`);
  for (let size = 1; size <= bytes.length; size++) {
    const got = [];
    const read = lineReader({ onmessage: (each) => got.push(each) });
    for (let at = 0; at < bytes.length; at += size) read(bytes.subarray(at, at + size));
    expect(got).toEqual([message, message]);
  }
});

test('a client that sends a message of over 512 MiB is cut off, with a warning that says so', async () => {
  const [input, onWarning, onclose] = [new PassThrough(), vi.fn(), vi.fn()];
  await Object.assign(new StreamsTransport(input, new PassThrough(), onWarning), { onclose }).start();
  const mebibyte = Buffer.alloc(2 ** 20, 'x');
  for (let sent = 0; sent < 511; sent++) input.emit('data', mebibyte);
  expect(onclose).not.toHaveBeenCalled();
  input.emit('data', mebibyte);
  expect(onclose).toHaveBeenCalled();
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/client sent a message of over 512 MiB/)]]);
});

test('little waits for a client that stops reading a flood of logs, and its call is answered', async () => {
  const onWarning = vi.fn();
  const ended = vi.fn();
  const onEvent = ({ type }) => type.endsWith('tool_end') && ended();
  const { call, reader, output } = await overStdio({ onWarning, onEvent });
  reader.pause();
  const answer = call('flood', '{"count":3000}');
  await expect.poll(() => ended, { timeout: 20_000 }).toHaveBeenCalled();
  expect(output.writableLength).toBeLessThan(4.1 * 2 ** 20);
  reader.resume();
  expect(await answer).toContain('done');
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('dropped')]]);
});
