import { setImmediate as later } from 'node:timers/promises';
import { Agent, inMemorySessions } from '@af/agent';
import { mock } from '@af/agent/testing';
import { expect, test } from 'vitest';
import { returning } from './support.js';

const chat = { sessionId: 'chat' };
const scope = { conversationId: 'chat' };

/** One process's view of the sessions. It counts the whole texts and the entries that the process is sent. */
function processOn(store, respond = ({ messages }) => `${messages.length}`, tools = []) {
  const sent = { texts: 0, entries: 0 };
  async function since(...args) {
    const changes = await store.read.since(...args);
    if (changes.text) sent.texts++;
    sent.entries += changes.appended?.length ?? 0;
    return changes;
  }
  const read = Object.assign((key) => (sent.texts++, store.read(key)), { since });
  const agent = Agent.create({
    provider: mock({ respond }),
    sessions: { ...store, append: store.append, read },
  })
    .tool(...tools)
    .build();
  return { agent, sent };
}
const echo = ({ messages }) =>
  messages
    .filter(({ role }) => role === 'user')
    .map(({ content }) => content)
    .join();
const callsOnce = ({ messages }) =>
  messages.at(-1).role === 'tool' ? 'done' : { toolCalls: [{ name: 'pay', args: { to: { name: 'Ada' } } }] };

test('a process reads the whole session once, and then each entry once, also for its calls', async () => {
  const store = inMemorySessions();
  const { agent, sent } = processOn(store, callsOnce, [returning('pay', 'paid')]);
  for (let turn = 0; turn < 10; turn++) await agent.run('go', chat);
  expect((await agent.session(scope)).messages).toHaveLength(40);
  // The whole text held the first message, its reply and the start of its call.
  expect(sent).toEqual({ texts: 1, entries: JSON.parse(await store.read(scope)).entries.length - 3 });
});

test.each([
  ['another turn', (_store, other) => other.run('c', chat), 'a,b,c,z'],
  ['an update', (store) => store.update(scope, (text) => text.replace('"a"', '"x"')), 'x,b,z'],
  ['an erase', (store) => store.erase(scope), 'z'],
  [
    'a delete and a longer session',
    async (store, other) => {
      await store.delete(scope);
      for (const message of 'pqr') await other.run(message, chat);
    },
    'p,q,r,z',
  ],
])('the next turn sees %s from elsewhere', async (_name, change, seen) => {
  const store = inMemorySessions();
  const { agent } = processOn(store, echo);
  for (const message of 'ab') await agent.run(message, chat);
  await change(store, processOn(store, echo).agent);
  expect(await agent.run('z', chat)).toBe(seen);
});

test('a call does not run once another process has retried its turn', async () => {
  const store = inMemorySessions();
  let payments = 0;
  const tools = [returning('pay', null, { execute: () => `${++payments}` })];
  const other = processOn(store, callsOnce, tools).agent;
  let isSlow = false;
  const respond = async (request) => (isSlow && (await other.retryTurn(chat)), callsOnce(request));
  const { agent } = processOn(store, respond, tools);
  await agent.run('one', chat);
  isSlow = true;
  await expect(agent.run('two', chat)).rejects.toMatchObject({ code: 'ERR_TURN_RETRIED' });
  expect(payments).toBe(2);
});

test('runs that overlap in one process add each entry to the copy once', async () => {
  const store = inMemorySessions();
  const { agent } = processOn(store, callsOnce, [returning('pay', 'paid')]);
  await agent.run('first', chat);
  await Promise.all([...'abcdef'].map((message) => agent.run(message, chat)));
  const session = await agent.session(scope);
  expect(session.messages).toHaveLength(28);
  expect(session).toEqual(await processOn(store).agent.session(scope));
});

test('a host that changes the messages it was given changes no later turn', async () => {
  const store = inMemorySessions();
  const { agent } = processOn(store, callsOnce, [returning('pay', 'paid')]);
  await agent.run('one', chat);
  for (const { messages } of [await agent.turn('two', chat), await agent.session(scope)]) {
    messages[0].content = 'changed';
    messages[1].toolCalls[0].args.to.name = 'changed';
  }
  expect(JSON.stringify((await agent.turn('three', chat)).messages)).not.toContain('changed');
});

test('a damaged entry is refused by its position, each time', async () => {
  const store = inMemorySessions();
  const { agent } = processOn(store);
  for (const message of 'ab') await agent.run(message, chat);
  await store.append(scope, ['{}']);
  await expect(agent.run('c', chat)).rejects.toThrow('/entries/4');
  await expect(agent.session(scope)).rejects.toThrow('/entries/4');
});

test('the least recently used copy goes when all are over their budget', async () => {
  const { agent, sent } = processOn(inMemorySessions());
  const view = (conversationId) => agent.session({ conversationId });
  for (const sessionId of 'abc') {
    await agent.run('x'.repeat(11e6), { sessionId });
    await view(sessionId);
  }
  await view('b');
  expect(sent.texts).toBe(3);
  await view('a');
  expect(sent.texts).toBe(4);
});

test('a wrapper that inherits from a store and replaces read is not bypassed', async () => {
  const store = inMemorySessions();
  const read = async (key) => (await store.read(key))?.replace('"a"', '"hidden"') ?? null;
  const sessions = Object.create(store, { read: { value: read } });
  const agent = Agent.create({ provider: mock({ respond: echo }), sessions }).build();
  await agent.run('a', chat);
  expect(await agent.run('b', chat)).toBe('hidden,b');
});

test('a kept history is what a new process reads, however turns overlap, fail and are retried', async () => {
  const store = inMemorySessions();
  let seed = 7;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const held = [];
  let lastRequest;
  const respond = (request) =>
    new Promise((resolve, reject) => {
      lastRequest = request;
      held.push(() => (random(4) === 0 ? reject(new Error('500')) : resolve(callsOnce(request))));
    });
  const { agent } = processOn(store, respond, [returning('pay', 'paid')]);
  for (let round = 0; round < 200; round++) {
    const choice = random(5);
    if (choice === 0) {
      const [anew, text] = [inMemorySessions(), await store.read(scope)];
      if (text) await anew.update(scope, () => text);
      const { messages } = await processOn(anew).agent.turn(`m${round}`, chat);
      agent.run(`m${round}`, chat).catch(() => {});
      await later();
      expect(lastRequest.messages).toEqual(messages.slice(0, -1));
    } else if (choice === 1) agent.retryTurn(chat).catch(() => {});
    else held.splice(random(held.length || 1), 1)[0]?.();
    await later();
  }
});
