import { interrupt } from '@langchain/langgraph';
import * as langchain from 'langchain';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { guardOf } from '../src/guards.js';
import { alike, count, define, gist, load, setUp } from './set-up.js';

const { createMiddleware, humanInTheLoopMiddleware, ToolMessage } = langchain;
const approve = { decisions: [{ type: 'approve' }] };
const person = (options?) => humanInTheLoopMiddleware({ interruptOn: { pay: true }, ...options });
const payByRef = (ref) => ['pay', { to: `${ref}#/7/note` }];

function paying(settings, last = [payByRef]) {
  const pay = vi.fn(() => 'Paid.');
  const tools = [load, count, define('pay', pay, { to: z.string(), git_ref: z.string().optional() })];
  const run = setUp(tools, ['load', (ref) => ['count', { rows_ref: ref }], ...last], settings);
  const texts = () => run.results().map(({ text }) => text);
  return { ...run, paid: () => pay.mock.calls.map(([args]) => args.to), texts };
}

describe('a person', () => {
  test('approves a call as without the middleware', async () => {
    const seen = await alike(async (mode) => {
      const run = setUp([define('pay', () => 'Paid.')], ['pay'], { ...mode, middleware: [person()] });
      return [(await run.start()).__interrupt__[0].value, (await run.resume(approve)).messages.map(gist)];
    });
    expect(seen[1][2].content).toBe('Paid.');
  });

  test.each([
    payByRef,
    (ref) => ['pay', { to: `to {{${ref}#/7/note}}` }],
    (ref) => ['pay', { to: `see ${ref}` }],
  ])(
    'is not asked about a ref, which is refused, while a tool that is not named takes refs (%#)',
    async (step) => {
      const run = paying({ middleware: [person()] }, [step]);
      expect((await run.start()).__interrupt__).toBeUndefined();
      expect(run.texts().slice(1)).toEqual(['5000 rows', expect.stringContaining('Write the value out')]);
      expect(run.paid()).toEqual([]);
      expect(run.offered().read_artifact.description).toContain('except pay');
    },
  );

  test('is asked about an argument that is only named like a ref', async () => {
    const run = paying({ middleware: [person()] }, [() => ['pay', { to: 'ann', git_ref: 'main' }]]);
    await run.start();
    await run.resume(approve);
    expect(run.paid()).toEqual(['ann']);
  });

  test.each(['v1', 'v2'])('is never skipped for a call beside a refused one (%s)', async (version) => {
    const plain = ['pay', { to: 'ann' }];
    const run = paying({ middleware: [person()], version }, [(ref) => [payByRef(ref), plain], () => plain]);
    expect((await run.start()).__interrupt__[0].value.actionRequests).toHaveLength(1);
    expect(run.paid()).toEqual([]);
    expect(run.texts().slice(2).join()).toMatch(/Make it again.*Write the value out/);
    await run.resume(approve);
    expect(run.paid()).toEqual(['ann']);
  });

  test("is not asked about a ref by the user's own hook", async () => {
    const afterModel = ({ messages }) =>
      void (messages.at(-1).tool_calls?.[0]?.name === 'pay' && interrupt('Sure?'));
    const run = paying({ middleware: [createMiddleware({ name: 'ask', afterModel })] });
    expect((await run.start()).messages.at(-1).text).toBe('Done.');
    expect(run.paid()).toEqual([]);
  });

  test('who is asked per call sees the data', async () => {
    const run = paying({ middleware: [person({ interruptMode: 'per_call' })] });
    expect((await run.start()).__interrupt__[0].value.args).toEqual({ to: 'row-7' });
    await run.resume({ type: 'approve' });
    expect(run.paid()).toEqual(['row-7']);
  });

  test("guards the tools that the run's context names", async () => {
    const run = paying({ middleware: [person({ interruptOn: {} })] });
    expect((await run.start({ interruptOn: { pay: true } })).__interrupt__).toBeUndefined();
    expect(run.paid()).toEqual([]);
  });

  test('has a rule that no ref passes, and that is called only for real calls', async () => {
    const when = vi.fn(({ toolCall }) => toolCall.args.to === 'row-7');
    const run = paying({
      middleware: [person({ interruptOn: { pay: { allowedDecisions: ['approve'], when } } })],
    });
    await run.start();
    expect([run.paid(), when.mock.calls.length]).toEqual([[], 1]);
  });
});

