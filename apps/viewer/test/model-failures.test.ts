import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeInBrowser, startOwnViewer } from './browser.js';
import { KEY, MODEL } from './emulator.js';

const TOKEN = 'gateway-token-42';
const refusing = (status, message) => (response) =>
  response.writeHead(status, { 'retry-after-ms': '1' }).end(JSON.stringify({ error: { message } }));
const halfAnAnswer = (response) =>
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .write(`data: ${JSON.stringify({ choices: [{ index: 0, delta: { content: 'The' } }] })}\n\n`);

describeInBrowser('the page gives the cause, with no secret in it, and Retry', (open) => {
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
  ])('for %s', async (_, { answer, silenceMs, user = '' }, cause) => {
    const vendor = createServer((_, response) => answer(response));
    await once(vendor.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void (vi.unstubAllEnvs(), vendor.close()));
    vi.stubEnv('OPENAI_API_KEY', KEY);
    vi.stubEnv('OPENAI_BASE_URL', `http://${user}127.0.0.1:${vendor.address().port}/${TOKEN}/v1`);

    const { page, ask, sees } = await open(await startOwnViewer(MODEL, { silenceMs }));
    await ask('Sum?');
    await sees(/^Retry$/);
    expect(await page.getByRole('alert').textContent()).toMatch(cause);
  });
});
