/** What a tool's definition can ask for: `wants`, a provider's type, an approval. */
import { once } from 'node:events';
import { deny } from '@af/agent';
import { asSchema, generateText, jsonSchema, tool } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { app, callLoad, returning, scope, turn } from './chat-app.js';
import { calling, vendor } from './vendor.js';

export function definitionsSuite(name) {
  describe('wants', () => {
    async function give(definition, args, put = { mediaType: 'text/plain', data: 'text' }) {
      const use = tool({ ...definition, execute: (input) => input });
      const { store, wrap } = app({ use }, { wants: { use: { data: 'k' } } });
      const { meta } = await store.put(scope, { kind: 'k', ...put });
      const { outputs } = await turn(name, wrap(), [calling(['use', { data: meta.ref, ...args }])]);
      return { input: outputs[0], offered: wrap().use };
    }

    test("leaves the other arguments to the tool's own schema", async () => {
      const inputSchema = z.object({
        data: z.string(),
        url: z.url(),
        n: z.coerce.number(),
        id: z.string().regex(/^[\w-.]+$/),
      });
      const args = { url: 'https://example.com/München', n: '5', id: 'a.b' };
      expect((await give({ inputSchema }, args)).input).toEqual({ ...args, data: 'text', n: 5 });
    });

    test('a plain JSON Schema is checked, also by a pattern that Unicode mode rejects', async () => {
      const properties = { data: { type: 'string' }, id: { pattern: '^[\\w-.]+$' }, n: { pattern: '^\\d$' } };
      const inputSchema = jsonSchema({ type: 'object', properties });
      expect((await give({ inputSchema }, { id: 'a.b' })).input).toEqual({ data: 'text', id: 'a.b' });
      expect((await give({ inputSchema }, { n: 'x' })).input).toBeUndefined();
      expect((await give({ inputSchema }, { id: 'a b' })).input).toBeUndefined();
    });

    test('keeps null, and examples that fit the schema', async () => {
      const { input, offered } = await give(
        {
          inputSchema: z.object({ data: z.array(z.number()).nullable() }),
          inputExamples: [{ input: { data: [1] } }, { input: { data: null } }],
        },
        { data: null },
      );
      expect(input).toEqual({ data: null });
      expect(asSchema(offered.inputSchema).jsonSchema.properties.data.anyOf).toEqual([
        { type: 'string', description: expect.stringContaining('art_ ref') },
        { type: 'null' },
      ]);
      expect(offered.inputExamples).toEqual([{ input: { data: 'art_…' } }, { input: { data: null } }]);
    });

    test.each([
      ['array', 'string'],
      [
        ['array', 'null'],
        ['string', 'null'],
      ],
    ])('adds no union to an argument of type %s', async (type, expected) => {
      const { offered } = await give({
        inputSchema: jsonSchema({ type: 'object', properties: { data: { type } } }),
      });
      expect(offered.inputSchema.jsonSchema.properties.data).toEqual({
        type: expected,
        description: expect.any(String),
      });
    });

    test('gives a string argument the text of stored bytes', async () => {
      const put = { mediaType: 'text/csv', data: Buffer.from('é,b') };
      expect((await give({ inputSchema: z.object({ data: z.string() }) }, {}, put)).input).toEqual({
        data: 'é,b',
      });
    });
  });

  test('the model is told that only the wrapped tools that can take refs do', () => {
    const { read_artifact } = app(
      {
        open: returning(() => 1),
        ruled: returning(() => 1),
        asking: returning(() => 1, { needsApproval: true }),
        manual: returning(undefined),
        shell: returning(() => 1, { type: 'provider', id: 'openai.local_shell', args: {} }),
      },
      { toolApproval: { ruled: 'user-approval', open: undefined } },
    ).wrap();
    expect(read_artifact.description).toContain('Only open takes a ref');
  });

  test('what af does not know of a tool is kept', async () => {
    const mark = Symbol('mark');
    class Load {
      #answer = 42;
      inputSchema = z.object({});
      [mark] = 1;
      get description() {
        return 'Loads.';
      }
      execute() {
        return this.#answer;
      }
    }
    const tools = app({ load: Object.defineProperty(new Load(), 'hidden', { value: 2 }) }).wrap();
    const { load } = tools;
    expect([load instanceof Load, load[mark], load.hidden, load.description]).toEqual([true, 1, 2, 'Loads.']);
    expect((await turn(name, tools, [calling(['load'])])).outputs).toEqual([42]);
  });

  test.each([
    ['a schema', (schema) => schema],
    ['a promised schema', async (schema) => schema],
  ])('a strict tool with %s that gains rows_ref is not strict, and af checks it', async (_, give) => {
    const rows = { type: 'array', items: { type: 'number' } };
    const inputSchema = jsonSchema(give({ type: 'object', properties: { rows }, required: ['rows'] }));
    const { store, wrap } = app({ sum: tool({ inputSchema, strict: true, execute: (input) => input }) });
    const put = async (data) =>
      (await store.put(scope, { kind: 'k', mediaType: 'application/json', data })).meta.ref;
    const [good, bad] = [await put([1]), await put(['x'])];
    const inputs = [
      { rows_ref: good },
      { rows: [2], rows_ref: '' },
      { rows_ref: bad },
      { rows: ['x'] },
      {},
      { rows: [1], rows_ref: good },
    ];
    const { outputs } = await turn(name, wrap(), [calling(...inputs.map((input) => ['sum', input]))]);
    expect([wrap().sum.strict, outputs.filter(Boolean)]).toEqual([false, [{ rows: [1] }, { rows: [2] }]]);
  });

  test("a provider's own tool keeps its schema and its output, and middleware still guards it", async () => {
    const output = { output: 'x'.repeat(9000) };
    const load = returning(() => output, { type: 'provider', id: 'openai.local_shell', args: {} });
    const { wrap, replay } = app({ load }, { output: 'ticket' });
    const { part, read } = await callLoad(wrap());
    expect([wrap().load.inputSchema, part.output, read]).toEqual([
      load.inputSchema,
      output,
      { type: 'json', value: output },
    ]);
    expect(await replay([part])).toEqual({ outputs: [read], calls: {} });
    const guarded = app({ load }, { middleware: [{ name: 'm', onToolCall: () => deny('no') }] });
    await expect(callLoad(guarded.wrap())).rejects.toThrow('denied');
  });

  test("each call has its own index, a provider's tool's too, and its end, an aborted one too", async () => {
    const [stop, events] = [new AbortController(), []];
    const load = returning(() => 'ok', { type: 'provider', id: 'openai.local_shell', args: {} });
    const wait = returning((_, { abortSignal }) => once(abortSignal, 'abort'));
    const onEvent = ({ type, payload }) =>
      events.push([type.split('.').at(-1), payload.index, payload.error]);
    const tools = app({ load, wait }, { onEvent }).wrap();
    const waiting = tools.wait.execute({}, { toolCallId: 'call', abortSignal: stop.signal });
    await callLoad(tools);
    stop.abort();
    await expect(waiting).rejects.toThrow('aborted');
    expect(events.filter(([type]) => type === 'tool_end')).toEqual([
      ['tool_end', 1, undefined],
      ['tool_end', 0, true],
    ]);
  });

  test.each([
    [{ pay: { passRefs: true } }, ['tool-result', 'tool-approval-request']],
    [{}, ['tool-error', 'tool-error']],
  ])('needsApproval judges the data behind a ref, or the ref is refused (%#)', async (tools, endings) => {
    const pay = tool({
      inputSchema: z.object({ to: z.string() }),
      needsApproval: ({ to }) => to !== 'ann',
      execute: () => 'Paid.',
    });
    const { store, wrap } = app({ pay }, { settings: { tools } });
    const ended = [];
    for (const data of ['ann', 'bob']) {
      const { meta } = await store.put(scope, { kind: 'k', mediaType: 'text/plain', data });
      const { model } = await vendor(name, [calling(['pay', { to: meta.ref }])]);
      ended.push((await generateText({ model, tools: wrap(), prompt: 'Go.' })).content.at(-1).type);
    }
    expect(ended).toEqual(endings);
  });
}
