import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Agent } from '@af/agent';
import { mock } from '@af/agent/testing';
import { createAgentClient } from '@af/react';
import { sqliteSessions } from '@af/sessions-sqlite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeInBrowser, startOwnViewer } from './browser.js';
import { KEY, MODEL } from './emulator.js';

const TOKEN = 'gateway-token-42';
const STREAM = { 'content-type': 'text/event-stream' };
const chunk = (content, finish_reason?) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content }, finish_reason }] })}\n\n`;
const streaming = (text) => (response) => response.writeHead(200, STREAM).end(text);
const refusing = (status, message) => (response) =>
  response.writeHead(status, { 'retry-after-ms': '1' }).end(JSON.stringify({ error: { message } }));
const halfAnAnswer = (response) => response.writeHead(200, STREAM).write(chunk('The'));
const dropping = (response) => response.writeHead(200, STREAM).write(chunk('The'), () => response.destroy());
const webPage = (response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Sign in</h1>');

/** A viewer whose model is a server that answers with `vendor.answer`, and keeps the user's messages of its last request. */
async function withVendor({ answer, silenceMs, user = '' }) {
  const vendor = { answer, asked: [] };
  const server = createServer(async (request, response) => {
    const { messages } = await json(request);
    vendor.asked = messages.filter(({ role }) => role === 'user').map(({ content }) => content);
    vendor.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void (vi.unstubAllEnvs(), server.close()));
  vi.stubEnv('OPENAI_API_KEY', KEY);
  vi.stubEnv('OPENAI_BASE_URL', `http://${user}127.0.0.1:${server.address().port}/${TOKEN}/v1`);
  const viewer = await startOwnViewer(MODEL, { silenceMs });
  return { vendor, viewer, client: createAgentClient({ url: `${viewer.url}/api` }) };
}

describe("a model's failure gives its cause, with no secret in it, and can be retried", () => {
  test.each([
    [
      'a rate limit',
      { answer: refusing(429, `Slow down, ${KEY} (sk-pr***ghij, ${KEY.slice(0, 14)}…) at /${TOKEN}/v1`) },
      /\(429\).* Slow down, \[hidden\] \[hidden\] \[hidden\] at \[hidden\]$/,
    ],
    ['an unknown model', { answer: refusing(404, 'No such model.') }, /answered 404: No such model\.$/],
    ['no answer at all', { answer() {}, silenceMs: 300 }, /sent nothing for 0\.3 s/],
    ['silence within an answer', { answer: halfAnAnswer, silenceMs: 300 }, /sent nothing for 0\.3 s/],
    ['a server that hangs up', { answer: (response) => response.destroy() }, /cannot be reached/],
    ['a password in the URL', { user: 'ann:hunter2@' }, /includes credentials: http:\/\/127\.0\.0\.1:\d+$/],
    ['an empty answer', { answer: streaming(chunk(' ', 'stop')) }, /^The model’s answer was empty\.$/],
    ['an empty stream', { answer: streaming('') }, /cut off before its first word\.$/],
    ['a garbled answer', { answer: streaming('data: {"choi\n\n') }, /not in its vendor’s format/],
    ['a web page', { answer: webPage }, /^A web page came in place of the model’s answer/],
    ['a dropped connection', { answer: dropping }, /^The connection to the model dropped/],
  ])('for %s', async (_, vendor, cause) => {
    const { client } = await withVendor(vendor);
    await expect(client.send('Sum?', { onEvent() {} })).rejects.toThrow(cause);
    expect((await client.transcript()).turns).toMatchObject([{ unfinished: 'failed' }]);
  });
});

test('a question that met a rate limit is sent with later ones, and one that was refused is not', async () => {
  const { vendor, client } = await withVendor({ answer: refusing(400, 'Too long.') });
  await expect(client.send('Refused?')).rejects.toThrow('400');
  vendor.answer = refusing(429, 'Slow down.');
  await expect(client.send('Sum?')).rejects.toThrow('429');
  vendor.answer = streaming(chunk('42.', 'stop'));
  await client.send('try again');
  expect(vendor.asked).toEqual(['Sum?', 'try again']);
});

describeInBrowser('a turn', (open) => {
  test('that the model failed shows the cause, and Retry gets the answer', async () => {
    const { vendor, viewer } = await withVendor({ answer: dropping });
    const { page, ask, sees } = await open(viewer);
    await ask('Sum?');
    await sees(/^Retry$/);
    expect(await page.getByRole('alert').textContent()).toMatch(/^The connection to the model dropped/);
    vendor.answer = streaming(chunk('It is 42.', 'stop'));
    await page.getByRole('button', { name: 'Retry' }).click();
    await sees('It is 42.');
    expect(vendor.asked).toEqual(['Sum?']);
  });

  test('says why its answer is incomplete or missing, and a whole one says nothing', async () => {
    const viewer = await startOwnViewer();
    const sessions = sqliteSessions({ file: viewer.sessionsFile });
    const stop = new AbortController();
    const run = (message, respond, signal?) =>
      Agent.create({ provider: mock({ respond }), sessions })
        .build()
        .run(message, { sessionId: 's', signal });
    await run('One', () => 'Whole.');
    await run('Two', () => ({ content: 'The total is', stopReason: 'length' }));
    await run('Three', () => ({ stopReason: 'content-filter' }));
    await expect(run('Four', () => Promise.reject(new Error('down')))).rejects.toThrow('down');
    await expect(run('Five', () => (stop.abort(), 'Late.'), stop.signal)).rejects.toThrow('abort');
    await new Promise((asked) => void run('Six', () => new Promise(asked)));
    await sessions.close();

    const { page, sees } = await open(viewer);
    await sees('Six');
    expect(await page.locator('article').allTextContents()).toEqual([
      'OneWhole.',
      expect.stringMatching(/^TwoThe total is.*cut off/),
      expect.stringMatching(/^Three.*content filter/),
      expect.stringMatching(/^Four.*failed/),
      expect.stringMatching(/^Five.*was stopped/),
      expect.stringMatching(/^Six.*has no answer/),
    ]);
  });
});
