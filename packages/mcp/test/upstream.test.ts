import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import {
  createMcpHandler,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BackOff } from '../src/proxy/back-off.js';
import { Upstream } from '../src/proxy/upstream.js';
import { createModern } from './modern-server.js';
import { listen, textOf } from './support.js';

const node = (file, ...args) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, file), ...args],
});

async function started(config, downstream?, timeoutMs = 20_000) {
  const heard = [];
  const onNotification = (notification) => heard.push(notification);
  const upstream = new Upstream('u', config, { timeoutMs, onNotification, onWarning() {} });
  onTestFinished(() => upstream.close());
  await upstream.start(downstream);
  const forward = (method, params) =>
    upstream.forward(method, params, { mcpReq: { signal: new AbortController().signal } });
  const call = async (name) => textOf(await forward('tools/call', { name, arguments: {} }));
  return { upstream, forward, call, heard, methods: () => heard.map(({ method }) => method) };
}

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'af-mcp-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return { path, log: () => readFileSync(join(path, 'log'), 'utf8').trim().split('\n') };
}

/** A server of the legacy era that notes what it is asked. */
function noting(asked, onCall = () => {}) {
  const capabilities = { tools: {}, resources: { subscribe: true } };
  const server = new Server({ name: 'noting', version: '1' }, { capabilities });
  server.setRequestHandler('resources/subscribe', ({ params }) => (asked.push(params.uri), {}));
  server.setRequestHandler('tools/call', async ({ params }) => {
    asked.push(params.name);
    await onCall();
    return { content: [{ type: 'text', text: 'ran' }] };
  });
  return server;
}

describe('a stdio server', () => {
  test('that exits is started once for the next calls, with its subscriptions and log level, and the fatal call is not repeated', async () => {
    const { path, log } = folder();
    const { call, forward, methods } = await started(node('raw-server.js', path));
    for (const uri of ['x://a', 'x://b']) await forward('resources/subscribe', { uri });
    await forward('resources/unsubscribe', { uri: 'x://b' });
    await forward('logging/setLevel', { level: 'error' });
    await expect(call('crash')).rejects.toThrow('"u" has stopped. The call may have run');
    expect(await Promise.all([call('settings'), call('settings')])).toEqual(['x://a,error', 'x://a,error']);
    expect(log()).toEqual(['start', 'crash', 'start']);
    expect(methods()).toContain('notifications/tools/list_changed');
  });

  test('that keeps dying is left alone for a while, and works again once it is fixed', async () => {
    const { path, log } = folder();
    const { call } = await started(node('raw-server.js', path));
    writeFileSync(join(path, 'broken'), '');
    await expect(call('crash')).rejects.toThrow();
    for (let i = 0; i < 4; i++)
      await expect(call('settings')).rejects.toThrow(/could not start.*Try again in \d s/);
    const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => now.mockRestore());
    for (let i = 0; i < 20; i++) await expect(call('settings')).rejects.toThrow('Nothing was sent');
    expect(log().filter((line) => line === 'start')).toHaveLength(5);
    rmSync(join(path, 'broken'));
    now.mockReturnValue(performance.now() + 2000);
    expect(await call('settings')).toBe('');
  });

  test.skipIf(process.platform === 'win32').each(['crashes', 'is closed'])(
    'that %s leaves no orphan',
    async (end) => {
      const { call, upstream } = await started(node('raw-server.js'));
      const pid = Number(await call('helper'));
      await (end === 'crashes' ? expect(call('crash')).rejects.toThrow('has stopped') : upstream.close());
      await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
    },
  );

  test('that outlives its input is killed, with a process that has left its group', async () => {
    const { upstream, call } = await started(node('raw-server.js'));
    const pid = Number(await call('daemon'));
    await upstream.close();
    await expect.poll(() => isRunning(pid)).toBe(false);
  });

  test('that outlives its input is killed also where there is no ps', async () => {
    const { upstream, call } = await started(node('troubled-server.js', 'stubborn'));
    const pid = Number(await call('pid'));
    vi.stubEnv('PATH', folder().path);
    onTestFinished(() => vi.unstubAllEnvs());
    await upstream.close();
    expect(isRunning(pid)).toBe(false);
  });

  test('may wait for a person for longer than the timeout', async () => {
    const onRequest = () => delay(1500, { roots: [] });
    const { upstream } = await started(node('raw-server.js'), { capabilities: { roots: {} }, onRequest });
    expect(textOf(await upstream.request('tools/call', { name: 'ask' }, { timeout: 1000 }))).toBe(
      '{"roots":[]}',
    );
  });
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container nothing may reap a dead orphan.
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
}

test('the wait doubles up to 30 s, and is forgotten after 30 s of work', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const backOff = new BackOff();
  const waitAfter = (workedMs) => {
    backOff.worked();
    vi.advanceTimersByTime(workedMs);
    backOff.failed();
    return backOff.remainingMs;
  };
  expect([...Array(10).fill(1), 30_000].map(waitAfter)).toEqual([
    0, 250, 500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000, 0,
  ]);
});

