/** The AI SDK as a chat app uses it: every output goes to a browser as JSON, and comes back with the next request. */
import { createClaimCheck } from '@af/agent';
import { withArtifacts } from '@af/ai-sdk';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { convertToModelMessages, readUIMessageStream, stepCountIs, streamText, tool } from 'ai';
import { vi } from 'vitest';
import { z } from 'zod';
import { vendor } from './vendor.js';

export const scope = { conversationId: 'test' };
const done = { content: 'Done.' };
export const returning = (execute, more = {}) => tool({ inputSchema: z.object({}), execute, ...more });
export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

export function app(own, { settings = {}, ...options } = {}) {
  const store = inMemoryArtifacts({ retention: { maxCountPerScope: 2000 } });
  const spies = Object.entries(store).flatMap(([verb, value]) =>
    typeof value === 'function' ? [[verb, vi.spyOn(store, verb)]] : [],
  );
  const claimCheck = createClaimCheck({ store, ...settings });
  const wrap = () => withArtifacts(own, { claimCheck, scope, ...options });

  /** What the model reads of these parts, and how often each verb of the store was called for it. */
  async function replay(parts, tools = wrap()) {
    for (const [, spy] of spies) spy.mockClear();
    const messages = await convertToModelMessages([{ role: 'assistant', parts: overTheWire(parts) }], {
      tools,
    });
    const counts = spies.map(([verb, spy]) => [verb, spy.mock.calls.length]);
    return { outputs: outputsIn(messages), calls: Object.fromEntries(counts.filter(([, count]) => count)) };
  }
  return { store, claimCheck, wrap, replay };
}

export const outputsIn = (messages) =>
  messages.flatMap(({ role, content }) => (role === 'tool' ? content.map(({ output }) => output) : []));

/** One call of `load` as the SDK makes it, with an id that the test chooses. */
export async function callLoad({ load }, toolCallId = 'call') {
  const input = {};
  const output = await load.execute(input, { toolCallId });
  const part = { type: 'tool-load', state: 'output-available', toolCallId, input, output };
  return { part, read: await load.toModelOutput(part) };
}

/** One streamed turn with the vendor `name`, as a browser and the model get it. */
export async function turn(name, tools, script, more = {}) {
  const { model, bodies } = await vendor(name, [...script, done]);
  const result = streamText({ model, tools, prompt: 'Go.', stopWhen: stepCountIs(30), ...more });
  const carried = [];
  for await (const message of readUIMessageStream({ stream: result.toUIMessageStream() }))
    carried.push(message);
  const message = carried.at(-1);
  const { messages } = await result.response;
  return {
    bodies,
    message,
    carried: JSON.stringify(carried),
    outputs: message.parts.filter(({ toolCallId }) => toolCallId).map(({ output }) => output),
    read: outputsIn((await result.responseMessages) ?? messages),
  };
}
