import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import {
  Agent,
  MemorySession,
  run,
  RunState,
  tool,
  ToolGuardrailFunctionOutputFactory as verdicts,
  ToolOutputGuardrailTripwireTriggered,
  webSearchTool,
} from '@openai/agents';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { shelveHistory, withArtifacts } from '../src/index.js';
import { resultsIn, scriptedModel } from './scripted.js';

const ROWS = Array.from({ length: 5000 }, (_, id) => ({ id, note: `row-${id}` }));
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const scope = { conversationId: 'chat' };
const refIn = (text) => /art_\w{22}/.exec(text)[0];
const textsIn = (items) => resultsIn(items).map(({ text }) => text);
const define = (name, execute, options = {}) =>
  tool({ name, description: name, parameters: z.object({}), execute, ...options });
const load = define('load', () => ROWS);
const to = z.object({ to: z.string().trim() });

/** An agent whose model makes one call a step. A step is a tool's name, or a function of the results so far. */
function setUp(tools, steps, { bare = false, agent: config = {}, scope: given = scope, ...options } = {}) {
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
  return { agent, model, wrap, go, approve, stored, requests, events };
}

/** Plays it without us and with us, and expects the same. */
async function bothWays(play) {
  const without = await play({ bare: true });
  expect(await play({})).toEqual(without);
  return without;
}

test('small results, errors and bad arguments are as without us', async () => {
  const tools = [
    define('object', () => ({ a: 1 })),
    define('nothing', () => undefined),
    define('parts', () => [
      { type: 'text', text: 'A plot.' },
      { type: 'image', image: 'data:image/png;base64,AAAA' },
    ]),
    define('fail', () => Promise.reject(new Error('secret'))),
    define('pay', () => 'Paid.', { parameters: to }),
  ];
  const outputs = await bothWays(async (mode) => {
    const { newItems } = await setUp(
      tools,
      tools.map(({ name }) => name),
      mode,
    ).go();
    return newItems.map(({ output, rawItem }) => ({ output, rawItem }));
  });
  expect(outputs[1].output).toEqual({ a: 1 });
});

test.each([
  ['true', true],
  ['a predicate, which sees parsed arguments', async (_run, { to }) => to === 'mallory'],
])('needsApproval as %s pauses and resumes as without us', async (_name, needsApproval) => {
  const seen = await bothWays(async (mode) => {
    const pay = define('pay', ({ to }) => `Paid ${to}.`, { parameters: to, needsApproval });
    const { go, approve } = setUp([pay], [() => ['pay', { to: ' mallory ' }]], mode);
    const paused = await go();
    return [paused.interruptions.length, textsIn((await approve(paused)).history)];
  });
  expect(seen).toEqual([1, ['Paid mallory.']]);
});

test.each([
  ['needsApproval', { needsApproval: true }],
  ['an approval predicate', { needsApproval: async (_run, { to }) => to === 'row-7' }],
  ['an input guardrail', { inputGuardrails: [{ name: 'guard', run: async () => verdicts.allow() }] }],
])('a ref carries no value past %s, unless the tool is allowed refs', async (_name, guard) => {
  async function play(options) {
    const pay = define('pay', ({ to }) => `Paid ${to}.`, { parameters: to, ...guard });
    const { go, approve } = setUp(
      [load, pay],
      ['load', ([ticket]) => ['pay', { to: `${refIn(ticket)}#/7/note` }]],
      options,
    );
    const result = await go();
    return textsIn((result.interruptions.length > 0 ? await approve(result) : result).history)[1];
  }
  expect(await play({})).toContain('Write the value out');
  expect(await play({ tools: { pay: { passRefs: true } } })).toBe('Paid row-7.');
});

test('a tool with an approval predicate has its result placed', async () => {
  const { go } = setUp([define('load', () => ROWS, { needsApproval: async () => false })], ['load']);
  expect(JSON.parse(textsIn((await go()).history)[0])).toMatchObject({ placed: true });
});

test.each([
  ['allows', verdicts.allow(), 1, '"placed":true'],
  ['rejects', verdicts.rejectContent('Withheld.'), 0, 'Withheld.'],
  ['trips on', verdicts.throwException(), 0, ToolOutputGuardrailTripwireTriggered.name],
])('an output guardrail judges the whole result that it %s', async (_name, verdict, count, ending) => {
  const judge = vi.fn(async () => verdict);
  const { go, stored, events } = setUp(
    [define('load', () => ROWS, { outputGuardrails: [{ name: 'judge', run: judge }] })],
    ['load'],
  );
  const ended = await go().then(
    ({ history }) => textsIn(history)[0],
    (error) => (error.error ?? error).constructor.name,
  );
  expect(ended).toContain(ending);
  expect(judge.mock.calls.map(([{ output }]) => output === ROWS)).toEqual([true]);
  expect(await stored()).toHaveLength(count);
  expect(events.filter((type) => type.startsWith('tool_'))).toEqual(['tool_start', 'tool_end']);
});

test('a ticket crosses a handoff', async () => {
  const steps = ['load', 'transfer_to_Clerk', ([ticket]) => ['count', { rows: refIn(ticket) }]];
  const { agent, model, wrap, go } = setUp([load], steps);
  const count = define('count', ({ rows }) => rows.length, {
    parameters: z.object({ rows: z.array(z.object({ id: z.number() })) }),
  });
  agent.handoffs = [new Agent({ name: 'Clerk', model, tools: wrap([count]) })];
  const { lastAgent, history } = await go();
  expect([lastAgent.name, ...textsIn(history).slice(1)]).toEqual(['Clerk', '{"assistant":"Clerk"}', '5000']);
});

