import { Readable } from 'node:stream';
import { Agent, allow, createClaimCheck, defineTool } from '@af/agent';
import { deleteWithRecords, explain, readLog, readRecord, runsOf, savingsOf } from '@af/agent/records';
import { mock } from '@af/agent/testing';
import { recordsScopeOf } from '@af/artifacts-core';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { afterEach, expect, test, vi } from 'vitest';
import { SecretMask } from '../src/records/secrets.js';

const SCOPE = { conversationId: 'chat' };
const LONG = 'A line of text.\n'.repeat(1000);
const refIn = (text) => /art_\w{22}/.exec(text)[0];

function setUp({ store = inMemoryArtifacts(), scope = SCOPE, ...options } = {}) {
  const claimCheck = createClaimCheck({ store, records: true, ...options });
  const conversation = claimCheck.open(scope);
  let count = 0;
  const run = async (name, args = {}, execute = () => LONG, id = `call-${++count}`) =>
    (await conversation.run({ id, name, args }, execute)).text;
  const log = async () => (await readLog(store, [scope])).calls;
  const last = async () => readRecord(store, scope, (await log()).at(-1).ref);
  return {
    store,
    claimCheck,
    run,
    log,
    last,
    explained: async (ref) => explain(store, scope, ref, await log()),
  };
}

afterEach(() => vi.useRealTimers());

test('only a call that makes or uses an artifact is recorded, and only if records are asked for', async () => {
  const [on, off] = [setUp(), setUp({ records: undefined })];
  for (const { run } of [on, off]) {
    await run('hello', {}, () => 'Hello.');
    await run('count', { text: refIn(await run('load')) }, ({ text }) => text.length);
  }
  expect((await on.log()).map(({ tool }) => tool)).toEqual(['load', 'count']);
  expect(runsOf(await on.log())).toMatchObject([{ calls: 2, failed: 0 }]);
  expect(await off.log()).toEqual([]);
});

test('an input that has expired is named so, and its sources are still shown as they are', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { store, run, last, explained } = setUp({ ttlMs: 1000 });
  const early = refIn(await run('early'));
  vi.advanceTimersByTime(600);
  const [late, deleted] = [refIn(await run('late')), refIn(await run('deleted'))];
  await run('join', { early, late, deleted }, () => 'Joined.');
  await store.delete(SCOPE, deleted);
  vi.advanceTimersByTime(600);
  const { artifacts, calls } = await explained((await last()).ref);
  expect(artifacts.map(({ label, state }) => `${label}: ${state}`)).toEqual([
    'early result: expired',
    'late result: live',
    'deleted result: removed',
  ]);
  expect(calls.map(({ tool }) => tool)).toEqual(['join', 'late', 'deleted']);
  expect((await explained(early)).artifacts).toMatchObject([{ state: 'expired' }]);

  vi.advanceTimersByTime(600);
  expect(await store.sweep()).toMatchObject({ expired: 6 });
});

test('a store that fails is not taken to have lost an artifact', async () => {
  const { store, run, log } = setUp();
  const ref = refIn(await run('load'));
  const failing = { ...store, head: () => Promise.reject(new Error('Throttled.')) };
  await expect(explain(failing, SCOPE, ref, await log())).rejects.toThrow('Throttled.');
});

test("records take nothing of a scope's budget, and go first when the whole store is full", async () => {
  const counted = setUp({ store: inMemoryArtifacts({ retention: { maxCountPerScope: 2 } }) });
  const capped = setUp({ store: inMemoryArtifacts({ maxTotalBytes: 36_000 }) });
  for (const { store, run } of [counted, capped]) {
    const first = refIn(await run('load'));
    for (let line = 1; line < 30; line++) await run('read_artifact', { ref: first, line, lines: 1 });
    const second = refIn(await run('load'));
    expect((await store.list(SCOPE)).artifacts.map(({ ref }) => ref)).toEqual([second, first]);
  }
});

test.each([
  ['its name', 'chat'],
  ['the hash of its long name', 'x'.repeat(4096)],
])('erasing a conversation by %s takes its records, and no others', async (_, conversationId) => {
  const { store, run, log } = setUp({ scope: { conversationId } });
  await run('load');
  const [{ scope }] = (await Readable.from(store.scopes()).toArray()).filter(
    ({ kinds }) => kinds[0].kind !== 'recording/call',
  );
  const other = setUp({ store, scope: { conversationId: 'chat-2' } });
  await other.run('load');
  expect(await Readable.from(store.scopes({ prefix: scope })).toArray()).toHaveLength(2);
  expect(await store.erase(scope)).toMatchObject({ count: 2 });
  expect([await log(), await other.log()].map(({ length }) => length)).toEqual([0, 1]);
});

test('a record holds nothing that middleware removed from the arguments or the result', async () => {
  const { store, claimCheck, last } = setUp();
  const replies = [{ toolCalls: [{ name: 'look_up', args: { ssn: '078-05-1120' } }] }, 'Done.'];
  await Agent.create({ provider: mock({ respond: () => replies.shift() }), artifacts: { claimCheck } })
    .tool(
      defineTool({ name: 'look_up', description: 'Looks up.', execute: () => `ann@example.com\n${LONG}` }),
    )
    .toolMiddleware({
      name: 'redact',
      onToolCall: () => allow({}),
      onToolResult: ({ result }) => allow(result.replace('ann@example.com', 'someone')),
    })
    .build()
    .run('Go.', { identity: SCOPE });
  const record = await last();
  expect(record.result).toContain('someone');
  const stored = await store.get(await recordsScopeOf(SCOPE), record.ref);
  expect(JSON.stringify(stored)).not.toMatch(/078-05|ann@/);
});

