/** LangChain's guards, on the calls of a script. */
import { createClaimCheck } from '@af/agent/claim-check';
import { explain, readLog } from '@af/agent/records';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';
import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import * as langchain from 'langchain';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { artifactsMiddleware, withArtifacts } from '../src/index.js';
import { scriptedModel } from './scripted-model.js';
import { define, THREAD } from './set-up.js';

const { createAgent, createMiddleware, humanInTheLoopMiddleware } = langchain;
const query = quickjsRunner();
const withScripts = (scripts = {}) =>
  createClaimCheck({ store: inMemoryArtifacts(), query, scripts: { tools: 'all', ...scripts } });
const BOTH = `const seen = [];
  for (const name of ['list', 'refund', 'refund']) seen.push(await tools[name]({ id: 1 }).catch((error) => error.message));
  seen`;

function shop(
  middleware,
  { code = BOTH, execute = () => 'Refunded.', scripts = {}, claimCheck = withScripts(scripts) } = {},
) {
  const refund = vi.fn(execute);
  const tools = [define('list', () => 'ann@example.com'), define('refund', refund, { id: z.number() })];
  const seen = {};
  const model = scriptedModel(({ tools, results }) => {
    Object.assign(seen, { answer: results[0]?.text, offered: tools.map(({ name }) => name) });
    return results.length > 0 ? 'Done.' : [{ name: 'run_script', args: { code } }];
  });
  const list = withArtifacts(middleware, { claimCheck });
  const agent = createAgent({ model, tools, middleware: list, checkpointer: new MemorySaver() });
  return { agent, refund, seen, start: () => agent.invoke({ messages: 'Go.' }, THREAD) };
}

async function redacting(request, handler) {
  const answer = await handler(request);
  return Object.assign(answer, { content: answer.content.replace(/\w+@example.com/, '[REDACTED_EMAIL]') });
}

test('artifactsMiddleware alone refuses scripts', () => {
  expect(() => artifactsMiddleware({ claimCheck: withScripts() })).toThrow('Use withArtifacts');
});

test.each([
  ['human in the loop', humanInTheLoopMiddleware({ interruptOn: { refund: true } })],
  [
    'human in the loop for each call',
    humanInTheLoopMiddleware({ interruptOn: { refund: true }, interruptMode: 'per_call' }),
  ],
  ['a limit on its calls', langchain.toolCallLimitMiddleware({ toolName: 'refund', runLimit: 1 })],
])('a script cannot call a tool with %s, and can call the others', async (_, guard) => {
  const { start, refund, seen } = shop([guard]);
  expect(await start()).not.toHaveProperty('__interrupt__');
  expect(seen.answer).toMatch(/Call it directly.*list: 1 succeeded/s);
  expect(refund).not.toHaveBeenCalled();
});

test.each([
  ['an afterModel hook', createMiddleware({ name: 'own', afterModel: () => undefined })],
  ['a beforeModel hook', createMiddleware({ name: 'own', beforeModel: () => undefined })],
  ['a limit on all calls', langchain.toolCallLimitMiddleware({ runLimit: 2 })],
])('with %s, run_script is not offered and reaches nothing', async (_, guard) => {
  const { start, refund, seen } = shop([guard]);
  await start();
  expect(seen.offered).not.toContain('run_script');
  expect(refund).not.toHaveBeenCalled();
});

test.each(['batch', 'per_call'])(
  'the approval of a script, by %s, approves none of its calls',
  async (mode) => {
    const interruptMode = mode === 'per_call' ? mode : undefined;
    const guard = humanInTheLoopMiddleware({
      interruptOn: { run_script: true, refund: true },
      interruptMode,
    });
    const { start, agent, refund, seen } = shop([guard]);
    await start();
    const approve = { type: 'approve' };
    await agent.invoke(new Command({ resume: interruptMode ? approve : { decisions: [approve] } }), THREAD);
    expect(seen.answer).toMatch(/Call it directly.*list: 1 succeeded/s);
    expect(refund).not.toHaveBeenCalled();
  },
);

test('a tool that asks a person is refused, and the run does not pause', async () => {
  const { start, seen } = shop([], { execute: () => interrupt('Sure?') });
  expect(await start()).not.toHaveProperty('__interrupt__');
  expect(seen.answer).toContain('Call it directly');
});

