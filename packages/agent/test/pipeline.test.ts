import { allow, defineTool, deny } from '@af/agent';
import { createDispatcher } from '@af/agent/dispatch';
import { describe, expect, test, vi } from 'vitest';
import { bench, refIn, returning, rows, scope, wanting } from './support.js';

const SECRET = 'sk-live-8f3a';
const redact = { name: 'redact', onToolResult: ({ result }) => allow(result.replaceAll(SECRET, '[gone]')) };

describe('arguments', () => {
  test('a refusal spells a name as the schema does', async () => {
    const inputSchema = { type: 'object', properties: { 'größe in m/s': { type: 'number' } } };
    const { call } = bench({ tools: [returning('set', 1, { inputSchema })] });
    expect((await call('set', { 'größe in m/s': 'x' })).content).toContain('\ngröße in m/s: ');
  });

  const inputSchema = Object.freeze({
    type: 'object',
    properties: { n: { type: 'integer' } },
    required: ['n'],
  });
  const tools = [
    defineTool({ name: 'double', description: '', inputSchema, execute: (args) => (args.n *= 2) }),
  ];

  test.each([
    [{ n: 'x' }, /\nn: .*"integer"/],
    [{}, /required property "n"/],
    ['{"n": 1', /one JSON object/],
  ])('%j is refused with its fault', async (args, fault) => {
    expect(await bench({ tools }).call('double', args)).toMatchObject({
      error: true,
      content: expect.stringMatching(fault),
    });
  });

  test('a handler that changes them does not change history', async () => {
    const { call, requests } = bench({ tools });
    expect((await call('double', { n: 2 })).content).toBe('4');
    expect(requests[1].messages[1].toolCalls[0].args).toEqual({ n: 2 });
  });
});

describe('middleware', () => {
  test('a secret that it removes from a large result is in no event, message or artifact', async () => {
    const { call, store, events, requests, agent } = bench({
      tools: [returning('load', `${SECRET}\n`.repeat(1000))],
      middleware: [redact],
    });
    const record = await store.get(scope, refIn((await call('load')).content));
    expect(record.data).toBe('[gone]\n'.repeat(1000));
    expect(JSON.stringify([events, requests, agent.getSnapshot(), await store.list(scope)])).not.toContain(
      SECRET,
    );
  });

  test('errors pass through it, and stay errors', async () => {
    const execute = () => Promise.reject(new Error(`bad key ${SECRET}`));
    const { call } = bench({ tools: [returning('load', null, { execute })], middleware: [redact] });
    expect(await call('load')).toMatchObject({ content: 'bad key [gone]', error: true });
  });

  test('it can replace arguments in turn, or deny the call', async () => {
    const execute = vi.fn((args) => args);
    const add = (key) => ({
      name: key,
      onToolCall: ({ args }) => (args.stop ? deny('not now') : allow({ ...args, [key]: 1 })),
    });
    const { call } = bench({
      tools: [returning('echo', null, { execute })],
      middleware: [add('a'), add('b')],
    });
    expect((await call('echo')).content).toBe('{"a":1,"b":1}');
    expect(await call('echo', { stop: true })).toMatchObject({
      content: 'echo was denied: not now',
      error: true,
    });
    expect(execute).toHaveBeenCalledOnce();
  });

  test.each([
    ['denies', () => deny('private')],
    ['throws', ({ result }) => JSON.parse(result)],
    ['gives no verdict', () => undefined],
  ])('where it %s, the result is neither shown nor stored', async (_name, onToolResult) => {
    const { call, store, events } = bench({
      tools: [returning('load', SECRET.repeat(1000))],
      middleware: [{ name: 'guard', onToolResult }],
    });
    expect(await call('load')).toMatchObject({ error: true, content: expect.stringContaining('withheld') });
    expect(JSON.stringify(events)).not.toContain('sk-live');
    expect((await store.list(scope)).artifacts).toEqual([]);
  });
});

describe('credentials', () => {
  const needs = { credential: 'crm', scopes: ['read'] };
  const tools = [
    returning('fetch', null, { needs, execute: (_args, ctx) => ctx.credential.token === SECRET }),
  ];

  test("are acquired under the run's identity, and reach only the tool", async () => {
    const getCredential = vi.fn(async () => ({ token: SECRET }));
    const { call, events } = bench({ tools, credentials: { getCredential } });
    expect((await call('fetch')).content).toBe('true');
    expect(getCredential).toHaveBeenCalledWith({ service: 'crm', scopes: ['read'], identity: scope });
    expect(JSON.stringify(events)).not.toContain(SECRET);
  });

  test("a provider's failure stops the call without its text", async () => {
    const { call } = bench({
      tools,
      credentials: { getCredential: () => Promise.reject(new Error(SECRET)) },
    });
    expect((await call('fetch')).content).toBe(
      'fetch did not run: it needs the credential "crm", and the provider refused.',
    );
  });

  test.each([
    ['lets it escape', (error) => error],
    ['quotes it', (error) => new Error(`could not sign in: ${error.message}`)],
  ])("a provider's error reaches the tool and not the model, if the tool %s", async (_name, rethrown) => {
    const failure = new Error(`bad token ${SECRET}`);
    const caught = vi.fn(rethrown);
    const execute = (_args, ctx) =>
      ctx.credentials.getCredential({ service: 'crm' }).catch((error) => Promise.reject(caught(error)));
    const { call, events } = bench({
      tools: [returning('asks', null, { execute })],
      credentials: { getCredential: () => Promise.reject(failure) },
    });
    expect((await call('asks')).content).toBe(
      'asks failed: it needs the credential "crm", and the provider refused.',
    );
    expect(caught).toHaveBeenCalledWith(failure);
    expect(JSON.stringify(events)).not.toContain(SECRET);
  });

  test('without a provider, needs and ctx.credentials both name the option', async () => {
    const asks = returning('asks', null, {
      execute: (_args, ctx) => ctx.credentials.getCredential({ service: 'x' }),
    });
    const { call } = bench({ tools: [...tools, asks] });
    for (const name of ['fetch', 'asks'])
      expect((await call(name)).content).toContain('Agent.create({ credentials })');
  });
});

