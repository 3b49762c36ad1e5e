import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { LLMock } from '@copilotkit/aimock';
import { createAnthropic as createAnthropicV3 } from 'anthropic-v3';
import { onTestFinished } from 'vitest';

export const MODELS = {
  anthropic: (settings) => createAnthropic(settings)('claude-sonnet-4-5'),
  'anthropic (specification v3)': (settings) => createAnthropicV3(settings)('claude-sonnet-4-5'),
  'openai-compatible': (settings) =>
    createOpenAICompatible({ ...settings, name: 'local', includeUsage: true })('gpt-4o'),
};

export const ROWS = Array.from({ length: 5000 }, (_, id) => ({ id, note: `row-${id}` }));
export const refIn = (text) => /art_\w{22}/.exec(text)?.[0];
export const calling = (...calls) => ({
  toolCalls: calls.map(([name, args = {}]) => ({
    name,
    arguments: typeof args === 'string' ? args : JSON.stringify(args),
  })),
});

/** A real client against aimock on loopback. Each step of `script` answers one request, given the last tool result. */
export async function vendor(name, script, fixtureOptions?) {
  const server = new LLMock({ host: '127.0.0.1', port: 0 });
  const steps = [...script];
  server.on(
    {},
    ({ messages }) => {
      const step = steps.shift();
      return typeof step === 'function' ? step(messages.at(-1).content) : step;
    },
    fixtureOptions,
  );
  await server.start();
  onTestFinished(() => server.stop());
  const bodies = [];
  const recording = (url, init) => (bodies.push(init.body), fetch(url, init));
  return {
    server,
    bodies,
    model: MODELS[name]({ baseURL: `${server.url}/v1`, apiKey: 'test', fetch: recording }),
  };
}