test.each([
  [{ a: [{ b: { apiKey: 'S3CRET' } }], said: 'It is S3CRET.' }],
  [{ 'X-Api-Key': 'S3CRET', DB_PASSWORD: 'S3CRET2', client_secret: ['S3CRET3'] }],
  [{ headers: [{ name: 'Authorization', value: 'Bearer S3CRET' }] }],
  [{ body: '{"user":"ann","password":"a \\"S3CRET"}' }],
  [{ code: 'tools.post({ body: "{\\"token\\":\\"S3CRET\\"}" })' }],
  [{ code: "tools.login({ password: 'S3CRET' })" }],
  [{ url: 'https://example.com/?q=1&api_key=S3CRET', db: 'postgres://ann:S3CRET2@host/db' }],
  [{ command: 'curl -H "Authorization: Bearer S3CRET"', argv: ['--password', 'S3CRET2'] }],
  [{ code: 'tools.pay({ cvv: 123 })' }],
])('masks the secrets in %j', (args) => {
  const masked = JSON.stringify(new SecretMask().json(args));
  expect(masked).toContain('[masked]');
  expect(masked).not.toMatch(/S3CRET|123/);
});

test('leaves what only resembles a secret', () => {
  const args = {
    max_tokens: 5,
    page_token: 'p2',
    author: 'Ann',
    key: 'a',
    code: 'rows.filter((token) => token.pin === "x")',
  };
  expect(new SecretMask().json(args)).toEqual(args);
});

test('a long argument is clipped by itself, after its secrets are masked', async () => {
  const { run, last } = setUp();
  await run('save', { path: 'a.txt', text: `${'x '.repeat(50_000)}password="${'S3CRET'.repeat(1000)}"` });
  const { args } = await last();
  expect(args.path).toBe('a.txt');
  expect(args.text.length).toBeLessThanOrEqual(4000);
  expect(args.text).not.toContain('S3CRET');
});

test('two calls that have one id at the same time each keep their own result', async () => {
  const { run, log } = setUp();
  const refs = (await Promise.all(['a', 'b'].map((name) => run(name, {}, () => LONG, 'same')))).map(refIn);
  expect((await log()).map(({ made }) => made).sort()).toEqual(refs.map((ref) => [ref]).sort());
});

test('a store that never takes a record holds a call up for five seconds at most', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const store = inMemoryArtifacts();
  const hang = vi.fn(() => new Promise(() => {}));
  const put = (...call) => (call[1].kind === 'recording/call' ? hang() : store.put(...call));
  const answer = setUp({ store: { ...store, put } }).run('load');
  await vi.waitFor(() => expect(hang).toHaveBeenCalled());
  await vi.advanceTimersByTimeAsync(5000);
  expect(await answer).toContain('"placed":true');
});

test('a record of a newer version is refused by name, and the rest are read', async () => {
  const { store, run } = setUp();
  await run('load');
  const newer = { kind: 'recording/call', mediaType: 'application/json', data: '{"version":2}' };
  await store.put(await recordsScopeOf(SCOPE), newer);
  expect(await readLog(store, [SCOPE])).toMatchObject({
    calls: [{ tool: 'load' }],
    problems: [expect.stringContaining('has version 2')],
  });
});

test('reading back is charged to the tool whose result it was, through any query between them', () => {
  const call = (tool, more) => ({ tool, used: [], made: [], keptOut: 0, spent: 0, ...more });
  const savings = savingsOf([
    call('orders', { made: ['a'], keptOut: 1000, spent: 100 }),
    call('page', { made: ['b'], keptOut: 300, spent: 100 }),
    call('query_artifact', { builtIn: 'query', used: ['a', 'b'], made: ['c'], spent: 40 }),
    call('read_artifact', { builtIn: 'read', used: ['c'], spent: 60 }),
    call('read_artifact', { builtIn: 'read', used: ['b'], spent: 310 }),
    call('read_artifact', { builtIn: 'read', used: ['attached'], spent: 7 }),
  ]);
  expect(savings).toMatchObject({
    saved: 683,
    tools: [
      { tool: 'orders', readBack: 50, saved: 850, isAlwaysReadWhole: false },
      { tool: 'read_artifact', readBack: 7, saved: -7, isAlwaysReadWhole: false },
      { tool: 'page', readBack: 360, saved: -160, isAlwaysReadWhole: true },
    ],
  });
});

test('an artifact that is deleted with its records leaves none that quotes it', async () => {
  const { store, run, log } = setUp();
  const [gone, kept] = [refIn(await run('load', {}, () => `Ann\n${LONG}`)), refIn(await run('load'))];
  await run('read_artifact', { ref: gone });
  expect(await run('read_artifact', { search: 'Ann' })).toContain(gone);
  await deleteWithRecords(store, SCOPE, [gone]);
  expect(await store.head(SCOPE, gone)).toBeNull();
  expect(await log()).toMatchObject([{ made: [kept] }]);
});

test("no conversation can have the scope of another one's records", async () => {
  const { store, claimCheck, run } = setUp();
  const alike = setUp({ store, scope: { conversationId: 'chat~records' } });
  const ref = refIn(await alike.run('load'));
  await run('load');
  await store.erase(SCOPE);
  expect((await store.list({ conversationId: 'chat~records' })).artifacts).toMatchObject([{ ref }]);
  for (const conversationId of ['chat', 'x'.repeat(4096)]) {
    const reserved = await recordsScopeOf({ conversationId });
    expect(() => claimCheck.open(reserved)).toThrow('reserved for the records');
    const agent = Agent.create({ provider: mock({ replies: ['Hello.'] }) }).build();
    await expect(agent.run('Hi.', { identity: reserved })).rejects.toThrow('reserved for the records');
  }
});
