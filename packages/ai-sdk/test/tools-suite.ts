import { allow, createClaimCheck, deny } from '@af/agent';
import { withArtifacts } from '@af/ai-sdk';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { generateText, jsonSchema, stepCountIs, streamText, tool, ToolLoopAgent } from 'ai';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { calling, refIn, ROWS, vendor } from './vendor.js';

const scope = { conversationId: 'test' };
const returning = (execute, more = {}) => tool({ inputSchema: z.object({}), execute, ...more });
const count = tool({
  inputSchema: z.object({ rows: z.array(z.object({ id: z.number() })), unit: z.string().default('rows') }),
  execute: ({ rows, unit }) => `${rows.length} ${unit}`,
});
const wants = { count: { rows: 'tool-result/load' } };
const echo = (content) => ({ content });
const wrap = (tools, { store = inMemoryArtifacts(), ...options } = {}) =>
  withArtifacts(tools, {
    claimCheck: createClaimCheck({ store, maxInlineChars: 2000, present: true, keepErrors: false }),
    scope,
    output: 'whole',
    ...options,
  });

export function toolsSuite(name) {
  async function run(tools, script, generate = generateText) {
    const { model, bodies } = await vendor(name, script);
    const result = await generate({ model, tools, prompt: 'Go.', stopWhen: stepCountIs(5) });
    const parts = [];
    for await (const part of result.fullStream ?? []) parts.push(part);
    return { bodies, parts, text: await result.text, steps: await result.steps };
  }

  test.each([generateText, streamText])(
    '%o passes rows by ticket to a tool that took them inline',
    async (generate) => {
      const onEvent = vi.fn();
      const { text, bodies, steps, parts } = await run(
        wrap({ load: returning(() => ROWS), count }, { wants, onEvent }),
        [calling(['load']), (ticket) => calling(['count', { rows: refIn(ticket) }]), echo],
        generate,
      );
      expect(text).toBe('5000 rows');
      expect(bodies.join()).not.toContain('row-1');
      expect(bodies[0]).toContain('art_ ref of kind tool-result/load');
      expect(steps[0].toolResults[0].output).toEqual(ROWS);
      expect(parts.filter(({ preliminary }) => preliminary)).toEqual([]);
      expect(onEvent.mock.calls.filter(([{ type }]) => type.endsWith('.minted'))).toHaveLength(1);
    },
  );

  test("the SDK's own agent takes the wrapped tools", async () => {
    const script = [calling(['load']), (ticket) => calling(['count', { rows: refIn(ticket) }]), echo];
    const generate = ({ prompt, ...settings }) => new ToolLoopAgent(settings).generate({ prompt });
    expect((await run(wrap({ load: returning(() => ROWS), count }, { wants }), script, generate)).text).toBe(
      '5000 rows',
    );
  });

  test('read_artifact and present work on a ticket', async () => {
    let ref;
    const { text, bodies } = await run(wrap({ load: returning(() => ROWS) }), [
      calling(['load']),
      (ticket) => calling(['present', { ref: (ref = refIn(ticket)), as: 'table' }]),
      () => calling(['read_artifact', { ref, path: '/4321/note' }]),
      echo,
    ]);
    expect([text, bodies[2].includes('presented')]).toEqual(['row-4321', true]);
  });

  test('paging fetches the payload once, and events count the calls', async () => {
    const store = inMemoryArtifacts();
    const get = vi.spyOn(store, 'get');
    const indexes = [];
    const onEvent = ({ type, payload }) => type.endsWith('tool_end') && indexes.push(payload.index);
    let ref;
    const page = (line) => (last) =>
      calling(['read_artifact', { ref: (ref ??= refIn(last)), path: '', line }]);
    const script = [calling(['load']), page(1), page(2000), page(5000), echo];
    const { text } = await run(wrap({ load: returning(() => ROWS) }, { store, onEvent }), script);
    expect(JSON.parse(text)).toEqual(ROWS.at(-1));
    expect(get).toHaveBeenCalledOnce();
    expect(indexes).toEqual([0, 1, 2, 3]);
  });

  test('with a claim check, an unchanged tool takes a ref, unless it needs approval', async () => {
    const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
    const size = tool({ inputSchema: z.object({ text: z.string() }), execute: ({ text }) => text.length });
    const guarded = { ...size, needsApproval: () => false };
    const tools = withArtifacts(
      { load: returning(() => 'x'.repeat(9000)), size, guarded },
      { claimCheck, scope },
    );
    const { steps } = await run(tools, [
      calling(['load']),
      (ticket) =>
        calling(
          ['size', { text: refIn(ticket) }],
          ['guarded', { text: refIn(ticket) }],
          ['size', { text: 1 }],
        ),
      { content: 'Done.' },
    ]);
    expect(steps[1].toolResults.map(({ output }) => output)).toEqual([9000]);
    expect(
      steps[1].content.find(({ type, toolName }) => type === 'tool-error' && toolName === 'guarded').error
        .message,
    ).toContain('Write the value out');
    expect(() => withArtifacts({}, { store: claimCheck.store, scope })).toThrow('createClaimCheck({ store');
  });

  test('a plain JSON Schema still checks the arguments beside a wanted one', async () => {
    const execute = vi.fn();
    const inputSchema = jsonSchema({
      type: 'object',
      properties: { rows: { type: 'array' }, amount: { maximum: 1000 } },
    });
    const tools = wrap({ load: returning(() => ROWS), count: tool({ inputSchema, execute }) }, { wants });
    const { text } = await run(tools, [
      calling(['load']),
      (ticket) => calling(['count', { rows: refIn(ticket), amount: 5000 }]),
      echo,
    ]);
    expect([text, execute.mock.calls]).toEqual([expect.stringContaining('amount: 5000'), []]);
  });

  test('a small result is sent as it was without af', async () => {
    const tools = { load: returning(() => ({ a: [1] })) };
    const [plain, wrapped] = [
      await run(tools, [calling(['load']), echo]),
      await run(wrap(tools), [calling(['load']), echo]),
    ];
    expect(wrapped.text).toBe(plain.text);
    expect(wrapped.steps[0].response.messages[1].content[0].output).toEqual({
      type: 'json',
      value: { a: [1] },
    });
  });

  test('a stale ref, data of the wrong shape and a huge error each give a short error', async () => {
    const fail = returning(() => Promise.reject(new Error('x'.repeat(5e6))));
    const { bodies } = await run(
      wrap({ load: returning(() => 'text '.repeat(999)), count, fail }, { wants }),
      [
        calling(['load']),
        (ticket) =>
          calling(['count', { rows: refIn(ticket) }], ['count', { rows: `art_${'a'.repeat(22)}` }], ['fail']),
        { content: 'Sorry.' },
      ],
    );
    expect(bodies[2]).toMatch(/does not fit its schema.*is unknown or has expired.*clipped from 5000000/s);
    expect(bodies[2].length).toBeLessThan(9000);
  });

  test("a tool's toModelOutput decides what is shown or placed, and its images stay", async () => {
    const image = name.includes('v3')
      ? { type: 'image-data', data: 'AAAA', mediaType: 'image/png' }
      : { type: 'file', data: { type: 'data', data: 'AAAA' }, mediaType: 'image/png' };
    const tools = wrap({
      short: returning(() => ROWS, {
        toModelOutput: ({ output }) => ({ type: 'text', value: `${output.length}!` }),
      }),
      long: returning(() => 1, {
        toModelOutput: () => ({ type: 'content', value: [{ type: 'text', text: 'y'.repeat(9000) }, image] }),
      }),
    });
    const { steps } = await run(tools, [calling(['short'], ['long']), { content: 'Done.' }]);
    expect(steps[0].response.messages[1].content.map(({ output }) => output)).toEqual([
      { type: 'text', value: '5000!' },
      { type: 'content', value: [{ type: 'text', text: expect.stringContaining('"placed":true') }, image] },
    ]);
  });

  async function* loading() {
    yield 'loading';
    yield ROWS;
  }
  test.each([
    ['a generator', loading, []],
    ['a function that returns one', () => loading(), []],
    ['a generator behind middleware', loading, [{ name: 'm', onToolCall: () => allow() }]],
  ])('%s still streams its results, and the last is placed', async (_, execute, middleware) => {
    const { parts, text } = await run(
      wrap({ load: returning(execute) }, { middleware }),
      [calling(['load']), echo],
      streamText,
    );
    const results = parts.filter(({ type }) => type === 'tool-result');
    expect(results.map(({ output }) => output.length)).toEqual([7, 5000, 5000]);
    expect(JSON.parse(text).placed).toBe(true);
  });

  test('a streamed result reaches the program only after middleware', async () => {
    async function* load() {
      yield 'A secret.';
      yield 'The whole secret.';
    }
    const middleware = [{ name: 'm', onToolResult: () => allow('Removed.') }];
    const tools = wrap({ load: returning(load) }, { middleware, output: 'ticket' });
    const { parts, text } = await run(tools, [calling(['load']), echo], streamText);
    expect([text, JSON.stringify(parts).includes('secret')]).toEqual(['Removed.', false]);
  });

  test('a tool with no execute is left to the program', async () => {
    const ask = tool({ inputSchema: z.object({ question: z.string() }) });
    const { steps } = await run(wrap({ ask }), [calling(['ask', { question: 'Why?' }])]);
    expect(steps).toMatchObject([{ toolCalls: [{ input: { question: 'Why?' } }], toolResults: [] }]);
    expect(() => wrap({ ask }, { wants: { ask: { question: 'k' } } })).toThrow('no tool with an execute');
  });

  test('middleware stops a call before it runs, and redacts before anything is stored', async () => {
    const store = inMemoryArtifacts();
    const drop = vi.fn();
    const guard = {
      name: 'guard',
      onToolCall: ({ name }) => (name === 'drop' ? deny('no') : allow()),
      onToolResult: ({ result }) => allow(result.replaceAll('secret', '*')),
    };
    const tools = wrap(
      { drop: returning(drop), load: returning(() => 'secret'.repeat(3000)) },
      { store, middleware: [guard] },
    );
    const { bodies } = await run(tools, [calling(['drop'], ['load']), { content: 'Done.' }]);
    expect(drop).not.toHaveBeenCalled();
    expect(bodies[1]).not.toContain('secret');
    expect((await store.get(scope, refIn(bodies[1]))).data).toBe('*'.repeat(3000));
  });
}
