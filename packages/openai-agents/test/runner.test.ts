import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import {
  Agent,
  MemorySession,
  ToolGuardrailFunctionOutputFactory as verdicts,
  ToolOutputGuardrailTripwireTriggered,
  webSearchTool,
} from '@openai/agents';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { shelveHistory, withArtifacts } from '../src/index.js';
import { resultsIn } from './scripted.js';
import { define, load, PNG, refIn, ROWS, scope, setUp, textsIn, to } from './support.js';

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

test('a tool with an approval predicate has its result placed', async () => {
  const { go } = setUp([define('load', () => ROWS, { needsApproval: async () => false })], ['load']);
  expect(JSON.parse(textsIn((await go()).history)[0])).toMatchObject({ placed: true });
});

test.each(
  [
    ['allows', verdicts.allow(), 1, '"placed":true'],
    ['rejects', verdicts.rejectContent('Withheld.'), 0, 'Withheld.'],
    ['trips on', verdicts.throwException(), 0, ToolOutputGuardrailTripwireTriggered.name],
  ].flatMap((row) => [
    [...row, false],
    [...row, async () => false],
  ]),
)(
  'an output guardrail judges the whole result that it %s (%#)',
  async (_name, verdict, count, ending, needsApproval) => {
    const judge = vi.fn(async () => verdict);
    const { go, stored, events } = setUp(
      [define('load', () => ROWS, { needsApproval, outputGuardrails: [{ name: 'judge', run: judge }] })],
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
  },
);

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

const allowing = { name: 'judge', run: async () => verdicts.allow() };
const callEvents = (events) => events.filter((type) => type.startsWith('tool_'));

test.each([
  ['no guard', {}],
  ['an output guardrail', { outputGuardrails: [allowing] }],
  ['an approval predicate', { needsApproval: async () => false }],
])(
  'with %s, a call that times out ends then, and once, however late its tool returns',
  async (_name, guard) => {
    let release;
    const slow = define('slow', () => new Promise((resolve) => (release = resolve)), {
      timeoutMs: 200,
      ...guard,
    });
    const { go, events, stored } = setUp([slow], ['slow']);
    expect(textsIn((await go()).history)).toEqual(["Tool 'slow' timed out after 200ms."]);
    expect(events).toEqual(['tool_start', 'tool_end']);
    release(ROWS);
    await new Promise(setImmediate);
    expect([events, await stored()]).toEqual([['tool_start', 'tool_end'], []]);
  },
);

test.each(['the tool', 'an output guardrail'])(
  'an abort in %s ends the call once, and nothing is stored',
  async (where) => {
    const stop = new AbortController();
    const abortIn = (place, value) => (place === where && stop.abort(), value);
    const judge = { name: 'judge', run: async () => abortIn('an output guardrail', verdicts.allow()) };
    const { go, events, stored } = setUp(
      [define('load', () => abortIn('the tool', ROWS), { outputGuardrails: [judge] })],
      ['load'],
    );
    await expect(go('Go.', { signal: stop.signal })).rejects.toThrow();
    expect([events, await stored()]).toEqual([['tool_start', 'tool_end'], []]);
  },
);

test.each([
  ['a tool with no errorFunction', (fail) => define('load', fail, { errorFunction: null })],
  [
    'an output guardrail',
    (fail) => define('load', () => ROWS, { outputGuardrails: [{ name: 'judge', run: fail }] }),
  ],
])('a throw from %s ends the call and the run', async (_name, make) => {
  const { go, events, stored } = setUp([make(() => Promise.reject(new Error('Broken.')))], ['load']);
  await expect(go()).rejects.toThrow('Broken.');
  expect([callEvents(events), await stored()]).toEqual([['tool_start', 'tool_end'], []]);
});

test("an error that the SDK catches is not stored as the tool's result", async () => {
  const fail = () => Promise.reject(new Error('Broken. '.repeat(2000)));
  const tools = [define('fail', fail, { errorFunction: (_, error) => error.message }), load];
  const { go, stored } = setUp(tools, ['fail', 'load']);
  await go();
  expect((await stored()).map(({ kind }) => kind).sort()).toEqual(['tool-error/fail', 'tool-result/load']);
});

test('wrapping twice, no scope, an unknown option and a wrong claim check are refused', () => {
  const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
  expect(() => withArtifacts([], { claimCheck, scope, middleware: [] })).toThrow('no option "middleware"');
  expect(() => shelveHistory({ claimCheck })).toThrow('createClaimCheck');
  expect(() => withArtifacts([], { store: claimCheck.store, scope })).toThrow('claimCheck: createClaimCheck');
  const { wrap } = setUp([], []);
  expect(() => wrap(wrap([load]))).toThrow('only once');
  expect(() => setUp([], [], { scope: null })).toThrow('needs a scope');
});
