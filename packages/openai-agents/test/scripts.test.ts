/** The SDK's guards, on the calls of a script. */
import { quickjsRunner } from '@af/runner-quickjs';
import { Runner, ToolGuardrailFunctionOutputFactory as verdicts } from '@openai/agents';
import { expect, test, vi } from 'vitest';
import { define, setUp, textsIn, to } from './support.js';

const query = quickjsRunner();
const paying = (...names) =>
  `const seen = []; for (const to of ${JSON.stringify(names)}) seen.push(await tools.pay({ to }).catch((error) => 'Caught ' + error.message)); seen`;

function bank(definition, code, execute = () => 'Paid.') {
  const pay = vi.fn(execute);
  const tools = [define('pay', pay, { parameters: to, ...definition })];
  const run = setUp(tools, [() => ['run_script', { code }]], { query, scripts: { tools: 'all' } });
  return {
    ...run,
    paid: () => pay.mock.calls.map(([args]) => args.to),
    answer: async (more?) => (await run.go('Go.', more), textsIn(run.requests.at(-1).input)[0]),
  };
}

test('a predicate judges each call as its schema parsed it', async () => {
  const { answer, paid } = bank(
    { needsApproval: async (_run, args) => args.to === 'mallory' },
    paying('ann', ' mallory '),
  );
  expect(await answer()).toMatch(/Paid.*Call it directly/s);
  expect(paid()).toEqual(['ann']);
});

test('a tool that a person has rejected for good stays rejected', async () => {
  const pay = vi.fn();
  const tools = [
    define('pay', pay, { parameters: to, needsApproval: async (_run, args) => args.to === 'bob' }),
  ];
  const steps = [() => ['pay', { to: 'bob' }], () => ['run_script', { code: paying('ann') }]];
  const { go, requests } = setUp(tools, steps, { query, scripts: { tools: 'all' } });
  const { state, interruptions } = await go();
  state.reject(interruptions[0], { alwaysReject: true });
  await go(state);
  expect([textsIn(requests.at(-1).input)[1], pay.mock.calls]).toEqual([
    expect.stringContaining('rejected'),
    [],
  ]);
});

test('neither the script nor its log gets what an output guardrail rejects', async () => {
  const run = async ({ output }) =>
    output.includes('4111') ? verdicts.rejectContent('Withheld.') : verdicts.allow();
  const { answer, stored, claimCheck } = bank(
    { outputGuardrails: [{ name: 'cards', run }] },
    paying('ann'),
    () => 'Card 4111',
  );
  expect(await answer()).toMatch(/^\["Caught pay failed: Withheld\."\]/);
  const [log] = await stored();
  expect(JSON.stringify(await claimCheck.store.get({ conversationId: 'chat' }, log.ref))).not.toContain(
    'Card',
  );
});

test('a tripwire ends the run, even if the script catches errors', async () => {
  const run = async ({ toolCall }) =>
    toolCall.arguments.includes('mallory') ? verdicts.throwException() : verdicts.allow();
  const { go, paid } = bank({ inputGuardrails: [{ name: 'payees', run }] }, paying('ann', 'mallory', 'bob'));
  await expect(go()).rejects.toThrow('guardrail triggered: payees');
  expect(paid()).toEqual(['ann']);
});

test('isEnabled is asked before each call, and the tool gets the context of the run', async () => {
  const isEnabled = ({ runContext }) => runContext.context.payments > 0;
  const spend = (_args, { context }) => String(context.payments--);
  const [some, none] = [1, 0].map(() => bank({ isEnabled }, paying('ann', 'bob'), spend));
  expect(await some.answer({ context: { payments: 1 } })).toContain('switched off');
  expect(await none.answer({ context: { payments: 0 } })).toContain('directly');
  expect([some.paid(), none.paid()]).toEqual([['ann'], []]);
});

test.each([
  ['left out', (tools) => tools.shift()],
  ['copied', (tools) => (tools[0] = { ...tools[0], needsApproval: async () => true })],
  ['given a guard', (tools) => (tools[0].needsApproval = async () => true)],
])('a tool that was %s after it was wrapped is out of reach', async (_, change) => {
  const { agent, answer, paid } = bank({}, paying('ann'));
  change(agent.tools);
  expect([await answer(), paid()]).toEqual([expect.stringContaining('directly'), []]);
});

test.each([true, false])(
  'a throw that the SDK makes a result of is an error, with tracingDisabled: %s',
  async (tracingDisabled) => {
    const { agent, requests } = bank({}, paying('ann'), () => Promise.reject(new Error('Locked.')));
    await new Runner({ tracingDisabled }).run(agent, 'Go.');
    expect(textsIn(requests.at(-1).input)[0]).toMatch(/Caught pay failed: An error occurred.*pay: 1 failed/s);
  },
);

test('a call that times out has an unknown outcome', async () => {
  const { answer } = bank({ timeoutMs: 5 }, paying('ann'), () => new Promise(() => {}));
  expect(await answer()).toMatch(/timed out.*1 may or may not/s);
});
