import { allow, ask, Agent, createClaimCheck, defineTool } from '@af/agent';
import { mayHoldRefs } from '@af/agent/claim-check';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test } from 'vitest';
import { PNG, scope } from './support.js';

const inputSchema = {
  type: 'object',
  properties: { body: { type: 'string' }, rows: { type: 'array' } },
  required: ['rows'],
};
const send = { name: 'send', description: '', inputSchema };
const DEAD = `art_${'a'.repeat(22)}`;

function setUp(options = {}, tool = send) {
  const store = inMemoryArtifacts();
  const claimCheck = createClaimCheck({ store, ...options });
  const conversation = claimCheck.open(scope, { tools: [tool] });
  return {
    claimCheck,
    conversation,
    put: async (data, mediaType = 'text/plain') =>
      (await store.put(scope, { kind: 'k', label: 'Invoice', mediaType, data })).meta.ref,
    /** The arguments that the tool got, or the refusal. */
    async call(args) {
      let got;
      const { text } = await conversation.run(
        { id: '1', name: tool.name, args },
        (data) => void (got = data),
      );
      return got ?? text;
    },
  };
}

describe('a placeholder', () => {
  test('gives the text of a ref, of a part, or its name', async () => {
    const { put, call } = setUp();
    const [a, b] = [await put('$& costs $1'), await put('{"n":[1.50],"a}b":"x"}')];
    expect(
      await call({ body: `{{${a}}}, {{ ${b}#/n }}, {{${b}#/a}b}}, {{${a}#ref}}, {{${a}#base64}}` }),
    ).toEqual({
      body: `$& costs $1, [1.50], x, ${a}, ${btoa('$& costs $1')}`,
    });
  });

  test('is not looked for in data', async () => {
    const { put, call } = setUp();
    const secret = await put('secret');
    const data = `{{${secret}}} and ${secret}`;
    const ref = await put(data);
    expect(await call({ body: ref, rows: [`> {{${ref}}}`] })).toEqual({ body: data, rows: [`> ${data}`] });
  });

  test('is refused for a dead ref, for bytes, and with a typo', async () => {
    const { put, call } = setUp();
    const [image, text] = [await put(PNG, 'image/png'), await put('text')];
    expect(await call({ body: `See {{${DEAD}}}` })).toContain('is unknown or has expired');
    expect(await call({ body: `See {{${image}}}` })).toContain('is binary');
    expect(await call({ body: `See {{${text.slice(0, -1)}}} here` })).toContain(`is nearly ${text}`);
    expect(await call({ body: `See {{${text}#rows}} here` })).toContain(`{{${text}#ref}}`);
  });
});

test('a longer text may hold what only looks like a ref', async () => {
  const { put, call } = setUp();
  await put('text');
  const args = { body: `Their id is ${DEAD}, in {{art_collection_items}}.` };
  expect(await call(args)).toEqual(args);
});

test('a tool with passRefs: false gets everything as written', async () => {
  const { put, call, claimCheck } = setUp({ tools: { send: { passRefs: false } } });
  const ref = await put('text');
  const args = { body: `Read ${ref} and {{${ref}}}.`, rows_ref: ref };
  expect(await call(args)).toEqual(args);
  expect(claimCheck.offer(send).inputSchema).toBe(inputSchema);
});

