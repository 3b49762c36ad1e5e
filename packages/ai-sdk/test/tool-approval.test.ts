/** The `toolApproval` rules of `ai` 7, which see a ref and not its data. */
import { createClaimCheck } from '@af/agent/claim-check';
import { withArtifacts } from '@af/ai-sdk';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { generateText, streamText, tool } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { overTheWire, scope } from './chat-app.js';
import { calling, vendor } from './vendor.js';

const over1000 = ({ amount }) => (amount > 1000 ? 'user-approval' : undefined);
const RULES = {
  'a rule for the tool': { pay: over1000 },
  'one function': ({ toolCall }) => over1000(toolCall.input),
};
const formsOf = (ref) => [
  { amount: `${ref}#/amount` },
  { amount: 1, memo: `Pay {{${ref}#/amount}} too` },
  { amount: 1, lines_ref: `${ref}#/lines` },
  { amount: 1, lines: [`${ref}#/amount`] },
];

async function bank(settings = {}, definition = {}) {
  const store = inMemoryArtifacts();
  const data = { amount: 5000, lines: [5000] };
  const { meta } = await store.put(scope, { kind: 'k', mediaType: 'application/json', data });
  const inputSchema = z.object({
    amount: z.number(),
    memo: z.string().optional(),
    lines: z.array(z.number()).optional(),
    order_ref: z.string().optional(),
  });
  const execute = vi.fn(({ amount }) => amount);
  const own = { pay: tool({ inputSchema, execute, ...definition }), quote: tool({ inputSchema, execute }) };
  // Nothing but the store is shared between two requests, as between two processes.
  const wrap = (toolApproval?) =>
    withArtifacts(own, { claimCheck: createClaimCheck({ store, ...settings }), scope, toolApproval });
  return { ref: meta.ref, execute, wrap };
}

describe.each([generateText, streamText])('%o', (generate) => {
  async function request(tools, toolApproval, calls, messages = [{ role: 'user', content: 'Go.' }]) {
    const { model, bodies } = await vendor('anthropic', [
      calls.length > 0 ? calling(...calls) : { content: 'Done.' },
    ]);
    const result = await generate({ model, tools, toolApproval, messages });
    const content = await result.content;
    const ofType = (type) => content.filter((part) => part.type === type);
    const asked = ofType('tool-approval-request');
    const approved = asked.map(({ approvalId }) => ({
      type: 'tool-approval-response',
      approvalId,
      approved: true,
    }));
    return {
      body: bodies[0],
      asked,
      errors: ofType('tool-error').map(({ error }) => String(error)),
      outputs: ofType('tool-result').map(({ output }) => output),
      resumed: overTheWire([
        ...messages,
        ...(await result.responseMessages),
        { role: 'tool', content: approved },
      ]),
    };
  }
  const paying = (inputs) => inputs.map((input) => ['pay', input]);

  describe.each(Object.entries(RULES))('%s', (_, toolApproval) => {
    test('that af was given: no ref is offered, and each is refused before the rule is asked', async () => {
      const { ref, execute, wrap } = await bank();
      const calls = paying([...formsOf(ref), { amount: 5000 }]);
      const { body, asked, errors } = await request(wrap(toolApproval), toolApproval, calls);
      expect(JSON.stringify(JSON.parse(body).tools[0])).not.toContain('lines_ref');
      expect(errors).toEqual(Array(4).fill(expect.stringContaining('Write the value out')));
      expect([asked.map(({ toolCall }) => toolCall.input), execute.mock.calls]).toEqual([
        [{ amount: 5000 }],
        [],
      ]);
    });

    test.each([undefined, {}])(
      'that af was not given (%o): only the call with no ref runs',
      async (given) => {
        const { ref, execute, wrap } = await bank();
        const calls = paying([...formsOf(ref), { amount: 7, order_ref: 'A-1' }]);
        const { errors, outputs } = await request(wrap(given), toolApproval, calls);
        expect(errors).toEqual(Array(4).fill(expect.stringContaining('toolApproval')));
        expect([outputs, execute.mock.calls.length]).toEqual([[7], 1]);
      },
    );
  });

  test.each([true, false])(
    'a tool that no rule covers takes refs (af has the rules: %s)',
    async (isGiven) => {
      const { ref, wrap } = await bank();
      const toolApproval = { pay: over1000, quote: undefined };
      const calls = formsOf(ref).map((input) => ['quote', input]);
      const { outputs } = await request(wrap(isGiven ? toolApproval : undefined), toolApproval, calls);
      expect(outputs.toSorted()).toEqual([1, 1, 1, 5000]);
    },
  );

  test.each([true, false])(
    'an approval of a ref does not run when it is resumed (af has the rules: %s)',
    async (isGiven) => {
      const { ref, execute, wrap } = await bank();
      const toolApproval = { pay: 'user-approval' };
      const { resumed, asked } = await request(
        wrap(),
        toolApproval,
        paying([...formsOf(ref), { amount: 7 }]),
      );
      await request(wrap(isGiven ? toolApproval : undefined), toolApproval, [], resumed);
      expect([asked.length, execute.mock.calls.map(([input]) => input)]).toEqual([5, [{ amount: 7 }]]);
    },
  );

  test.each([
    ['a rule', { pay: 'user-approval' }, {}],
    ['needsApproval', undefined, { needsApproval: ({ amount }) => amount > 1000 }],
  ])(
    'with passRefs, a ref that %s put to a person runs once it is approved',
    async (_, toolApproval, definition) => {
      const { ref, execute, wrap } = await bank({ tools: { pay: { passRefs: true } } }, definition);
      const { resumed } = await request(
        wrap(toolApproval),
        toolApproval,
        paying([{ amount: `${ref}#/amount` }]),
      );
      expect(execute).not.toHaveBeenCalled();
      await request(wrap(toolApproval), toolApproval, [], resumed);
      expect(execute.mock.calls.map(([input]) => input)).toEqual([{ amount: 5000 }]);
    },
  );

  test('a needsApproval that is added after wrapping is not passed', async () => {
    const { ref, execute, wrap } = await bank();
    const pay = { ...wrap().pay, needsApproval: ({ amount }) => amount > 1000 };
    const { errors } = await request({ pay }, undefined, paying(formsOf(ref)));
    expect([errors.length, execute.mock.calls]).toEqual([4, []]);
  });
});
