import { readFileSync } from 'node:fs';
import { Agent, allow, ask, askHuman, inMemorySessions } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test, vi } from 'vitest';
import { returning } from './support.js';

const chat = { sessionId: 'chat' };
const scope = { conversationId: 'chat' };
const calling = (...names) => ({ toolCalls: names.map((name) => ({ name })) });
const contents = (messages) => messages.map(({ content }) => content);
const never = () => new Promise(() => {});

/** Each reply is played in turn. A function is called, so that it can throw or hang. */
function scripted(replies, { tools = [], middleware = [], sessions = inMemorySessions(), ...options } = {}) {
  const requests = [];
  const provider = mock({
    respond({ messages }) {
      const reply = replies[requests.push(messages) - 1];
      return typeof reply === 'function' ? reply() : reply;
    },
  });
  const agent = Agent.create({ provider, sessions, ...options })
    .tool(...tools)
    .toolMiddleware(...middleware)
    .build();
  return { agent, requests, sessions, lastTurn: async () => (await agent.session(scope)).turns.at(-1) };
}
const refusing = () => Promise.reject(new Error('400'));
const withOnlyTexts = (store) => ({ ...store, read: (key) => store.read(key) });

describe.each([
  ['that can append', inMemorySessions],
  ['with only read, update and delete', () => withOnlyTexts(inMemorySessions())],
])('a session store %s', (_name, makeSessions) => {
  test('shows what a run has done while it runs', async () => {
    const tools = [returning('quick', 'done'), returning('slow', null, { execute: never })];
    const { agent, lastTurn } = scripted([calling('quick', 'slow')], { tools, sessions: makeSessions() });
    void agent.run('go', chat);
    await expect
      .poll(async () => contents((await lastTurn()).messages))
      .toEqual(['go', '', 'done', expect.stringContaining('outcome is unknown')]);
    expect((await lastTurn()).unfinished).toBe('open');
    await expect(agent.retryTurn(chat)).rejects.toMatchObject({ code: 'ERR_NOTHING_TO_RETRY' });
  });

  test('gives back the checkpoint of a pause, and holds the history once', async () => {
    const tools = [returning('pick', null, { execute: () => askHuman({ question: 'Which?' }) })];
    const { agent, sessions } = scripted(['first answer', calling('pick')], {
      tools,
      sessions: makeSessions(),
    });
    await agent.run('one', chat);
    const pause = await agent.run('two', chat);
    expect((await agent.session(scope)).pause).toEqual(pause);
    const text = await sessions.read(scope);
    expect(text.match(/first answer/g)).toHaveLength(1);
    expect(JSON.parse(text).version).toBe(2);
  });

  test.each([false, true])(
    'lets one of two answers at once run the call (session deleted: %s)',
    async (isDeleted) => {
      const execute = vi.fn(() => 'paid');
      const { agent, sessions } = scripted(['hello', calling('pay'), 'thanks'], {
        tools: [returning('pay', null, { execute })],
        middleware: [{ name: 'approve', onToolCall: () => ask({ question: 'Pay?' }) }],
        sessions: makeSessions(),
      });
      await agent.run('hi', chat);
      const { checkpoint } = await agent.run('pay', chat);
      if (isDeleted) await sessions.delete(scope);
      const answers = await Promise.allSettled([
        agent.resume(checkpoint, true),
        agent.resume(checkpoint, true),
      ]);
      expect(answers).toMatchObject([{ value: 'thanks' }, { reason: { code: 'ERR_STALE_CHECKPOINT' } }]);
      expect(execute).toHaveBeenCalledOnce();
      expect(contents((await agent.session(scope)).messages)).toEqual([
        'hi',
        'hello',
        'pay',
        '',
        'paid',
        'thanks',
      ]);
    },
  );
});

test('a wrapper around a store sees every write', async () => {
  const inner = inMemorySessions();
  const sessions = {
    ...inner,
    read: async (scope) => atob((await inner.read(scope)) ?? '') || null,
    update: (scope, change) => inner.update(scope, (text) => btoa(change(text && atob(text)))),
  };
  const { agent } = scripted(['secret answer'], { sessions });
  await agent.run('secret question', chat);
  expect(await inner.read(scope)).not.toContain('secret');
  expect((await agent.session(scope)).messages).toHaveLength(2);
});

