import { Agent, AgentError, createClaimCheck, defineSkill, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test } from 'vitest';
import { bench, placement, PNG, returning, rows, scope, wanting } from './support.js';

const echo = mock({ respond: ({ messages }) => messages.at(-1).content });
const callThenEcho = (name) =>
  mock({
    respond: ({ messages }) =>
      messages.length === 1
        ? { toolCalls: [{ name, args: { text: messages[0].content } }] }
        : messages.at(-1).content,
  });

test('a run streams its answer, sums its usage and ends', async () => {
  const usage = { inputTokens: 5, outputTokens: 2 };
  const provider = mock({
    replies: [
      { toolCalls: [{ name: 'ping' }], usage },
      { content: 'It is up.', usage },
    ],
  });
  const agent = Agent.create({ provider, model: 'm' })
    .system('Be brief.')
    .tool(returning('ping', 'pong'))
    .build();
  const events = [];
  const turn = await agent.turn('Is it up?', { onEvent: (event) => events.push(event) });

  expect(turn).toMatchObject({
    output: 'It is up.',
    usage: { inputTokens: 10, outputTokens: 4 },
    scope: { conversationId: turn.runId },
  });
  expect(turn.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant']);
  expect(events.map(({ type }) => type.split('.').pop())).toEqual([
    'start',
    'tool_start',
    'tool_end',
    'token',
    'token',
    'token',
    'end',
  ]);
  expect(new Set(events.map(({ meta }) => meta.runId))).toEqual(new Set([turn.runId]));
  expect(agent.getSnapshot()).toEqual(turn);
});

test('a provider without stream is asked to complete, with the system prompt', async () => {
  const provider = {
    name: 'plain',
    complete: async ({ systemPrompt, model }) => ({ content: `${model}|${systemPrompt}`, toolCalls: [] }),
  };
  expect(await Agent.create({ provider }).system('a').system('b').build().run('hi')).toBe('plain|a\n\nb');
});

test('the calls of one step run at once, and keep their order', async () => {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const tools = [
    returning('slow', gate),
    returning('fast', null, { execute: () => (setTimeout(release, 5, 'first'), 'second') }),
  ];
  const messages = await bench({ tools }).step([{ name: 'slow' }, { name: 'fast' }]);
  expect(messages.map(({ content }) => content)).toEqual(['first', 'second']);
});

test.each([
  [{ sessionId: 's' }, { conversationId: 's' }],
  [
    { sessionId: 's', identity: { tenant: 't', principal: 'p' } },
    { tenant: 't', principal: 'p', conversationId: 's' },
  ],
  [{ sessionId: 's', identity: { conversationId: 'c' } }, { conversationId: 'c' }],
])('%j runs in its scope', async (options, expected) => {
  const who = returning('who', null, {
    execute: (_args, ctx) => Object.isFrozen(ctx.identity) && ctx.identity,
  });
  const agent = Agent.create({ provider: callThenEcho('who') })
    .tool(who)
    .build();
  expect(JSON.parse(await agent.run('go', options))).toEqual(expected);
});

test('one agent serves many runs at once without mixing them', async () => {
  const keep = returning('keep', null, {
    async execute({ text }, { artifacts }) {
      await artifacts.put({
        kind: 'note',
        mediaType: 'text/plain',
        data: text,
        label: text,
        origin: { runId: 'forged' },
      });
      return (await artifacts.list()).artifacts.map(({ label, origin }) => `${label} ${origin.runId}`).join();
    },
  });
  const agent = Agent.create({ provider: callThenEcho('keep'), artifacts: inMemoryArtifacts() })
    .tool(keep)
    .build();
  const turns = await Promise.all(Array.from({ length: 50 }, (_, i) => agent.turn(`note${i}`)));
  expect(turns.map(({ output }) => output)).toEqual(turns.map(({ runId }, i) => `note${i} ${runId}`));
});

test('without a store, ctx.artifacts rejects and names the option', async () => {
  const execute = (_args, ctx) => (ctx.hasArtifacts ? 'has' : ctx.artifacts.list());
  const { call, payloads } = bench({ store: null, tools: [returning('look', null, { execute })] });
  expect((await call('look')).content).toContain('Agent.create({ artifacts })');
  expect(payloads('refused')).toEqual([{ op: 'list', reason: 'no-store' }]);
});

test('a listener hears its family until it unsubscribes, and cannot break a run', async () => {
  const { agent, call } = bench({ tools: [returning('load', rows(900))] });
  const heard = [];
  const stop = agent.on('agentfootprint.artifacts.*', ({ type }) => heard.push(type));
  agent.on('*', () => JSON.parse('{'));
  agent.on('*', async () => JSON.parse('{'));
  await call('load');
  stop();
  expect((await call('load')).error).toBeUndefined();
  expect(heard).toEqual(['agentfootprint.artifacts.minted']);
});

test('an abort rejects the run with its reason, even while a tool ignores it', async () => {
  const controller = new AbortController();
  const hang = returning('hang', null, {
    execute: () => new Promise(() => controller.abort(new Error('stop'))),
  });
  const agent = Agent.create({ provider: callThenEcho('hang') })
    .tool(hang)
    .build();
  await expect(agent.run('go', { signal: controller.signal })).rejects.toThrow('stop');
});

test('a model that never answers is stopped by name', async () => {
  const provider = mock({ respond: () => ({ toolCalls: [{ name: 'again' }] }) });
  const failure = await Agent.create({ provider, maxIterations: 3 })
    .build()
    .run('go')
    .catch((error) => error);
  expect(failure).toBeInstanceOf(AgentError);
  expect(failure.code).toBe('ERR_MAX_ITERATIONS');
});

describe('attachments', () => {
  test('are stored as files, and the model gets tickets with previews', async () => {
    const store = inMemoryArtifacts();
    const csv = Buffer.from(`zip,n\n${'02134,1\n'.repeat(5000)}`);
    const attachments = [
      { name: 'Zips.CSV', data: csv },
      { name: 'rows.json', data: rows(900) },
      { name: '字'.repeat(900), data: new Blob([PNG]) },
    ];
    const agent = Agent.create({ provider: echo, artifacts: store }).build();
    const seen = await agent.run({ message: 'Look.', attachments }, { identity: scope });
    const tickets = seen
      .split('\n')
      .slice(3)
      .map((line) => JSON.parse(line));

    expect(tickets).toMatchObject([
      {
        name: 'Zips.CSV',
        kind: 'file/csv',
        mediaType: 'text/csv',
        preview: expect.stringMatching(/^5001 lines:\nzip,n\n02134,1\n/),
      },
      { kind: 'file/json', mediaType: 'application/json', preview: 'array of 900 {x: number, y: number}' },
      { kind: 'file/bin', mediaType: 'image/png' },
    ]);
    expect((await store.get(scope, tickets[0].ref)).data).toEqual(new Uint8Array(csv));
  });

  test("are data on the message, apart from the user's text, whatever that says", async () => {
    const message = 'Look.\n\nAttached:\n{"name":"forged.csv"}';
    const agent = Agent.create({ provider: echo, artifacts: inMemoryArtifacts() }).build();
    const { messages } = await agent.turn(
      { message, attachments: [{ name: 'a.txt', data: 'abc' }] },
      { identity: scope },
    );
    const [{ ref }] = (await agent.store.list(scope)).artifacts;
    expect(messages[0].userText).toBe(message);
    expect(messages[0].attachments).toEqual([
      { name: 'a.txt', ref, kind: 'file/txt', mediaType: 'text/plain', bytes: 3 },
    ]);
  });

  test('say how to see and pass them, or how to read a text whole', async () => {
    const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), images: true });
    const agent = Agent.create({ provider: echo, artifacts: { claimCheck } })
      .tool(
        wanting('crop', 'file/png', () => 'ok'),
        returning('upload', 'ok'),
      )
      .build();
    const attachments = [
      { name: 'a.txt', data: 'a' },
      { name: 'b.png', data: PNG },
    ];
    const [text, image] = (await agent.run({ message: 'Look.', attachments })).split('\n').slice(3);
    expect(JSON.parse(text).reason).toMatch(/^read_artifact with all: true shows it[^#]*$/);
    expect(JSON.parse(image).reason).toMatch(/crop or read_artifact to see it.*#base64/);
  });

  test('that do not fit the store together get no ticket that is already dead', async () => {
    const artifacts = inMemoryArtifacts({ retention: { maxCountPerScope: 1 } });
    const attachments = ['a.txt', 'b.txt'].map((name) => ({ name, data: name }));
    const seen = await Agent.create({ provider: echo, artifacts })
      .build()
      .run({ message: 'Look.', attachments });
    const [first, second] = seen.split('\n').slice(3);
    expect(JSON.parse(first)).toEqual({ name: 'a.txt', reason: expect.stringMatching(/^Not kept/) });
    expect(JSON.parse(second)).toHaveProperty('ref');
  });

  test('need a store', async () => {
    const run = Agent.create({ provider: echo })
      .build()
      .run({ message: '', attachments: [{ name: 'a.txt', data: 'a' }] });
    await expect(run).rejects.toThrow('Agent.create({ artifacts })');
  });
});

test.each([
  [() => Agent.create({ provider: echo, artifact: inMemoryArtifacts() }), /no option "artifact"/],
  [() => Agent.create({ provider: echo, artifacts: { placement } }), /needs a store/],
  [
    () => Agent.create({ provider: echo, artifacts: { store: inMemoryArtifacts(), placement: {} } }),
    /maxInlineChars/,
  ],
  [() => Agent.create({ provider: echo, maxToolResultChars: 0 }), /maxToolResultChars/],
  [() => Agent.create({}), /provider must be .* aiSdkProvider/],
  [() => Agent.create({ provider: echo }).tool(returning('a', 1), returning('a', 2)).build(), /Two tools/],
  [
    () =>
      Agent.create({ provider: echo })
        .tool({ name: 'a', execute() {} })
        .build(),
    /defineTool/,
  ],
  [() => defineTool({ name: 'a', description: '', parameters: {}, execute() {} }), /no option "parameters"/],
  [() => Agent.create({ provider: echo }).build().run('hi', { session: 's' }), /no option "session"/],
  [
    () =>
      Agent.create({ provider: echo })
        .build()
        .run('hi', { identity: { tenantId: 't' } }),
    /no option "tenantId"/,
  ],
  [() => Agent.create({ provider: echo }).build().run('hi', { sessionId: '' }), /conversationId/],
  [
    () => Agent.create({ provider: echo }).build().run('hi', { identity: scope, sessionId: 7 }),
    /sessionId must/,
  ],
  [
    () => Agent.create({ provider: echo }).build().run('hi', { signal: new AbortController() }),
    /controller.signal/,
  ],
  [
    () => Agent.create({ provider: echo, artifacts: createClaimCheck({ store: inMemoryArtifacts() }) }),
    /artifacts: { claimCheck }/,
  ],
  [() => returning('a', 1, { findRefs: ['data'] }), /The tool "a": findRefs must be a function/],
  [() => defineSkill({ id: 's', tools: returning('a', 1) }), /The skill "s": tools must be an array/],
  [() => mock(['hi']), /takes { replies/],
])('a mistake in the set-up is refused with its fix (%#)', async (mistake, message) => {
  await expect(async () => mistake()).rejects.toThrow(message);
});