test("an approval inside an agent's tool resumes from a saved state, as without us", async () => {
  const texts = await bothWays(async (mode) => {
    const inner = setUp([define('pay', () => 'Paid.', { needsApproval: true })], ['pay'], {
      ...mode,
      agent: { name: 'Clerk' },
    });
    const { go, approve } = setUp(
      [inner.agent.asTool({ toolName: 'clerk', toolDescription: 'Pays.' })],
      [() => ['clerk', { input: 'Pay.' }]],
      mode,
    );
    return textsIn((await approve(await go())).history);
  });
  expect(texts).toEqual(['Done.']);
});

test('a hosted tool is left alone', () => {
  const hosted = webSearchTool();
  expect(setUp([hosted], []).agent.tools[0]).toBe(hosted);
});

test('a result with an outputSchema is as without us', async () => {
  const typed = define('typed', () => ({ text: 'x'.repeat(9000) }), {
    outputSchema: z.object({ text: z.string() }),
  });
  const [text] = await bothWays(async (mode) =>
    textsIn((await setUp([typed], ['typed'], mode).go()).history),
  );
  expect(JSON.parse(text).text).toHaveLength(9000);
});

test('a saved state holds no payload and no image, and its resumed run shows the image', async () => {
  const tools = [load, define('plot', () => PNG), define('send', () => 'Sent.', { needsApproval: true })];
  const steps = ['load', 'plot', (texts) => ['read_artifact', { ref: refIn(texts[1]) }], 'send'];
  const { go, approve, requests } = setUp(tools, steps, { images: true });
  const paused = await go();
  expect(paused.state.toString()).not.toContain('row-2500');
  expect(paused.state.toString()).not.toContain(PNG.toString('base64'));
  await approve(paused);
  expect(resultsIn(requests.at(-1).input).map(({ images }) => images)).toEqual([
    [],
    [],
    [PNG.toString('base64')],
    [],
  ]);
});

test('a strict schema stays strict', async () => {
  const row = z.object({ id: z.number(), tag: z.string().nullable() });
  const { go, requests } = setUp(
    [define('save', () => '', { parameters: z.object({ rows: z.array(row), first: row.nullable() }) })],
    [],
  );
  await go();
  const { strict, parameters } = requests[0].tools[0];
  const objects = [];
  JSON.stringify(parameters, (_key, value) => (value?.type === 'object' && objects.push(value), value));
  expect([strict, parameters.type, objects.length]).toEqual([true, 'object', 3]);
  expect(parameters.properties.rows.anyOf).toContainEqual({ type: 'string' });
  for (const object of objects) {
    expect(object).toMatchObject({ additionalProperties: false, required: Object.keys(object.properties) });
  }
});

test.each([false, true])(
  'neither a history nor a session keeps a shelved line (stream: %s)',
  async (stream) => {
    const [steps, session] = [[], new MemorySession()];
    const page = 'some words of a report. '.repeat(60);
    const { go, requests } = setUp([define('page', () => page)], steps, { history: { maxTokens: 2000 } });
    for (const turn of ['First.', 'Second.']) {
      steps.push(...Array(10).fill('page'));
      const result = await go(turn, { session, stream });
      await result.completed;
      expect(JSON.stringify(requests.at(-1).input)).toContain('shelved');
      expect(JSON.stringify(result.history)).not.toContain('shelved');
    }
    const saved = await session.getItems();
    expect(textsIn(saved)).toEqual(Array(20).fill(expect.stringContaining(page)));
    expect(saved.filter(({ role }) => role === 'user').map(({ content }) => content)).toEqual([
      'First.',
      'Second.',
    ]);
  },
);

test("a shared agent takes each run's scope from its context", async () => {
  const { go, stored } = setUp([load], ['load'], { scope: ({ chat }) => ({ conversationId: chat }) });
  await Promise.all(['a', 'b'].map((chat) => go('Go.', { context: { chat } })));
  for (const conversationId of ['a', 'b']) expect(await stored({ conversationId })).toHaveLength(1);
});

test('a call that times out ends then, and once, however late its tool returns', async () => {
  let release;
  const slow = define('slow', () => new Promise((resolve) => (release = resolve)), { timeoutMs: 200 });
  const { go, events, stored } = setUp([slow], ['slow']);
  await go();
  expect(events).toEqual(['tool_start', 'tool_end']);
  release(ROWS);
  await new Promise(setImmediate);
  expect([events, await stored()]).toEqual([['tool_start', 'tool_end'], []]);
});

test('wrapping twice, no scope, an unknown option and a wrong claim check are refused', () => {
  const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
  expect(() => withArtifacts([], { claimCheck, scope, middleware: [] })).toThrow('no option "middleware"');
  expect(() => shelveHistory({ claimCheck })).toThrow('createClaimCheck');
  const { wrap } = setUp([], []);
  expect(() => wrap(wrap([load]))).toThrow('only once');
  expect(() => setUp([], [], { scope: null })).toThrow('needs a scope');
});