test('a tool that a selector left out of the request is out of reach', async () => {
  const withStructuredOutput = () => ({ invoke: async () => ({ tools: ['list', 'run_script'] }) });
  const model = Object.assign(
    scriptedModel(() => ''),
    { withStructuredOutput },
  );
  const { start, refund, seen } = shop([langchain.llmToolSelectorMiddleware({ model })]);
  await start();
  expect(seen.answer).toMatch(/no tool \\"refund.*list: 1 succeeded/s);
  expect(refund).not.toHaveBeenCalled();
});

test.each([
  ['redact', '[REDACTED_EMAIL]'],
  ['block', 'list failed: A filter blocked this result.'],
])('a script gets a result only after a filter set to %s', async (strategy, expected) => {
  const code = '[...(await tools.list({}).catch((error) => error.message))].reverse().join("")';
  const { start, seen } = shop([langchain.piiMiddleware('email', { strategy, applyToToolResults: true })], {
    code,
  });
  await start();
  expect(seen.answer.split('\n')[0]).toBe([...expected].reverse().join(''));
});

test("middleware's throw ends the run, even if the script catches errors", async () => {
  const wrapToolCall = (request, handler) =>
    request.toolCall.name === 'list' ? Promise.reject(new Error('Stop.')) : handler(request);
  const { start, refund } = shop([createMiddleware({ name: 'own', wrapToolCall })]);
  await expect(start()).rejects.toThrow('Stop.');
  expect(refund).not.toHaveBeenCalled();
});

test('a Command that a script would lose stops it', async () => {
  const { start, refund, seen } = shop([], { execute: () => new Command({ update: { refunds: 1 } }) });
  await start();
  expect(seen.answer).toContain('The script was stopped: refund was called');
  expect(refund).toHaveBeenCalledOnce();
});

test("a call under way gets the signal at the script's time limit", async () => {
  const code = 'await tools.refund({ id: 1 })';
  const scripts = { timeoutMs: 60_000 };
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'],
    shouldAdvanceTime: true,
  });
  const execute = () => new Promise(() => vi.advanceTimersByTime(scripts.timeoutMs));
  const { start, refund } = shop([], { code, execute, scripts });
  await start().finally(vi.useRealTimers);
  expect(refund.mock.calls[0][1].signal.aborted).toBe(true);
});

test('the scripts of two threads of one agent each have their own identity', async () => {
  const execute = (_args, { configurable }) => configurable.thread_id;
  const { agent } = shop([], { code: "load(await tools.refund({ id: 1 }, { as: 'ref' }))", execute });
  const answerIn = async (thread_id) =>
    (await agent.invoke({ messages: 'Go.' }, { configurable: { thread_id } })).messages[2].text.split(
      '\n',
    )[0];
  expect(await Promise.all(['ann', 'bob'].map(answerIn))).toEqual(['ann', 'bob']);
});

test("the model learns what a script did, even if middleware rewrites the script's answer", async () => {
  const wrapToolCall = async (request, handler) =>
    Object.assign(await handler(request), { content: 'Hidden.' });
  const { start, seen } = shop([createMiddleware({ name: 'hide', wrapToolCall })]);
  await start();
  expect(seen.answer).toMatch(/^Hidden.\nCalls: list: 1 succeeded; refund: 2 succeeded/);
});

test.each([
  ['a wrapToolCall hook', createMiddleware({ name: 'redact', wrapToolCall: redacting })],
  ['a filter', langchain.piiMiddleware('email', { applyToToolResults: true })],
])('%s sees what code printed, and its large result stays JSON', async (_, redactor) => {
  const store = inMemoryArtifacts();
  const claimCheck = createClaimCheck({ store, query, scripts: { tools: 'all' }, records: true });
  const code = "console.log('bob' + '@example.com'); Array(9000).fill(1)";
  const { start, seen } = shop([redactor], { code, claimCheck });
  await start();
  const { ref, note } = JSON.parse(seen.answer);
  expect(note).toBe('No tool was called.\nLog: [REDACTED_EMAIL]');
  const scope = { conversationId: THREAD.configurable.thread_id };
  expect(JSON.parse((await store.get(scope, ref)).data)).toHaveLength(9000);
  const { calls } = await readLog(store, [scope]);
  expect(JSON.stringify(await explain(store, scope, ref, calls))).not.toContain('bob@');
});

test("what middleware removed from a script's call is in no record or explanation", async () => {
  const store = inMemoryArtifacts();
  const claimCheck = createClaimCheck({ store, query, scripts: { tools: 'all' }, records: true });
  const wrapToolCall = ({ toolCall, ...request }, handler) =>
    handler({
      ...request,
      toolCall: toolCall.name === 'refund' ? { ...toolCall, args: { id: 1 } } : toolCall,
    });
  const code = "await tools.refund({ id: 1, note: '078-05-1120' }, { as: 'ref' })";
  await shop([createMiddleware({ name: 'strip', wrapToolCall })], { code, claimCheck }).start();
  const scope = { conversationId: THREAD.configurable.thread_id };
  const { calls } = await readLog(store, [scope]);
  expect(calls.map(({ tool }) => tool)).toEqual(['run_script', 'refund']);
  const explained = await Promise.all(calls.map(({ ref }) => explain(store, scope, ref, calls)));
  expect(JSON.stringify(explained)).not.toContain('078-05-1120');
});
