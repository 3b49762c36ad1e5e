import { readFileSync } from 'node:fs';
import { Agent, allow, ask, askHuman, defineTool, deny, inMemorySessions, isPaused } from '@af/agent';
import { createDispatcher } from '@af/agent/dispatch';
import { mock } from '@af/agent/testing';
import { mintArtifactRef } from '@af/artifacts-core';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test, vi } from 'vitest';
import { bench, placement, refIn, returning, scope, wanting } from './support.js';

const asking = (name, component?) =>
  defineTool({
    name,
    description: name,
    execute: vi.fn(() => askHuman({ question: `${name}?`, component })),
  });
const counted = (name) => defineTool({ name, description: name, execute: vi.fn(() => `${name} ran`) });
const approval = (question = 'Sure?') => ({ name: question, onToolCall: () => ask({ question }) });
const fixture = (name) => readFileSync(new URL(`fixtures/${name}-v1.json`, import.meta.url), 'utf8');

/** Calls each tool once, together, and answers with what they returned. */
function agentWith(tools, { middleware = [], args, ...options } = {}) {
  const provider = mock({
    respond: ({ messages }) =>
      messages.at(-1).role === 'user'
        ? { toolCalls: tools.map(({ name }) => ({ name, args })) }
        : messages
            .slice(-tools.length)
            .map(({ content }) => content)
            .join('|'),
  });
  return Agent.create({ provider, artifacts: { store: inMemoryArtifacts(), placement }, ...options })
    .tool(...tools)
    .toolMiddleware(...middleware)
    .build();
}

test('if one of three concurrent calls pauses, none of them runs again', async () => {
  const tools = [counted('a'), asking('b'), counted('c')];
  const pause = await agentWith(tools).run('go');
  expect(isPaused(pause)).toBe(true);
  expect(pause.pauseData).toMatchObject({ kind: 'question', question: 'b?', toolName: 'b' });
  const copy = JSON.parse(JSON.stringify(pause.checkpoint));
  expect(await agentWith(tools).resume(copy, { id: 7 })).toBe('a ran|{"id":7}|c ran');
  for (const { execute } of tools) expect(execute).toHaveBeenCalledOnce();
});

test('two calls that pause are asked one at a time', async () => {
  const agent = agentWith([asking('a'), asking('b')]);
  const second = await agent.resume((await agent.run('go')).checkpoint, 'first');
  expect(second.pauseData.question).toBe('b?');
  expect(await agent.resume(second.checkpoint, 'second')).toBe('first|second');
});

test('an answer passes the ceiling, middleware and placement like any result', async () => {
  const redact = { name: 'redact', onToolResult: ({ result }) => allow(result.replace('secret', '***')) };
  const tool = { ...asking('a'), resultCeiling: { maxChars: 9000 } };
  const agent = agentWith([tool], { middleware: [redact] });
  const { checkpoint } = await agent.run('go');
  const ticket = await agent.resume(checkpoint, `secret${'x'.repeat(5000)}`);
  expect((await agent.store.get(checkpoint.scope, refIn(ticket))).data).toBe(`***${'x'.repeat(5000)}`);
  expect(await agent.resume(checkpoint, 'x'.repeat(9001))).toContain('over its limit of 9000');
});

test('a propsRef that does not resolve fails the call, and nobody is asked', async () => {
  const agent = agentWith([asking('a', { componentId: 'picker', propsRef: mintArtifactRef() })]);
  expect(await agent.run('go')).toMatch(/"propsRef".*is unknown or has expired/);
});

test('an approved call goes on to resolve its wants, and the payload is in no checkpoint', async () => {
  const store = inMemoryArtifacts();
  const { meta } = await store.put(scope, { kind: 'k', mediaType: 'text/plain', data: 'PAYLOAD' });
  const options = { artifacts: store, middleware: [approval()], args: { data: meta.ref } };
  const agent = agentWith([wanting('a', 'k', ({ data }) => data.length)], options);
  const { checkpoint, pauseData } = await agent.run('go', { identity: scope });
  expect(pauseData.kind).toBe('approval');
  expect(JSON.stringify(checkpoint)).not.toContain('PAYLOAD');
  expect(await agent.resume(checkpoint, true)).toBe('7');
});

