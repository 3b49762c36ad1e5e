import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test, vi } from 'vitest';
import { authenticate, eventsIn, LIVE, served } from './support.js';

const sessionId = 's';
const RETRY = { sessionId, retry: true };
const NOTHING = { status: 409, code: 'ERR_NOTHING_TO_RETRY' };
const turnsOf = async ({ invoke }) => (await invoke({ op: 'session-transcript', sessionId })).turns;

const WAYS = [
  ['plain', ({ invoke }, body) => invoke(body)],
  ['streamed', async ({ post }, body) => eventsIn(await (await post(body, LIVE)).text()).at(-1)[1]],
];

test.each(WAYS)('a %s reply and the transcript say why an answer is incomplete', async (_, replyTo) => {
  const reasons = ['length', 'content-filter', undefined];
  const replies = reasons.map((stopReason) => ({ content: 'Half', stopReason }));
  const server = await served({ provider: mock({ replies }) });
  for (const reason of reasons)
    expect((await replyTo(server, { sessionId, input: 'Hi.' })).stopReason).toBe(reason);
  expect((await turnsOf(server)).map(({ stopReason }) => stopReason)).toEqual(reasons);
});

test.each(WAYS)('a %s retry goes on with the upload and the finished calls', async (_, replyTo) => {
  const respond = vi
    .fn()
    .mockReturnValueOnce({ toolCalls: [{ name: 'store', args: { content: 'a' } }] })
    .mockRejectedValueOnce(new Error('The vendor is down.'))
    .mockReturnValue('Done.');
  const server = await served({ provider: mock({ respond }) });
  const form = new FormData();
  form.set('input', 'Look.');
  form.set('sessionId', sessionId);
  form.set('files', new File(['a,b'], 'sales.csv'));
  expect(await server.invoke(form)).toMatchObject({ status: 500 });
  const [failed] = await turnsOf(server);
  expect(failed).toMatchObject({
    unfinished: 'failed',
    messages: [{ attachments: [{ name: 'sales.csv' }] }, { role: 'assistant' }, { role: 'tool' }],
  });

  expect(await replyTo(server, RETRY)).toMatchObject({ sessionId, output: 'Done.' });
  expect(respond.mock.calls[2][0].messages).toEqual(respond.mock.calls[1][0].messages);
  expect((await turnsOf(server)).map(({ unfinished, messages }) => [unfinished, messages.length])).toEqual([
    [undefined, 4],
  ]);
});

test.each([{}, LIVE])(
  'a new, an answered and a paused session have nothing to retry: %j',
  async (headers) => {
    const { invoke, onError } = await served();
    expect(await invoke(RETRY, headers)).toMatchObject(NOTHING);
    for (const input of ['store this', 'pay']) {
      await invoke({ sessionId, input });
      expect(await invoke(RETRY, headers)).toMatchObject(NOTHING);
    }
    expect(onError).not.toHaveBeenCalled();
  },
);

test('a turn cannot be retried while it runs, and can once it is stopped', async () => {
  const server = await served();
  const client = new AbortController();
  await server.post({ sessionId, input: 'wait' }, LIVE, { signal: client.signal });
  await expect.poll(() => server.signals).toHaveLength(1);
  expect(await turnsOf(server)).toMatchObject([{ unfinished: 'open' }]);
  for (const [, replyTo] of WAYS) expect((await replyTo(server, RETRY)).code).toBe(NOTHING.code);

  client.abort();
  await expect.poll(() => turnsOf(server)).toMatchObject([{ unfinished: 'stopped' }]);
  expect((await server.invoke(RETRY)).output).toContain('its outcome is unknown');
  expect(server.signals).toHaveLength(1);
});

test("a retry that is unclear is refused, and another user's finds nothing", async () => {
  const { invoke } = await served({ authenticate });
  const owner = { 'x-user': 'acme/ann' };
  await invoke({ sessionId, input: 'fail' }, owner);
  for (const unclear of [{ input: 'Hi.' }, { decision: true }, { retry: 'yes' }, { sessionId: undefined }])
    expect(await invoke({ ...RETRY, ...unclear }, owner)).toMatchObject({ status: 400 });
  expect(await invoke(RETRY, { 'x-user': 'acme/bob' })).toMatchObject(NOTHING);
});

test.each(WAYS)('a %s failure says only what explainError gives', async (_, replyTo) => {
  const respond = vi
    .fn()
    .mockRejectedValueOnce(new RangeError('key=1'))
    .mockRejectedValue(new Error('key=2'));
  const explainError = (error) => (error instanceof RangeError ? 'Over the quota.' : undefined);
  const server = await served({ provider: mock({ respond }), explainError });
  expect(await replyTo(server, { sessionId, input: 'Hi.' })).toMatchObject({
    error: 'Over the quota.',
    code: 'ERR_INTERNAL',
  });
  expect(server.onError).not.toHaveBeenCalled();
  expect((await replyTo(server, RETRY)).error).toMatch(/^The server failed/);
  expect(server.onError).toHaveBeenCalledOnce();
});

test('with waitUntil, a turn whose client leaves keeps its files, and later turns are told of them', async () => {
  const client = new AbortController();
  const memory = inMemoryArtifacts();
  const sender = vi.fn(() => ({}));
  async function put(...args) {
    const { signal } = sender.mock.calls[0][0];
    client.abort();
    await vi.waitUntil(() => signal.aborted);
    return memory.put(...args);
  }
  const [respond, waitUntil] = [vi.fn(() => 'Done.'), vi.fn()];
  const server = await served({
    provider: mock({ respond }),
    store: { ...memory, put },
    authenticate: sender,
    waitUntil,
  });
  const form = new FormData();
  form.set('input', 'Look.');
  form.set('files', new File(['a,b'], 'sales.csv'));
  await server.post(form, { 'x-session-id': sessionId }, { signal: client.signal }).catch(() => {});
  const [ended, scope] = waitUntil.mock.calls[0];
  await ended;
  expect(scope).toEqual({ conversationId: sessionId });
  expect(await turnsOf(server)).toMatchObject([{ unfinished: 'stopped', messages: [{ userText: 'Look.' }] }]);

  await server.invoke({ sessionId, input: 'Again.' });
  expect(respond.mock.calls[0][0].messages).toMatchObject([
    {
      content: expect.stringMatching(/^\s+Attached:\n.*sales\.csv.*art_/),
      attachments: [{ name: 'sales.csv' }],
    },
    { content: 'Again.' },
  ]);
});