test('a call whose start cannot be saved does not run', async () => {
  const inner = inMemorySessions();
  const append = (scope, entries) =>
    entries[0].includes('unknown') ? refusing() : inner.append(scope, entries);
  const execute = vi.fn();
  const { agent, requests } = scripted([calling('pay'), 'Sorry.'], {
    tools: [returning('pay', null, { execute })],
    sessions: { ...inner, append },
  });
  await agent.run('go', chat);
  expect(execute).not.toHaveBeenCalled();
  expect(requests[1].at(-1)).toMatchObject({
    error: true,
    content: 'pay did not run: the session could not be saved.',
  });
});

test("a person's answer is not saved before result middleware has seen it", async () => {
  const { agent, sessions } = scripted([calling('pick'), 'Thanks.'], {
    tools: [returning('pick', null, { execute: () => askHuman({ question: 'Key?' }) })],
    middleware: [{ name: 'redact', onToolResult: () => allow('[key]') }],
  });
  await agent.resume((await agent.run('go', chat)).checkpoint, 'sk-1');
  expect(await sessions.read(scope)).not.toContain('sk-1');
});

describe('a turn that gets no reply', () => {
  test('stays in the transcript, marked, and out of later requests', async () => {
    const stop = new AbortController();
    const { agent, requests } = scripted([refusing, () => (stop.abort(), never()), 'Hello.']);
    await expect(agent.run('refused', chat)).rejects.toThrow('400');
    await expect(agent.run('dropped', { ...chat, signal: stop.signal })).rejects.toThrow();
    await agent.run('hi', chat);
    expect(contents(requests[2])).toEqual(['hi']);
    const { turns } = await agent.session(scope);
    expect(turns.map(({ messages, unfinished }) => [messages[0].content, unfinished])).toEqual([
      ['refused', 'failed'],
      ['dropped', 'stopped'],
      ['hi', undefined],
    ]);
  });
});

describe('a retry', () => {
  test('takes up the last turn with its attachments and finished calls, once', async () => {
    const execute = vi.fn(() => 'paid');
    const artifacts = inMemoryArtifacts();
    const { agent, requests } = scripted(['Hello.', calling('pay'), refusing, 'Done.'], {
      tools: [returning('pay', null, { execute })],
      artifacts,
    });
    await agent.run('hi', chat);
    const input = { message: 'Pay this.', attachments: [{ name: 'bill.txt', data: '5 EUR' }] };
    await expect(agent.run(input, chat)).rejects.toThrow('400');

    const retries = await Promise.allSettled([agent.retryTurn(chat), agent.retryTurn(chat)]);
    expect(retries).toMatchObject([
      { value: { output: 'Done.' } },
      { reason: { code: 'ERR_NOTHING_TO_RETRY' } },
    ]);
    expect(requests[3]).toEqual(requests[2]);
    expect(execute).toHaveBeenCalledOnce();
    expect((await artifacts.list(scope)).artifacts).toHaveLength(1);
    expect((await agent.session(scope)).turns.map(({ unfinished }) => unfinished)).toEqual([
      undefined,
      undefined,
    ]);
    await expect(agent.retryTurn(chat)).rejects.toMatchObject({ code: 'ERR_NOTHING_TO_RETRY' });
  });

  test('that pauses has the same checkpoint in the session', async () => {
    const tools = [
      returning('a', 1),
      returning('pick', null, { execute: () => askHuman({ question: 'Which?' }) }),
    ];
    const { agent } = scripted([calling('a'), refusing, calling('pick')], { tools });
    await expect(agent.run('go', chat)).rejects.toThrow('400');
    const { checkpoint } = await agent.retryTurn(chat);
    expect((await agent.session(scope)).pause.checkpoint).toEqual(checkpoint);
  });

  test('asks the question of a step that was stopped before another of its calls began', async () => {
    const stop = new AbortController();
    const execute = vi.fn(() => 'paid');
    const tools = [
      returning('pick', null, { execute: () => askHuman({ question: 'Which?' }) }),
      returning('pay', null, { execute }),
    ];
    const middleware = [{ name: 'slow', onToolCall: ({ name }) => (name === 'pay' ? never() : allow()) }];
    const { agent, requests, lastTurn } = scripted([calling('pick', 'pay'), 'Done.'], { tools, middleware });
    const stopped = agent.run('go', { ...chat, signal: stop.signal });
    await expect.poll(async () => contents((await lastTurn()).messages)).toContain('Nobody answered.');
    stop.abort();
    await expect(stopped).rejects.toThrow('aborted');

    const { checkpoint } = await agent.retryTurn(chat);
    expect((await agent.session(scope)).pause.checkpoint).toEqual(checkpoint);
    expect(await agent.resume(checkpoint, 'red')).toBe('Done.');
    expect(contents(requests[1]).slice(2)).toEqual(['red', 'pay did not run: the run stopped first.']);
    expect(execute).not.toHaveBeenCalled();
  });

  test('in another process stops the turn that was still running, before its next call', async () => {
    const execute = vi.fn(() => 'paid');
    const shared = { tools: [returning('pay', null, { execute })], sessions: inMemorySessions() };
    const other = scripted([calling('pay'), 'Done.'], shared);
    const slow = scripted([() => other.agent.retryTurn(chat).then(() => calling('pay'))], shared);
    await expect(slow.agent.run('Pay.', chat)).rejects.toMatchObject({ code: 'ERR_TURN_RETRIED' });
    expect(execute).toHaveBeenCalledOnce();
    expect(contents((await slow.agent.session(scope)).messages)).toEqual(['Pay.', '', 'paid', 'Done.']);
  });

  test('is taken once, however soon a second follows', async () => {
    for (let delay = 0; delay < 20; delay++) {
      const { agent, requests } = scripted([refusing, 'Done.', 'Again.']);
      await expect(agent.run('go', chat)).rejects.toThrow('400');
      const first = agent.retryTurn(chat);
      for (let tick = 0; tick < delay; tick++) await null;
      await Promise.allSettled([first, agent.retryTurn(chat)]);
      expect(requests).toHaveLength(2);
    }
  });

  test('has maxIterations anew', async () => {
    const { agent } = scripted([calling('a'), 'Done.'], { tools: [returning('a', 1)], maxIterations: 1 });
    await expect(agent.run('go', chat)).rejects.toMatchObject({ code: 'ERR_MAX_ITERATIONS' });
    expect((await agent.retryTurn(chat)).output).toBe('Done.');
  });

  test('needs a session', async () => {
    await expect(scripted([]).agent.retryTurn({})).rejects.toThrow('needs a sessionId');
  });
});