test('a call runs only once every middleware that asked has a yes', async () => {
  const tool = counted('a');
  const agent = agentWith([tool], { middleware: [approval('Legal?'), approval('Budget?')] });
  const { checkpoint } = await agent.run('go');
  await expect(agent.resume(checkpoint, 'no')).rejects.toThrow('true, false or');
  const second = await agent.resume(checkpoint, true);
  expect(second.pauseData.question).toBe('Budget?');
  expect(await agent.resume(second.checkpoint, { approved: false, reason: 'too dear' })).toBe(
    'a was denied by a person: too dear',
  );
  expect(tool.execute).not.toHaveBeenCalled();
  expect(await agent.resume(second.checkpoint, true)).toBe('a ran');
});

test('nobody is asked about a call that later middleware denies', async () => {
  const never = { name: 'never', onToolCall: () => deny('closed') };
  expect(await agentWith([counted('a')], { middleware: [approval(), never] }).run('go')).toBe(
    'a was denied: closed',
  );
});

test('an approved call keeps the arguments that middleware gave it', async () => {
  const echo = defineTool({ name: 'a', description: 'a', execute: (args) => args });
  const cap = { name: 'cap', onToolCall: () => allow({ amount: 5 }) };
  const agent = agentWith([echo], { middleware: [cap, approval()], args: { amount: 500 } });
  expect(await agent.resume((await agent.run('go')).checkpoint, true)).toBe('{"amount":5}');
});

test.each([new Date(0), 1n])(
  'replaced arguments with %s are refused rather than changed by an approval',
  async (at) => {
    const replace = { name: 'replace', onToolCall: () => allow({ at }) };
    expect(await agentWith([counted('a')], { middleware: [replace, approval()] }).run('go')).toContain(
      'must be plain JSON',
    );
    expect(isPaused(await agentWith([asking('a')], { middleware: [replace] }).run('go'))).toBe(true);
  },
);

test('a checkpoint does not resume under another identity or session', async () => {
  const agent = agentWith([asking('a')]);
  const { checkpoint } = await agent.run('go', { sessionId: 's', identity: { principal: 'ann' } });
  for (const options of [{ identity: { principal: 'bob' } }, { identity: {} }, { sessionId: 'other' }]) {
    await expect(agent.resume(checkpoint, 'x', options)).rejects.toThrow('another identity or session');
  }
  expect(await agent.resume(checkpoint, 'x', { sessionId: 's', identity: { principal: 'ann' } })).toBe('x');
});

test.each([
  ['newer', (good) => ({ ...good, version: 2 }), 'has version 2'],
  ['cut short', (good) => JSON.stringify(good).slice(0, 90), 'not JSON'],
  ['without a scope', (good) => ({ ...good, scope: undefined }), 'damaged'],
  [
    'without its call',
    (good) => ({ ...good, progress: { ...good.progress, step: [] } }),
    'no call that waits',
  ],
  ['null', () => null, 'no version'],
])('a checkpoint that is %s is refused by name', async (_, damage, message) => {
  const resumed = agentWith([asking('b')]).resume(damage(JSON.parse(fixture('checkpoint'))), 'x');
  await expect(resumed).rejects.toMatchObject({
    code: 'ERR_UNREADABLE_CHECKPOINT',
    message: expect.stringContaining(message),
  });
});

test('a version 1 checkpoint resumes', async () => {
  const agent = agentWith([counted('a'), asking('b')]);
  expect(await agent.resume(JSON.parse(fixture('checkpoint')), 'Oslo')).toBe('a ran|Oslo');
});

test('a version 1 session opens, and its pause resumes', async () => {
  const sessions = inMemorySessions();
  const identity = { tenant: 'acme', conversationId: 'chat' };
  await sessions.update(identity, () => fixture('session'));
  const agent = agentWith([counted('a'), asking('b')], { sessions });
  const { turns, pause } = await agent.session(identity);
  expect(turns.map(({ messages }) => messages.at(-1).content)).toEqual(['a ran|Rome', '']);
  expect(await agent.resume(pause.checkpoint, 'Oslo')).toBe('a ran|Oslo');
  await sessions.update(identity, (text) => text.replace('"version":1', '"version":2'));
  await expect(agent.session(identity)).rejects.toMatchObject({ code: 'ERR_UNREADABLE_SESSION' });
});

