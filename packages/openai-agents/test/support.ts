import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { Agent, run, RunState, tool } from '@openai/agents';
import { z } from 'zod';
import { shelveHistory, withArtifacts } from '../src/index.js';
import { resultsIn, scriptedModel } from './scripted.js';

export const ROWS = Array.from({ length: 5000 }, (_, id) => ({ id, note: `row-${id}` }));
export const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
export const scope = { conversationId: 'chat' };
export const refIn = (text) => /art_\w{22}/.exec(text)[0];
export const textsIn = (items) => resultsIn(items).map(({ text }) => text);
export const define = (name, execute, options = {}) =>
  tool({ name, description: name, parameters: z.object({}), execute, ...options });
export const load = define('load', () => ROWS);
export const to = z.object({ to: z.string().trim() });

/** An agent whose model makes one call a step. A step is a tool's name, or a function of the results so far. */
export function setUp(
  tools,
  steps,
  { bare = false, agent: config = {}, scope: given = scope, ...options } = {},
) {
  const [store, requests, events] = [inMemoryArtifacts(), [], []];
  const claimCheck = createClaimCheck({ store, ...options });
  const model = scriptedModel((request) => {
    requests.push(request);
    const texts = textsIn(request.input);
    const step = steps[texts.length];
    if (!step) return 'Done.';
    const [name, args] = typeof step === 'string' ? [step] : step(texts);
    return [{ name, args }];
  });
  const wrap = (own) =>
    withArtifacts(own, {
      claimCheck,
      scope: given,
      onEvent: ({ type }) => events.push(type.split('.').at(-1)),
    });
  const agent = new Agent({ name: 'Main', model, tools: bare ? tools : wrap(tools), ...config });
  const callModelInputFilter = bare ? undefined : shelveHistory(claimCheck);
  const go = (input = 'Go.', more = {}) =>
    run(agent, input, { callModelInputFilter, maxTurns: 100, ...more });
  async function approve({ state }) {
    const restored = await RunState.fromString(agent, state.toString());
    for (const asked of restored.getInterruptions()) restored.approve(asked);
    return go(restored);
  }
  const stored = async (where = scope) => (await store.list(where)).artifacts;
  return { agent, model, wrap, go, approve, stored, requests, events, claimCheck };
}
