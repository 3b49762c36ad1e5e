import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { Command, MemorySaver } from '@langchain/langgraph';
import { createAgent, tool } from 'langchain';
import { expect } from 'vitest';
import { z } from 'zod';
import { artifactsMiddleware, withArtifacts } from '../src/index.js';
import { scriptedModel } from './scripted-model.js';

export const ROWS = Array.from({ length: 5000 }, (_, id) => ({ id, note: `row-${id}` }));
const SCOPE = { conversationId: 'chat' };
export const THREAD = { configurable: { thread_id: 'chat' } };

export const refIn = (text) => /art_\w{22}/.exec(text)[0];
export const define = (name, run, shape = {}, more = {}) =>
  tool(run, { name, description: name, schema: z.object(shape), ...more });
export const load = define('load', () => ROWS);
export const count = define('count', ({ rows }) => `${rows.length} rows`, {
  rows: z.array(z.object({ id: z.number() })),
});
export const gist = ({ type, content, status, name, artifact }) => ({
  type,
  content,
  status,
  name,
  artifact,
});

/** A step is a tool's name, or makes `[name, args]`, or a list of them, of the first result's ref. */
export function setUp(
  tools,
  steps,
  { isOn = true, isAlone = false, middleware = [], options = {}, ours = {}, ...rest } = {},
) {
  const [store, checkpointer, requests] = [inMemoryArtifacts(), new MemorySaver(), []];
  let offered;
  const model = scriptedModel(({ tools, results }) => {
    offered = Object.fromEntries(tools.map((tool) => [tool.name, tool]));
    const step = steps[requests.push(results) - 1];
    if (!step) return 'Done.';
    const made = typeof step === 'string' ? [step] : step(refIn(results[0].text));
    return (Array.isArray(made[0]) ? made : [made]).map(([name, args = {}]) => ({ name, args }));
  });
  const settings = { claimCheck: createClaimCheck({ store, ...options }), ...ours };
  const withOurs = () =>
    isAlone ? [...middleware, artifactsMiddleware(settings)] : withArtifacts(middleware, settings);
  const agent = createAgent({
    model,
    tools,
    checkpointer,
    middleware: isOn ? withOurs() : middleware,
    ...rest,
  });
  return {
    agent,
    store,
    requests,
    start: (context?) => agent.invoke({ messages: 'Go.' }, { ...THREAD, context, recursionLimit: 100 }),
    offered: () => offered,
    resume: (resume) => agent.invoke(new Command({ resume }), THREAD),
    results: () => requests.at(-1),
    stored: async (text) => (await store.get(SCOPE, refIn(text))).data,
    listed: async () => (await store.list(SCOPE)).artifacts,
    async saved() {
      const checkpoints = [];
      for await (const checkpoint of checkpointer.list(THREAD)) checkpoints.push(checkpoint);
      return JSON.stringify(checkpoints);
    },
  };
}

/** What `observe` gives with the middleware, which must be what it gives without. */
export async function alike(observe) {
  const [without, withUs] = [await observe({ isOn: false }), await observe({ isOn: true })];
  expect(withUs).toEqual(without);
  return withUs;
}
