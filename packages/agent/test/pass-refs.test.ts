import { Agent, allow, ask, askHuman, createClaimCheck, defineTool, deny } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { bench, failingStore, PNG, refIn, returning, rows, scope, wanting } from './support.js';

/** Passes `<ref><selector>` as the one argument of a tool with this schema for it. */
async function pass(data, selector, schema, mediaType = 'text/plain') {
  const execute = vi.fn(() => 'ran');
  const inputSchema = { type: 'object', properties: { it: schema }, $defs: { list: { type: 'array' } } };
  const { call, put, payloads } = bench({
    tools: [returning('take', null, { inputSchema, execute })],
    claimCheck: {},
  });
  const ref = await put(data, { mediaType });
  const { content } = await call('take', { it: ref + selector });
  return {
    got: execute.mock.calls[0]?.[0].it,
    content: content.replaceAll(ref, 'REF'),
    refused: payloads('refused'),
  };
}

const DOCUMENT = '{ "rows": [ {"n": 1.50, "ok": true, "name": "a"} ] }';
const BASE64 = Buffer.from(PNG).toString('base64');

describe('the tool gets', () => {
  test.each([
    ['the stored text for a string', '', { type: 'string' }, DOCUMENT],
    ['the stored text where nothing is certain', '', {}, DOCUMENT],
    ['the stored text where a string is one choice', '', { type: ['object', 'string'] }, DOCUMENT],
    ['the value for an object', '', { type: 'object' }, JSON.parse(DOCUMENT)],
    ['a part for an array', '#/rows', { type: 'array' }, JSON.parse(DOCUMENT).rows],
    [
      'a part behind a $ref',
      '#/rows',
      { anyOf: [{ $ref: '#/$defs/list' }, { type: 'null' }] },
      JSON.parse(DOCUMENT).rows,
    ],
    ['a number', '#/rows/0/n', { type: 'number' }, 1.5],
    ['a boolean', '#/rows/0/ok', { type: 'boolean' }, true],
    ['a selected string as it is', '#/rows/0/name', { type: 'string' }, 'a'],
    [
      'a part as its JSON source for a string',
      '#/rows/0',
      { type: 'string' },
      '{"n": 1.50, "ok": true, "name": "a"}',
    ],
    ['a part as a value where nothing is certain', '#/rows/0/n', {}, 1.5],
    ['#text', '#text', { type: 'string' }, DOCUMENT],
    ['#base64 of text', '#base64', { type: 'string' }, btoa(DOCUMENT)],
  ])('%s', async (_name, selector, schema, expected) => {
    expect((await pass(DOCUMENT, selector, schema)).got).toEqual(expected);
  });

  test.each([
    ['', { type: 'string', contentEncoding: 'base64' }],
    ['', { type: 'string', format: 'byte' }],
    ['#base64', { type: 'string' }],
  ])("a PNG's own bytes as base64 (%#)", async (selector, schema) => {
    expect((await pass(PNG, selector, schema, 'image/png')).got).toBe(BASE64);
  });

  test.each([
    ['UTF-16 with a BOM', Buffer.from('\ufeffcafé', 'utf16le'), 'text/plain'],
    ['a declared charset', Buffer.from('café', 'latin1'), 'application/csv; charset=ISO-8859-1'],
  ])('the text of bytes in %s', async (_name, bytes, mediaType) => {
    expect((await pass(bytes, '', { type: 'string' }, mediaType)).got).toBe('café');
  });

  test.each([
    ['null where that is allowed', '{"a":null}', '#/a', { type: ['string', 'null'] }, null],
    ['the JSON in a string field', '{"body":"[1,2]"}', '#/body', { type: 'array' }, [1, 2]],
    ['a list for one line of NDJSON', '{"a":1}\n', '', { type: 'array' }, [{ a: 1 }], 'application/x-ndjson'],
    [
      'text where base64 is only one choice',
      'hello',
      '',
      { anyOf: [{ type: 'string' }, { type: 'string', format: 'byte' }] },
      'hello',
    ],
  ])('%s', async (_name, data, selector, schema, expected, mediaType = undefined) => {
    expect((await pass(data, selector, schema, mediaType)).got).toEqual(expected);
  });

  test('every digit of a long integer, where a string is asked for', async () => {
    expect((await pass('{"id":12345678901234567891}', '#/id', { type: 'string' })).got).toBe(
      '12345678901234567891',
    );
  });
});