describe("a provider's odd reply spoils no session", () => {
  test('with a number for the id of a call, and estimates for usage', async () => {
    const tools = [returning('pick', null, { execute: () => askHuman({ question: 'Which?' }) })];
    const reply = { toolCalls: [{ id: 0, name: 'pick' }], usage: { inputTokens: 10.25, outputTokens: NaN } };
    const { agent } = scripted([reply, 'Done.'], { tools });
    const { checkpoint, pauseData } = await agent.turn('go', chat);
    expect(pauseData.toolCallId).toBe('0');
    expect((await agent.resumeTurn(checkpoint, 'red')).usage).toEqual({ inputTokens: 10, outputTokens: 0 });
  });

  test('with content that is no string', async () => {
    const complete = vi.fn().mockResolvedValueOnce({ content: [{ text: 'Hi.' }] });
    const agent = Agent.create({ provider: { name: 'own', complete }, sessions: inMemorySessions() }).build();
    await expect(agent.run('hi', chat)).rejects.toThrow('"own" must give its content as a string');
    complete.mockResolvedValueOnce({ content: 'Hi.' });
    expect(await agent.run('hi', chat)).toBe('Hi.');
  });
});

test('a run that cannot save one result ends only after its other calls', async () => {
  const kept = inMemorySessions();
  const append = (key, entries) =>
    entries[0].includes('unsaveable') ? Promise.reject(new Error('disk full')) : kept.append(key, entries);
  const tools = [
    returning('quick', 'unsaveable'),
    returning('slow', null, { execute: () => new Promise((resolve) => setTimeout(resolve, 0, 'paid')) }),
  ];
  const { agent, lastTurn } = scripted([calling('quick', 'slow')], { tools, sessions: { ...kept, append } });
  await expect(agent.run('go', chat)).rejects.toThrow('disk full');
  expect(contents((await lastTurn()).messages).at(-1)).toBe('paid');
});