test("a session's pause is answered once, and a new message passes over it", async () => {
  const agent = agentWith([asking('a')], { sessions: inMemorySessions() });
  const first = await agent.run('one', { sessionId: 's' });
  const second = await agent.turn('two', { sessionId: 's' });
  expect(second.messages.map(({ content }) => content)).toEqual(['one', '', 'Nobody answered.', 'two', '']);
  await expect(agent.resume(first.checkpoint, 'x')).rejects.toMatchObject({ code: 'ERR_STALE_CHECKPOINT' });
  expect(await agent.resume(second.checkpoint, 'x')).toBe('x');
  await expect(agent.resume(second.checkpoint, 'x')).rejects.toMatchObject({ code: 'ERR_STALE_CHECKPOINT' });
  expect((await agent.session({ conversationId: 's' })).pause).toBeUndefined();
});

test('a ticket from an earlier turn works in its session alone', async () => {
  const provider = mock({
    respond({ messages }) {
      const { role, content } = messages.at(-1);
      if (role === 'tool') return content;
      return { toolCalls: [refIn(content) ? { name: 'use', args: { data: content } } : { name: 'load' }] };
    },
  });
  const artifacts = { store: inMemoryArtifacts(), placement };
  const agent = Agent.create({ provider, artifacts, sessions: inMemorySessions() })
    .tool(
      returning('load', 'x'.repeat(5000)),
      wanting('use', 'tool-result/load', ({ data }) => data.length),
    )
    .build();
  const ann = { sessionId: 's', identity: { principal: 'ann' } };
  const ref = refIn(await agent.run('load', ann));
  expect(await agent.turn(ref, ann)).toMatchObject({ output: '5000', messages: { length: 8 } });
  for (const other of [
    { ...ann, sessionId: 't' },
    { ...ann, identity: { principal: 'bob' } },
    { sessionId: 's' },
  ]) {
    const { output, messages } = await agent.turn(ref, other);
    expect(output).toContain('is unknown or has expired');
    expect(messages).toHaveLength(4);
  }
});

test('twenty turns at once in one session lose no message', async () => {
  const agent = agentWith([counted('a')], { sessions: inMemorySessions() });
  const asked = Array.from({ length: 20 }, (_, i) => `question ${i}`);
  await Promise.all(asked.map((message) => agent.run(message, { sessionId: 's' })));
  const { turns } = await agent.session({ conversationId: 's' });
  expect(turns.map(({ messages }) => messages[0].content).sort()).toEqual(asked.sort());
  expect(turns.map(({ messages }) => messages.length)).toEqual(Array(20).fill(4));
});

test("a sub-agent that is given ctx.identity shares its parent's tickets", async () => {
  const store = inMemoryArtifacts();
  const delegate = defineTool({
    name: 'delegate',
    description: 'delegate',
    async execute({ ref, share }, { identity }) {
      const helper = agentWith([wanting('size', 'test/data', ({ data }) => data.length)], {
        artifacts: store,
        args: { data: ref },
      });
      return helper.run('go', share ? { identity } : {});
    },
  });
  const { call, put } = bench({ tools: [delegate], store });
  const ref = await put('12345');
  expect((await call('delegate', { ref, share: true })).content).toBe('5');
  expect((await call('delegate', { ref })).content).toContain('is unknown');
});

test('sessions in memory are bounded, and the least recently used goes', async () => {
  const sessions = inMemorySessions({ maxSessions: 2, maxTotalChars: 10 });
  const [a, b, c] = ['a', 'b', 'c'].map((conversationId) => ({ conversationId }));
  for (const each of [a, b]) await sessions.update(each, () => 'xxx');
  await sessions.read(a);
  await sessions.update(c, () => 'xxx');
  expect(await Promise.all([a, b, c].map(sessions.read))).toEqual(['xxx', null, 'xxx']);
  await sessions.update(c, () => 'x'.repeat(8));
  expect(await sessions.read(a)).toBeNull();
});

test('a host that cannot pause gets an errored call', async () => {
  const { dispatch } = createDispatcher({ tools: [asking('a')] });
  const run = { scope, runId: 'r', signal: new AbortController().signal };
  expect(await dispatch({ id: '1', name: 'a', args: {} }, run)).toMatchObject({
    text: expect.stringContaining('cannot ask'),
    error: true,
  });
});