describe('an HTTP server', () => {
  test.each([404, 400])(
    'that forgets its session (%i) gets each refused call once, and its subscription',
    async (status) => {
      const asked = [];
      let transport;
      const url = await listen(async (request) => {
        const session = request.headers.get('mcp-session-id');
        if (session && session !== transport?.sessionId) return new Response('No such session', { status });
        if (!session) {
          transport = new WebStandardStreamableHTTPServerTransport({
            sessionIdGenerator: () => crypto.randomUUID(),
          });
          await noting(asked).connect(transport);
        }
        return transport.handleRequest(request);
      });
      const { call, forward, methods } = await started({ url });
      await forward('resources/subscribe', { uri: 'x://a' });
      transport = undefined;
      expect(await Promise.all([call('a'), call('b')])).toEqual(['ran', 'ran']);
      expect(asked.toSorted()).toEqual(['a', 'b', 'x://a', 'x://a']);
      expect(methods()).toContain('notifications/tools/list_changed');
    },
  );

  test('that breaks off in a call fails it, and the call is not repeated', async () => {
    const asked = [];
    const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => 'session' });
    await noting(asked, () => delay(50).then(() => transport.close())).connect(transport);
    const { call } = await started({ url: await listen((request) => transport.handleRequest(request)) });
    await expect(call('a')).rejects.toThrow('The call may have run');
    expect(asked).toEqual(['a']);
  });

  // `readMcpConfig` gives an entry without a type the default one.
  test.each([undefined, 'http'])(
    'that speaks only SSE works as type %s, and is reconnected when its stream ends',
    async (type) => {
      let transport;
      const http = createServer((request, response) => {
        if (request.method === 'GET')
          void noting([]).connect((transport = new SSEServerTransport('/messages', response)));
        else if (request.url.startsWith('/messages')) void transport.handlePostMessage(request, response);
        else response.writeHead(405).end();
      });
      await once(http.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void http.close().closeAllConnections());
      const { call, upstream } = await started({ type, url: `http://127.0.0.1:${http.address().port}/sse` });
      expect(await call('a')).toBe('ran');
      await transport.close();
      await expect.poll(() => upstream.problem).toBe('has stopped');
      expect(await call('a')).toBe('ran');
    },
  );
});

describe.each(['stdio', 'HTTP'])('a server of the modern era over %s', (transport) => {
  async function modern(downstream?) {
    if (transport === 'stdio') {
      const parts = await started(node('modern-server.js', 'stdio'), downstream);
      return { ...parts, change: () => parts.call('change') };
    }
    const { fetch, notify } = createMcpHandler(createModern, { legacy: 'reject' });
    const change = () => [notify.toolsChanged(), notify.resourceUpdated('x://a')];
    return { ...(await started({ url: await listen(fetch) }, downstream)), change };
  }

  test('lists its tools though one is odd, and gets its question answered', async () => {
    const answer = { action: 'accept', content: { name: 'A' } };
    const onRequest = vi.fn(async () => answer);
    const { upstream, call } = await modern({ capabilities: { elicitation: { form: {} } }, onRequest });
    expect((await upstream.request('tools/list')).tools).toHaveLength(4);
    expect(JSON.parse(await call('ask'))).toEqual(answer);
    expect(onRequest.mock.calls).toMatchObject([[{ method: 'elicitation/create' }, {}]]);
  });

  test('forwards changes and logs as notifications of the older protocol', async () => {
    const { forward, call, change, heard } = await modern();
    await forward('resources/subscribe', { uri: 'x://a' });
    await forward('logging/setLevel', { level: 'info' });
    await call('log');
    await change();
    await expect
      .poll(() => heard.map(({ method, params }) => [method, params]))
      .toEqual([
        ['notifications/message', { level: 'error', data: 'Logged.' }],
        ['notifications/tools/list_changed', {}],
        ['notifications/resources/updated', { uri: 'x://a' }],
      ]);
  });
});

test('a modern HTTP server that restarts is listened to again', async () => {
  let handler = createMcpHandler(createModern);
  const { forward, methods } = await started({ url: await listen((request) => handler.fetch(request)) });
  await forward('resources/subscribe', { uri: 'x://a' });
  const old = handler;
  handler = createMcpHandler(createModern);
  await old.close();
  await expect.poll(methods).toContain('notifications/tools/list_changed');
  handler.notify.resourceUpdated('x://a');
  await expect.poll(methods).toContain('notifications/resources/updated');
});

test('an SSE server that opens its stream and says nothing does not start for ever', async () => {
  const silent = () =>
    new Response(new ReadableStream(), { headers: { 'content-type': 'text/event-stream' } });
  const { upstream } = await started({ type: 'sse', url: await listen(silent) }, undefined, 200);
  expect(upstream.problem).toBe('could not start (no answer in time)');
});