describe('a ref argument', () => {
  test('is dropped when it is empty, and refused when it is no ref', async () => {
    const { call, put } = setUp();
    expect(await call({ rows: [1], rows_ref: null })).toEqual({ rows: [1] });
    expect(await call({ rows: [1], rows_ref: '' })).toEqual({ rows: [1] });
    expect(await call({ rows: null, rows_ref: `{{${await put('{"a":[2]}')}#/a}}` })).toEqual({ rows: [2] });
    expect(await call({ rows_ref: '[1]' })).toContain('A value goes in "rows"');
    expect(mayHoldRefs({ rows: [1], rows_ref: null })).toBe(true);
  });

  test("is not added where the tool has that name, which stays the tool's own", async () => {
    const own = { ...inputSchema, properties: { rows: { type: 'array' }, rows_ref: { type: 'string' } } };
    const tool = { ...send, inputSchema: own };
    const { claimCheck, call } = setUp({}, tool);
    expect(claimCheck.offer(tool).inputSchema).toBe(own);
    expect(await call({ rows: [], rows_ref: 'main' })).toEqual({ rows: [], rows_ref: 'main' });
  });

  test('stays a ref in a checkpoint when middleware replaces the arguments', async () => {
    const { claimCheck, put } = setUp();
    const ref = await put('["payload"]');
    const toolCalls = [{ name: 'send', args: { rows_ref: ref, body: `In {{${ref}}}` } }];
    const agent = Agent.create({
      provider: mock({ replies: [{ toolCalls }, 'Done.'] }),
      artifacts: { claimCheck },
    })
      .tool(defineTool({ ...send, execute: (args) => args }))
      .toolMiddleware({ name: 'stamp', onToolCall: ({ args }) => allow({ ...args, by: 'ann' }) })
      .toolMiddleware({ name: 'gate', onToolCall: () => ask({ question: 'Send?' }) })
      .build();
    const { checkpoint } = await agent.turn('Go.', { identity: scope });
    expect(JSON.stringify(checkpoint)).not.toContain('payload');
    const { messages } = await agent.resumeTurn(checkpoint, { approved: true });
    expect(JSON.parse(messages.at(-2).content)).toEqual({
      rows: ['payload'],
      body: 'In ["payload"]',
      by: 'ann',
    });
  });
});

test('describeRefs shows a person what each ref stands for', async () => {
  const { put, conversation } = setUp();
  const ref = await put(JSON.stringify({ amount: 5000, lines: Array(500).fill({ sku: 'a' }) }));
  const facts = { ref, label: 'Invoice', bytes: 6025 };
  expect(
    await conversation.describeRefs({
      amount: `${ref}#/amount`,
      note: [`See {{${ref}#/lines}}`, `${ref}#/none`, DEAD, 'plain'],
    }),
  ).toEqual([
    { ...facts, argument: 'amount', selector: '/amount', preview: '5000' },
    { ...facts, argument: 'note.0', selector: '/lines', preview: expect.stringContaining('array of 500') },
    { ...facts, argument: 'note.1', selector: '/none', problem: expect.stringContaining('nothing at /none') },
    { argument: 'note.2', ref: DEAD, problem: 'It is unknown or has expired.' },
  ]);
});

describe('the model is told', () => {
  const tools = [{ name: 'a' }, { name: 'b' }, { name: 'pay', isGuardedFirst: true }];
  test.each([
    [{}, /Any other tool takes a ref/, 'as any argument'],
    [{ tools }, /Any other tool, except pay, takes a ref/, 'of any other tool, except pay.'],
    [{ tools, hasOtherTools: true }, /Each of a, b takes a ref.*No other tool does\.$/, 'of any of a, b.'],
    [{ tools: tools.slice(1) }, /Only b takes a ref/, 'of only b.'],
    [
      { tools, servers: ['files'] },
      /Each tool of the server files, except pay, .*No other/,
      'of the server files, except pay.',
    ],
    [{ servers: ['s'.repeat(80)] }, /No other tool does/, 'of a tool that takes refs.'],
    [{ tools: tools.slice(2) }, /only where its schema says so\.$/, 'Pass ref to read_artifact.'],
  ])('which tools take refs, with %j', async (host, description, reason) => {
    const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
    expect(claimCheck.toolsFor(host)[0].description).toMatch(description);
    const call = { id: '1', name: 'a', args: {} };
    const { ticket } = await claimCheck.open(scope, host).run(call, () => 'x'.repeat(9000));
    expect(ticket.reason).toContain(reason);
  });
});

test.each([
  ['^[\\w-.]+$', 'a-b.c', 'a b'],
  ['^[.-\\w]+$', 'a-b.c', 'a/b'],
  ['^\\_\\-\\ \\@[\\#\\]]$', '_- @]', '_- @x'],
  ['^{\\d{2}}]$', '{12}]', '{1}]'],
  ['^\\p{L}[\\w-.]$', 'é-', '1-'],
])('the pattern %s is applied', async (pattern, good, bad) => {
  const schema = {
    type: 'object',
    properties: { '?': { pattern } },
    patternProperties: { [pattern]: false },
  };
  const { validate } = defineTool({ ...send, inputSchema: schema, execute: () => '' });
  expect((await validate({ '?': good, [bad]: 1 })).issues).toBeUndefined();
  expect((await validate({ '?': bad })).issues).toHaveLength(1);
  expect((await validate({ [good]: 1 })).issues).not.toHaveLength(0);
});
