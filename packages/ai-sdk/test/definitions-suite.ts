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

    test('a plain JSON Schema is checked, but for a pattern that cannot be compiled', async () => {
      const properties = { data: { type: 'string' }, id: { pattern: '^[\\w-.]+$' }, n: { pattern: '^\\d$' } };
      const inputSchema = jsonSchema({ type: 'object', properties });
      expect((await give({ inputSchema }, { id: 'a.b' })).input).toEqual({ data: 'text', id: 'a.b' });
      expect((await give({ inputSchema }, { n: 'x' })).input).toBeUndefined();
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
        { type: 'string' },
        { type: 'null' },
      ]);
      expect(offered.inputExamples).toEqual([{ input: { data: 'art_…' } }, { input: { data: null } }]);
    });

    test('gives a string argument the text of stored bytes', async () => {
      const put = { mediaType: 'text/csv', data: Buffer.from('é,b') };
      expect((await give({ inputSchema: z.object({ data: z.string() }) }, {}, put)).input).toEqual({
        data: 'é,b',
      });
    });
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