test.each([
  ['binary for a plain string', PNG, '', { type: 'string' }, /is binary\. Pass REF#base64/, 'image/png'],
  [
    'bytes that do not decode',
    Buffer.from('café', 'latin1'),
    '',
    { type: 'string' },
    /not valid text.*REF#base64/,
  ],
  [
    'bytes that do not decode, as a value',
    Buffer.from('["café"]', 'latin1'),
    '',
    { type: 'array' },
    /not valid text/,
  ],
  [
    'an object for an array',
    DOCUMENT,
    '',
    { type: 'array' },
    /takes an array, and this is an object.*REF#\/key.*rows/s,
  ],
  ['prose for an array', 'Hello.', '', { type: 'array' }, /gives no value/],
  ['a bad pointer', DOCUMENT, '#/row', { type: 'array' }, /nothing at \/row.*rows/s],
  ['#text for an array', DOCUMENT, '#text', { type: 'array' }, /Leave #text out/],
  [
    'a long integer for a number',
    '[{"id":12345678901234567891}]',
    '',
    { type: 'array' },
    /\/0\/id.*rounding/,
  ],
  [
    'rows with a broken one near their end',
    `${'{"a":1}\n'.repeat(99)}{"a":None}\n{"a":1}`,
    '',
    { type: 'array' },
    /not valid JSON/,
  ],
  ...[' #/rows', '.rows.filter(r => r.n)', '#rows', '.rows', '/rows/0', '[0]', '\n'].map((selector) => [
    `the malformed selector ${JSON.stringify(selector)}`,
    DOCUMENT,
    selector,
    {},
    /nearly REF.*REF#\/key/,
  ]),
])(
  '%s is refused, with what would work',
  async (_name, data, selector, schema, message, mediaType = undefined) => {
    const { got, content, refused } = await pass(data, selector, schema, mediaType);
    expect([got, content]).toEqual([undefined, expect.stringMatching(message)]);
    expect(refused).toMatchObject([{ op: 'dispatch', reason: 'invalid-input' }]);
  },
);

describe('an unchanged tool', () => {
  const total = defineTool({
    name: 'total',
    description: '',
    inputSchema: z.object({
      rows: z.array(z.object({ y: z.number() })).describe('To add up'),
      note: z.string().optional(),
    }),
    execute: (args) => args.rows.length,
  });

  test('takes rows by ref or inline, and its own schema checks both', async () => {
    const { call, put } = bench({ tools: [total], claimCheck: {} });
    expect((await call('total', { rows: await put(rows(900)) })).content).toBe('900');
    expect((await call('total', { rows: [{ y: 1 }, `${await put(rows(9))}#/3`] })).content).toBe('2');
    expect((await call('total', { rows: await put([{ y: 'x' }]) })).content).toMatch(
      /^total did not run:\nrows\.0\.y: /,
    );
  });

  test('is shown with a ref argument beside an array, and the model is told of refs once', async () => {
    const { call, requests } = bench({ tools: [total], claimCheck: { present: true } });
    await call('total', { rows: [] });
    expect(requests[0].tools[0].inputSchema.properties).toMatchObject({
      rows: { description: 'To add up', type: 'array' },
      rows_ref: { type: 'string' },
      note: { type: 'string' },
    });
    expect(JSON.stringify(requests[0].tools).match(/art_…#\//g)).toHaveLength(1);
  });

  test('leaves the ref in history and events, and names it as a parent', async () => {
    const echo = returning('echo', null, { execute: ({ text }) => text });
    const { call, put, events, requests, store } = bench({ tools: [echo], claimCheck: { previewChars: 0 } });
    const ref = await put('secret '.repeat(2000));
    const copy = refIn((await call('echo', { text: ref })).content);
    expect(JSON.stringify([events, requests])).not.toContain('secret');
    expect((await store.head(scope, copy)).parentRefs).toEqual([ref]);
  });

  test('gets the ref itself with the shorthand, with passRefs off, or beside wants', async () => {
    const echo = returning('echo', null, { execute: ({ text }) => text });
    const wants = { ...wanting('echo', 'test/data', ({ text }) => text) };
    for (const options of [
      { tools: [echo] },
      { tools: [echo], claimCheck: { passRefs: false } },
      { tools: [echo], claimCheck: { tools: { echo: { passRefs: false } } } },
      { tools: [wants], claimCheck: {} },
    ]) {
      const { call, put } = bench(options);
      const ref = await put('x');
      expect((await call('echo', { text: ref, data: ref })).content).toBe(ref);
    }
  });

  test('does not get a ref that lacks any one of its characters', async () => {
    const { call, put } = bench({ tools: [total], claimCheck: {} });
    const ref = await put('x');
    for (let at = 4; at < ref.length; at++) {
      const note = ref.slice(0, at) + ref.slice(at + 1);
      expect((await call('total', { rows: [], note })).content).toContain(`nearly ${ref}`);
    }
  });

  test('does not get something like a ref while the store is down', async () => {
    const { call } = bench({ tools: [total], claimCheck: {}, store: failingStore() });
    expect((await call('total', { rows: [], note: `art_${'a'.repeat(21)}` })).content).toContain(
      'the store failed',
    );
  });
});

describe('a guard', () => {
  const inputSchema = { type: 'object', properties: { amount: { type: 'number' }, rows: { type: 'array' } } };

  test('that the host asks first has its tool refuse refs, unless tools allows them', async () => {
    const store = inMemoryArtifacts();
    const { ref } = (await store.put(scope, { kind: 'k', mediaType: 'text/plain', data: 'x' })).meta;
    const resolve = (tools) =>
      createClaimCheck({ store, tools })
        .open(scope)
        .resolve({ name: 'pay', isGuardedFirst: true }, { to: ref });
    await expect(resolve({})).rejects.toThrow('Write the value out');
    expect((await resolve({ pay: { passRefs: true } })).args).toEqual({ to: 'x' });
  });

  test('judges the value behind a ref', async () => {
    const execute = vi.fn();
    const limit = {
      name: 'limit',
      onToolCall: ({ args }) => (args.amount > 1000 ? deny('too much') : allow()),
    };
    const { call, put } = bench({
      tools: [returning('pay', null, { inputSchema, execute })],
      middleware: [limit],
      claimCheck: {},
    });
    expect((await call('pay', { amount: `${await put({ amount: 5000 })}#/amount` })).content).toBe(
      'pay was denied: too much',
    );
    expect((await call('pay', { amount: await put('5000') })).content).toBe('pay was denied: too much');
    expect(execute).not.toHaveBeenCalled();
  });

  async function paused(execute, middleware) {
    const store = inMemoryArtifacts();
    const { ref } = (await store.put(scope, { kind: 'k', mediaType: 'application/json', data: rows(900) }))
      .meta;
    const provider = mock({
      respond: ({ messages }) =>
        messages.length === 1
          ? { toolCalls: [{ name: 'pay', args: { rows: ref } }] }
          : messages.at(-1).content,
    });
    const agent = Agent.create({ provider, artifacts: { claimCheck: createClaimCheck({ store }) } })
      .tool(returning('pay', null, { inputSchema, execute }))
      .toolMiddleware(...middleware)
      .build();
    return { agent, store, ref, ...(await agent.run('go', { identity: scope })) };
  }

  const stamp = { name: 'stamp', onToolCall: ({ args }) => allow({ ...args, amount: 7 }) };
  const approve = { name: 'approve', onToolCall: () => ask({ question: 'Pay?' }) };
  test.each([
    ['asks', [approve], '900 undefined'],
    ['replaces the arguments and asks', [stamp, approve], '900 7'],
  ])(
    'that %s leaves the ref in the checkpoint, and the tool then gets the data',
    async (_name, middleware, answer) => {
      const { agent, checkpoint } = await paused((args) => `${args.rows.length} ${args.amount}`, middleware);
      expect(JSON.stringify(checkpoint).length).toBeLessThan(1000);
      expect(await agent.resume(checkpoint, true)).toBe(answer);
    },
  );

  test("a person's answer to a question outlives the call's ref", async () => {
    const { agent, checkpoint, store, ref } = await paused(() => askHuman({ question: 'Which?' }), []);
    await store.delete(scope, ref);
    expect(await agent.resume(checkpoint, 'the first')).toBe('the first');
  });
});

test('a person’s denial reaches the model, even if a ref in the call has expired since', async () => {
  const store = inMemoryArtifacts();
  const { ref } = (await store.put(scope, { kind: 'note', mediaType: 'text/plain', data: 'hi' })).meta;
  const provider = mock({ replies: [{ toolCalls: [{ name: 'send', args: { body: ref } }] }, 'Fine.'] });
  const agent = Agent.create({ provider, artifacts: { claimCheck: createClaimCheck({ store }) } })
    .tool(returning('send', 'sent'))
    .toolMiddleware({ name: 'approve', onToolCall: () => ask({ question: 'Send?' }) })
    .build();
  const { checkpoint } = await agent.turn('go', { identity: scope });
  await store.delete(scope, ref);
  const { messages } = await agent.resumeTurn(checkpoint, { approved: false, reason: 'never' });
  expect(messages[2].content).toBe('send was denied by a person: never');
});

test.each([
  ['read_artifact', (ref) => ({ ref })],
  ['present', (ref) => ({ ref, as: 'table' })],
  ['sum', (data) => ({ data })],
])('%s, which takes a whole artifact, says so when it is given a part', async (name, argsWith) => {
  const { call, put } = bench({
    tools: [wanting('sum', 'test/data', () => 3)],
    claimCheck: { present: true },
  });
  const { content } = await call(name, argsWith(`${await put('{"rows":[1,2]}')}#/rows`));
  expect(content).toContain('Leave out the #');
});

test('patternProperties are matched as the validator matches them', async () => {
  const inputSchema = { type: 'object', patternProperties: { '^\\p{L}+$': { type: 'array' } } };
  const tools = [returning('echo', null, { inputSchema, execute: (args) => args })];
  const { call, put } = bench({ tools, claimCheck: {} });
  expect((await call('echo', { größen: await put('[1,2]') })).content).toBe('{"größen":[1,2]}');
});

test.each([
  ['only compiles outside Unicode mode', '^[\\w-.]+$', [1, 2]],
  ["is in Python's syntax", '^(?P<name>.+)$', '[1,2]'],
])("a host's tool takes a ref under a pattern that %s", async (_, pattern, expected) => {
  const store = inMemoryArtifacts();
  const { ref } = (await store.put(scope, { kind: 'rows', mediaType: 'application/json', data: '[1,2]' }))
    .meta;
  const inputSchema = { type: 'object', patternProperties: { [pattern]: { type: 'array' } } };
  const conversation = createClaimCheck({ store }).open(scope);
  const { args } = await conversation.resolve({ name: 'save', inputSchema }, { 'a.b': ref });
  expect(args).toEqual({ 'a.b': expected });
});
