import { createRequire } from 'node:module';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import {
  Agent,
  run,
  RunContext,
  ToolGuardrailFunctionOutputFactory as verdicts,
  Usage,
} from '@openai/agents';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { define, load, refIn, scope, setUp, textsIn } from './support.js';

const parameters = z.object({ to: z.string(), rows: z.array(z.object({ id: z.number() })) });
const GUARDS = {
  'needsApproval: true': () => ({ needsApproval: true }),
  'an approval predicate': (seen) => ({ needsApproval: async () => (seen(), true) }),
  'an input guardrail': (seen) => ({
    inputGuardrails: [{ name: 'guard', run: async () => (seen(), verdicts.allow()) }],
  }),
};
const FORMS = {
  'a whole argument': (ref) => ({ to: `${ref}#/7/note`, rows: [] }),
  'a placeholder': (ref) => ({ to: `Dear {{${ref}#/7/note}}`, rows: [] }),
  rows: (ref) => ({ to: 'ann', rows: ref }),
  rows_ref: (ref) => ({ to: 'ann', rows_ref: ref }),
  'a longer string': (ref) => ({ to: `Here it is:\n\n${ref}\n\nThanks`, rows: [] }),
};

function paying(guard, form, options) {
  const execute = vi.fn(({ to, rows }) => `Paid ${to} for ${rows.length}.`);
  const steps = ['load', ([ticket]) => ['pay', form(refIn(ticket))]];
  return { execute, ...setUp([load, define('pay', execute, { parameters, ...guard })], steps, options) };
}

describe.each(Object.entries(GUARDS))('a tool with %s', (name, guardWith) => {
  test.each(Object.entries(FORMS))(
    'refuses a ref as %s before its guard or a person sees it',
    async (formName, form) => {
      const seen = vi.fn();
      const { go, execute, events } = paying(guardWith(seen), form);
      const { interruptions, history } = await go();
      // With a predicate the SDK parses first, and hides every message about a call that does not fit the schema.
      const isHidden = name === 'an approval predicate' && formName.startsWith('rows');
      expect(textsIn(history)[1]).toContain(isHidden ? 'details are redacted' : 'Write the value out');
      expect([interruptions, seen.mock.calls, execute.mock.calls]).toEqual([[], [], []]);
      expect(events.slice(events.indexOf('tool_end') + 1).sort()).toEqual([
        'refused',
        'tool_end',
        'tool_start',
      ]);
    },
  );

  test("still guards a call with another system's id that looks like a ref", async () => {
    const seen = vi.fn();
    const { go, execute } = paying(guardWith(seen), () => ({ to: `order art_${'A'.repeat(22)}`, rows: [] }));
    const { interruptions } = await go();
    expect(interruptions.length + execute.mock.calls.length).toBe(1);
    expect(interruptions.length + seen.mock.calls.length).toBeGreaterThan(0);
  });

  test('is not offered as taking refs, and a tool with no guard is', async () => {
    const pay = define('pay', () => '', { parameters, ...guardWith(() => {}) });
    const { go, requests } = setUp([pay, define('save', () => '', { parameters })], []);
    await go();
    const [guarded, free, read] = requests[0].tools;
    expect([guarded.parameters, guarded.strict]).toEqual([pay.parameters, true]);
    expect(free.parameters.properties).toHaveProperty('rows_ref');
    expect(read.description).toMatch(/save takes a ref.* No other tool does\./i);
    expect(read.description).not.toContain('pay');
  });

  test.each([
    ['a placeholder', 'Paid Dear row-7 for 0.'],
    ['rows_ref', 'Paid ann for 5000.'],
  ])('takes a ref as %s with passRefs: true', async (form, paid) => {
    const { go, approve } = paying(
      guardWith(() => {}),
      FORMS[form],
      { tools: { pay: { passRefs: true } } },
    );
    const result = await go();
    expect(textsIn((result.interruptions.length > 0 ? await approve(result) : result).history)[1]).toBe(paid);
  });
});