describe('a hook that may judge a ref', () => {
  const hooks = {
    afterModel: createMiddleware({ name: 'mine', afterModel() {} }),
    wrapModelCall: createMiddleware({ name: 'mine', wrapModelCall: (request, handler) => handler(request) }),
    "one with the name of LangChain's": createMiddleware({
      name: 'ToolCallLimitMiddleware',
      afterModel() {},
    }),
    "one put into LangChain's": { ...person({ interruptOn: {} }), afterModel() {} },
  };

  test.each(Object.keys(hooks))('guards every tool: %s', async (name) => {
    const run = paying({ middleware: [hooks[name]] });
    await run.start();
    expect(run.paid()).toEqual([]);
    expect(Object.keys(run.offered().count.parameters.properties)).toEqual(['rows']);
    expect(run.offered().read_artifact.description).not.toContain('{{art_');
  });

  test('leaves refs to a tool that is allowed them', async () => {
    const run = paying({ middleware: [hooks.afterModel], options: { tools: { count: { passRefs: true } } } });
    await run.start();
    expect([run.texts()[1], run.paid()]).toEqual(['5000 rows', []]);
  });
});

test("LangChain's own middleware that judges no arguments leaves refs to every tool", async () => {
  const middleware = [
    langchain.todoListMiddleware(),
    langchain.modelCallLimitMiddleware({ runLimit: 9 }),
    langchain.toolCallLimitMiddleware({ toolName: 'pay', runLimit: 9 }),
    langchain.piiMiddleware('ip', { applyToOutput: true }),
    langchain.modelRetryMiddleware(),
    langchain.contextEditingMiddleware(),
    langchain.dynamicSystemPromptMiddleware(() => 'Be brief.'),
  ];
  const run = paying({ middleware });
  await run.start();
  expect(run.paid()).toEqual(['row-7']);
  expect(guardOf(langchain.anthropicPromptCachingMiddleware({ ttl: '1h' }))).toBeUndefined();
});

describe('a wrapToolCall hook', () => {
  const stop = createMiddleware({
    name: 'stop',
    wrapToolCall: (request, handler) =>
      request.toolCall.args.to === 'row-7'
        ? new ToolMessage({ content: 'Stopped.', tool_call_id: request.toolCall.id })
        : handler(request),
  });

  test('sees the data', async () => {
    const run = paying({ middleware: [stop] });
    await run.start();
    expect(run.texts().slice(1)).toEqual(['5000 rows', 'Stopped.']);
  });

  test('before artifactsMiddleware is not passed, and the refusal names the upgrade', async () => {
    const run = paying({
      middleware: [stop],
      isAlone: true,
      options: { tools: { count: { passRefs: true } } },
    });
    await run.start();
    expect(run.texts().slice(1)).toEqual(['5000 rows', expect.stringContaining('withArtifacts(middleware')]);
    expect(run.paid()).toEqual([]);
  });

  test('keeps a result that it rejects out of the store', async () => {
    async function wrapToolCall(request, handler) {
      const { text, tool_call_id } = await handler(request);
      return new ToolMessage({ content: text.includes('row-2500') ? 'Withheld.' : text, tool_call_id });
    }
    const run = setUp([load], ['load'], { middleware: [createMiddleware({ name: 'judge', wrapToolCall })] });
    await run.start();
    expect([run.results()[0].text, await run.listed()]).toEqual(['Withheld.', []]);
  });
});
