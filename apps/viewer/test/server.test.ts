import { once } from 'node:events';
import { get } from 'node:http';
import { createAgentClient } from '@af/react';
import { LLMock } from '@copilotkit/aimock';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startOwnViewer } from './browser.js';

afterEach(() => vi.unstubAllEnvs());

test('a foreign Host or Origin is refused, on the page and on the API', async () => {
  const { url } = await startOwnViewer();
  const statuses = [];
  for (const headers of [
    {},
    { origin: url },
    { host: 'evil.example' },
    { origin: 'http://localhost:1' },
    { origin: 'null' },
  ]) {
    for (const path of ['/', '/api/about']) {
      const [response] = await once(get(url + path, { headers }), 'response');
      statuses.push(response.resume().statusCode);
    }
  }
  expect(statuses).toEqual([...Array(4).fill(200), ...Array(6).fill(403)]);
});

test.each([
  ['anthropic:claude-sonnet-4-5', 'ANTHROPIC'],
  ['openai:gpt-4o', 'OPENAI'],
])('%s drives the analyst, against an emulator', async (model, vendor) => {
  const emulator = new LLMock({ host: '127.0.0.1', port: 0 });
  emulator.on({}, ({ messages }) => {
    const { role, content } = messages.at(-1);
    const args = { code: 'SELECT sum(n) FROM t', inputs: { t: /art_\w+/.exec(content)[0] } };
    return role === 'tool' ? { content } : { toolCalls: [{ name: 'sql', arguments: JSON.stringify(args) }] };
  });
  await emulator.start();
  onTestFinished(() => emulator.stop());
  vi.stubEnv(`${vendor}_API_KEY`, 'test');
  vi.stubEnv(`${vendor}_BASE_URL`, `${emulator.url}/v1`);

  const { url } = await startOwnViewer(model);
  const files = [new File(['n\n40\n2\n'], 'n.csv')];
  expect((await createAgentClient({ url: `${url}/api` }).send('Sum?', { files })).output).toMatch(/\[42\]$/);
  expect(await (await fetch(`${url}/api/about`)).json()).toEqual({ model });
});

test('a wrong model and a missing key are named', async () => {
  vi.stubEnv('GOOGLE_GENERATIVE_AI_API_KEY', '');
  await expect(startOwnViewer('gpt-4o')).rejects.toThrow('PROVIDER:ID');
  await expect(startOwnViewer('google:gemini')).rejects.toThrow('Set GOOGLE_GENERATIVE_AI_API_KEY');
});