describe('the three ceilings', () => {
  test("the tool's own refuses first, before middleware sees the result or placement stores it", async () => {
    const onToolResult = vi.fn(() => allow());
    const resultCeiling = { maxChars: 3000, narrowBy: ['limit', 'since'] };
    const { call, store } = bench({
      tools: [returning('load', 'x'.repeat(3001), { resultCeiling })],
      middleware: [{ name: 'spy', onToolResult }],
    });
    const { content, error } = await call('load');
    expect([content, error]).toEqual([
      expect.stringMatching(/3001 .* 3000\. Narrow it by limit, since/),
      true,
    ]);
    expect(onToolResult.mock.calls[0][0]).toMatchObject({ result: content, error: true });
    expect((await store.list(scope)).artifacts).toEqual([]);
  });

  test.each([1, 30, 100, 180, 400])(
    'placement stores the whole, and a ticket cut to %i still shows its ref',
    async (max) => {
      const { call, store } = bench({ tools: [returning('load', rows(900))], maxToolResultChars: max });
      const { content } = await call('load');
      expect(content.length).toBeLessThanOrEqual(Math.max(max, 26));
      expect((await store.get(scope, refIn(content))).data).toBe(JSON.stringify(rows(900)));
    },
  );

  test.each([
    ['', []],
    [' that another tool wants', [wanting('sum', 'tool-result/load', () => 0)]],
  ])('a result%s that is under maxInlineChars and over the last ceiling is placed', async (_name, others) => {
    const { call, store } = bench({
      tools: [returning('load', 'x'.repeat(500)), ...others],
      maxToolResultChars: 100,
    });
    const { content } = await call('load');
    expect(content.length).toBeLessThanOrEqual(100);
    expect((await store.get(scope, refIn(content))).data).toBe('x'.repeat(500));
  });

  test('without placement the last one truncates, and says so', async () => {
    const { call, payloads } = bench({
      tools: [returning('load', 'x'.repeat(500))],
      placement: null,
      maxToolResultChars: 100,
    });
    const { content } = await call('load');
    expect(content).toMatch(/^x+\n\[truncated from 500 characters\]$/);
    expect(content).toHaveLength(100);
    expect(payloads('tool_end')[0].result).toBe(content);
  });
});

describe('one odd value never costs the result', () => {
  const cyclic = { name: 'a' };
  cyclic.self = cyclic;
  const shared = { n: 1 };
  const cyclicMap = new Map();
  cyclicMap.set('self', cyclicMap);
  test.each([
    ['BigInt', { id: 12345678901234567890n }, '{"id":"12345678901234567890"}'],
    ['Map and Set', new Map([['a', new Set([1n])]]), '{"a":["1"]}'],
    ['a Map with object keys', new Map([[{ a: 1 }, 2]]), '[[{"a":1},2]]'],
    ['a cycle', cyclic, '{"name":"a","self":"[Circular]"}'],
    ['a cyclic Map', cyclicMap, '{"self":"[Circular]"}'],
    ['a repeated object', [shared, shared, NaN], '[{"n":1},{"n":1},null]'],
    ['nested bytes', { file: Buffer.from('hi') }, '{"file":"aGk="}'],
    ['an Error', { failure: new RangeError('no') }, '{"failure":{"name":"RangeError","message":"no"}}'],
    ['nothing', undefined, 'null'],
    ['half a surrogate pair', 'a\ud83d', 'a\ufffd'],
  ])('%s', async (_name, result, text) => {
    expect(await bench({ tools: [returning('odd', result)] }).call('odd')).toEqual(
      expect.objectContaining({ content: text }),
    );
  });
});

test('an emoji on every cut of a preview, clip or truncation leaves well-formed text', async () => {
  for (let shift = 0; shift < 4; shift++) {
    const text = 'a'.repeat(shift) + '😀'.repeat(3000) + 'a'.repeat(shift >> 1);
    const tools = [
      returning('text', text),
      returning('json', [{ [text]: text, text }]),
      returning('fails', null, { execute: () => Promise.reject(new Error(text)) }),
    ];
    for (const options of [
      {},
      { placement: null, maxToolResultChars: 501 },
      { placement: null, maxToolResultChars: 10 },
    ]) {
      const messages = await bench({ tools, ...options }).step(tools.map(({ name }) => ({ name })));
      for (const { content } of messages) expect(content).not.toMatch(/\ufffd|\\ud[89a-f]/);
    }
  }
});

test("a dispatcher's tool gets a frozen copy of the host's scope", async () => {
  const tools = [returning('look', null, { execute: (_args, { identity }) => Object.isFrozen(identity) })];
  const run = { scope: { ...scope }, runId: 'run', signal: new AbortController().signal };
  const { text } = await createDispatcher({ tools }).dispatch({ id: '1', name: 'look', args: {} }, run);
  expect([text, Object.isFrozen(run.scope)]).toEqual(['true', false]);
});