test('a call that skipped approval is refused even if its ref expires at once', async () => {
  const store = inMemoryArtifacts();
  async function head(...args) {
    const meta = await store.head(...args);
    await store.delete(...args);
    return meta;
  }
  const { go, execute } = paying({ needsApproval: async () => true }, FORMS['a longer string'], {
    store: { ...store, head },
  });
  const { interruptions, history } = await go();
  expect([interruptions, execute.mock.calls]).toEqual([[], []]);
  expect(textsIn(history)[1]).toContain('Write the value out');
});

test('a tool that is always approved still takes no refs', async () => {
  const { go, execute } = paying({ needsApproval: true }, FORMS['a whole argument']);
  const context = new RunContext();
  vi.spyOn(context, 'isToolApproved').mockReturnValue(true);
  expect(textsIn((await go('Go.', { context })).history)[1]).toContain('Write the value out');
  expect(execute).not.toHaveBeenCalled();
});

test('nobody is asked about malformed JSON for a tool that needs no approval', async () => {
  const { wrap } = setUp([], []);
  const replies = [
    { type: 'function_call', callId: 'call', name: 'pay', arguments: '{"to":' },
    {
      type: 'message',
      role: 'assistant',
      status: 'completed',
      content: [{ type: 'output_text', text: 'Done.' }],
    },
  ];
  const model = { getResponse: async () => ({ usage: new Usage(), output: [replies.shift()] }) };
  const tools = wrap([define('pay', () => '', { parameters, ...GUARDS['an input guardrail'](() => {}) })]);
  expect((await run(new Agent({ name: 'Main', model, tools }), 'Go.')).finalOutput).toBe('Done.');
});

test('describeRefs shows a person the data of a call that waits for approval', async () => {
  const { go, claimCheck } = paying({ needsApproval: true }, FORMS['a whole argument'], {
    tools: { pay: { passRefs: true } },
  });
  const [asked] = (await go()).interruptions;
  expect(await claimCheck.open(scope).describeRefs(JSON.parse(asked.arguments))).toMatchObject([
    { argument: 'to', label: 'load result', preview: expect.stringContaining('row-7') },
  ]);
});

test('with passRefs: true, guards find the ref of rows_ref in rows', async () => {
  const seen = [];
  const guards = {
    needsApproval: async (_run, args) => (seen.push(args), false),
    inputGuardrails: [
      {
        name: 'guard',
        run: async ({ toolCall }) => (seen.push(JSON.parse(toolCall.arguments)), verdicts.allow()),
      },
    ],
  };
  const { history } = await paying(guards, FORMS.rows_ref, { tools: { pay: { passRefs: true } } }).go();
  expect(seen).toEqual(Array(2).fill({ to: 'ann', rows: refIn(textsIn(history)[0]) }));
});

test.each([
  ['an approval predicate', { needsApproval: async () => false }],
  ['an input guardrail', GUARDS['an input guardrail'](() => {})],
])('a ref does not pass %s that was added after wrapping', async (_name, guard) => {
  const { agent, go, execute } = paying({}, FORMS['a whole argument']);
  agent.tools[1] = { ...agent.tools[1], ...guard };
  expect(textsIn((await go()).history)[1]).toContain('Write the value out');
  expect(execute).not.toHaveBeenCalled();
});

test("tools of the SDK's CommonJS build are told apart too", async () => {
  const { tool } = createRequire(import.meta.url)('@openai/agents');
  const make = (name, needsApproval) =>
    tool({ name, description: name, parameters, execute: () => '', needsApproval });
  const { go, requests } = setUp(
    [make('free', false), make('always', true), make('judged', async () => false)],
    [],
  );
  await go();
  expect(requests[0].tools.slice(0, 3).map((offered) => 'rows_ref' in offered.parameters.properties)).toEqual(
    [true, false, false],
  );
});

test('the refusal of a guarded tool with an outputSchema goes to its errorFunction', async () => {
  const typed = { needsApproval: true, outputSchema: z.object({ problem: z.string() }) };
  const errorFunction = (_run, { message }) => ({ problem: message });
  const { history } = await paying({ ...typed, errorFunction }, FORMS['a whole argument']).go();
  expect(JSON.parse(textsIn(history)[1]).problem).toContain('Write the value out');
  await expect(paying(typed, FORMS['a whole argument']).go()).rejects.toThrow('Write the value out');
});