describe('a reply that was cut off', () => {
  test.each(['length', 'content-filter'])(
    'by %s says so, in the turn and the session',
    async (stopReason) => {
      const { agent, lastTurn } = scripted([{ content: 'The answer is', stopReason }]);
      expect(await agent.turn('go', chat)).toMatchObject({ output: 'The answer is', stopReason });
      expect(await lastTurn()).toMatchObject({ stopReason });
    },
  );

  test('runs the calls that were whole, and not the last', async () => {
    const execute = vi.fn();
    const tools = [returning('whole', 'ran'), returning('half', null, { execute })];
    const { agent } = scripted(
      [
        { ...calling('whole', 'half'), stopReason: 'length' },
        { content: 'Done.', stopReason: 'stop' },
      ],
      { tools },
    );
    const turn = await agent.turn('go', chat);
    expect(contents(turn.messages).slice(2)).toEqual(['ran', expect.stringContaining('cut off'), 'Done.']);
    expect([turn.stopReason, execute.mock.calls]).toEqual([undefined, []]);
  });

  test.each([[['length', 'length']], [['content-filter']]])(
    'in a call, by %j, ends the turn and leaves no call unpaired',
    async (reasons) => {
      const execute = vi.fn();
      const replies = reasons.map((stopReason) => ({
        ...calling('half'),
        stopReason,
        providerData: { call: 'half' },
      }));
      const { agent } = scripted(replies, { tools: [returning('half', null, { execute })] });
      const { stopReason, messages } = await agent.turn('go', chat);
      expect([stopReason, messages.at(-1)]).toEqual([reasons[0], { role: 'assistant', content: '' }]);
      expect(execute).not.toHaveBeenCalled();
    },
  );
});

test('a message whose whole reply was filtered is in no later request', async () => {
  const { agent, requests } = scripted([{ stopReason: 'content-filter' }, 'Hello.']);
  for (const message of ['one', 'two']) await agent.run(message, chat);
  expect(contents(requests[1])).toEqual(['two']);
});

test('a pause that release 1 passed over is not an unfinished turn', async () => {
  const { agent, sessions } = scripted([]);
  const { turns } = JSON.parse(readFileSync(new URL('fixtures/session-v1.json', import.meta.url), 'utf8'));
  await sessions.update(scope, () =>
    JSON.stringify({ version: 1, turns: turns.map(({ checkpoint, ...turn }) => turn) }),
  );
  expect((await agent.session(scope)).turns.map(({ unfinished }) => unfinished)).toEqual([
    undefined,
    undefined,
  ]);
});

test('an empty reply is in no later request', async () => {
  const { agent, requests } = scripted([{ content: ' \n', providerData: { reasoning: 'Hmm.' } }, 'Hello.']);
  for (const message of ['one', 'two']) await agent.run(message, chat);
  expect(contents(requests[1])).toEqual(['one', 'two']);
});

describe('a stored session of version 2', () => {
  const stored = readFileSync(new URL('fixtures/session-v2.json', import.meta.url), 'utf8');
  const identity = { tenant: 'acme', conversationId: 'chat' };
  async function opening(text) {
    const { agent, sessions } = scripted(['Booked.'], {
      tools: [returning('a', 'a ran'), returning('b', null)],
    });
    await sessions.update(identity, () => text);
    return agent;
  }

  test('opens whole, with the turns that it had in version 1, and its pause resumes', async () => {
    const agent = await opening(stored);
    const { turns, pause } = await agent.session(identity);
    expect(
      turns.map(({ messages, unfinished, stopReason }) => [
        messages.at(-1).content,
        unfinished ?? stopReason,
      ]),
    ).toEqual([
      ['a ran|Rome', undefined],
      ['Oslo it is.', undefined],
      ['Refused.', 'failed'],
      ['Cut sh', 'length'],
      ['', undefined],
    ]);
    expect(contents((await agent.resumeTurn(pause.checkpoint, 'Paris')).messages).slice(-3)).toEqual([
      'a ran',
      'Paris',
      'Booked.',
    ]);
  });

  test('keeps the message of a turn that failed for a passing cause, and not one that was refused', async () => {
    const agent = await opening(
      readFileSync(new URL('fixtures/halted-session-v2.json', import.meta.url), 'utf8'),
    );
    expect((await agent.session(identity)).turns.map(({ unfinished }) => unfinished)).toEqual([
      'failed',
      'failed',
    ]);
    const { messages } = await agent.turn('Go on.', { ...chat, identity });
    expect(contents(messages)).toEqual(['Rate limited.', 'Go on.', 'Booked.']);
  });

  test.each([
    ['newer', stored.replace('"version":2', '"version":3'), 'has version 3'],
    ['without entries', '{"version":2}', 'at /entries'],
    ['missing part of an entry', stored.replace('"message":', '"massage":'), 'at /entries/'],
  ])('that is %s is refused by name', async (_name, text, message) => {
    await expect((await opening(text)).session(identity)).rejects.toMatchObject({
      code: 'ERR_UNREADABLE_SESSION',
      message: expect.stringContaining(message),
    });
  });
});
