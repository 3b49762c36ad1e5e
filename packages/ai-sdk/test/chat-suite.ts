/** What a chat's outputs hold, and what the model reads when they come back. */
import { allow, deny } from '@af/agent';
import { shelveHistory } from '@af/ai-sdk';
import { convertToModelMessages, validateUIMessages } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { app, callLoad, outputsIn, overTheWire, returning, scope, turn } from './chat-app.js';
import { calling, refIn, ROWS } from './vendor.js';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const PAGE = 'a secret word. '.repeat(60);
const history = { maxTokens: 2000 };

export function chatSuite(name) {
  describe('outputs', () => {
    test('a UI carries tickets, and replaying them makes no store call', async () => {
      async function* stream() {
        yield 'loading';
        yield ROWS;
      }
      const own = {
        load: returning(() => ROWS, { outputSchema: z.array(z.unknown()) }),
        stream: returning(stream),
        bytes: returning(() => PNG),
        page: returning(() => ({ text: PAGE })),
        worded: returning(() => 60, {
          toModelOutput: ({ output }) => ({ type: 'text', value: 'some words '.repeat(output) }),
        }),
        small: returning(() => ({ a: 1 })),
      };
      const { wrap, replay } = app(own, { settings: { history } });
      const { message, carried, outputs, read } = await turn(name, wrap(), [
        calling(...Object.keys(own).map((name) => [name])),
      ]);
      const [ticket, ref] = [expect.objectContaining({ placed: true }), expect.stringMatching(/^art_/)];
      expect(outputs).toEqual([
        ticket,
        ticket,
        ticket,
        { value: { text: PAGE }, ref },
        { value: 60, ref },
        { a: 1 },
      ]);
      expect(carried).toContain('loading');
      expect(carried).not.toContain('row-2500');
      expect(await replay(message.parts)).toEqual({ outputs: read, calls: {} });
      await validateUIMessages({ messages: [{ ...message, id: 'm' }], tools: wrap() });
    });

    test.each([
      ['a short result', 'secret', ({ result }) => allow(result.replaceAll('secret', '*'))],
      ['one with a ref', PAGE, ({ result }) => allow(result.replaceAll('secret', '*'))],
      ['one that shrinks', PAGE.repeat(99), () => allow('Nothing.')],
      ['a withheld one', PAGE, () => deny('no')],
    ])('what middleware removed from %s is in no output and no replay', async (_, result, onToolResult) => {
      const options = { output: 'ticket', settings: { history }, middleware: [{ name: 'm', onToolResult }] };
      const { wrap, replay } = app({ load: returning(() => result) }, options);
      const { part, read } = await callLoad(wrap());
      expect(JSON.stringify([part, read])).not.toContain('secret');
      expect(await replay([part])).toEqual({ outputs: [read], calls: {} });
    });

    test.each([[ROWS], [PAGE]])('a result that the store refused is not tried again (%#)', async (result) => {
      const { store, wrap, replay } = app(
        { load: returning(() => result) },
        { output: 'ticket', settings: { history } },
      );
      store.put.mockRejectedValueOnce(new Error('down'));
      const { part, read } = await callLoad(wrap());
      expect(JSON.stringify(part).length).toBeLessThan(1200);
      expect(await replay([part])).toEqual({ outputs: [read], calls: {} });
    });

    test("a tool's own { value, ref } is not taken for a stored result", async () => {
      const load = returning(() => ({ value: 1, ref: `art_${'a'.repeat(22)}` }));
      const { wrap, replay } = app({ load }, { output: 'ticket' });
      const { part, read } = await callLoad(wrap());
      expect(JSON.parse((await replay([part])).outputs[0].value)).toEqual(read.value);
    });

    test('any other output is refused', () => {
      expect(app({}, { output: 'tickets' }).wrap).toThrow("output must be 'ticket'");
    });
  });

  test.each([undefined, 'whole'])('a chat stays erased (output: %s)', async (output) => {
    const own = { load: returning(() => ROWS), page: returning(() => PAGE), bytes: returning(() => PNG) };
    const { store, wrap, replay } = app(own, { output, settings: { history } });
    const tools = wrap();
    const { message } = await turn(name, tools, [calling(['load'], ['page'], ['bytes'])]);
    const { artifacts } = await store.list(scope);
    expect(artifacts).toHaveLength(3);
    for (const { ref } of artifacts) await store.delete(scope, ref);
    expect([(await replay(message.parts)).calls, (await replay(message.parts, tools)).calls]).toEqual([
      {},
      {},
    ]);
  });

  describe.each([undefined, 'whole'])('a saved history, replayed with output: %s', (output) => {
    const saved = (output) => ({
      type: 'tool-load',
      state: 'output-available',
      toolCallId: 'call',
      input: {},
      output,
    });

    test('gives the same preview of a large whole output each time, with no ref, after middleware', async () => {
      const onToolResult = ({ result }) => allow(result.replaceAll('secret', '*'));
      const { replay } = app(
        { load: returning(() => '') },
        { output, middleware: [{ name: 'm', onToolResult }] },
      );
      const parts = [saved(PAGE.repeat(99)), saved('secret')];
      const { outputs, calls } = await replay(parts);
      expect(outputs.map(({ value }) => value)).toEqual([expect.stringContaining('a * word'), '*']);
      expect(outputs[0].value).not.toMatch(/art_|secret/);
      expect(outputs[0].value.length).toBeLessThan(1000);
      expect([calls, (await replay(parts)).outputs]).toEqual([{}, outputs]);
    });

    test('reads each other shape that release 2 saved', async () => {
      const ref = `art_${'a'.repeat(22)}`;
      const { replay } = app({ load: returning(() => '') }, { output });
      const shapes = [
        { a: 1 },
        { value: { a: 1 }, ref },
        { rewritten: true, value: 'No.', error: true },
        PNG,
      ];
      expect((await replay(shapes.map(saved))).outputs).toEqual([
        { type: 'json', value: { a: 1 } },
        { type: 'text', value: `{"a":1}\n[ref: ${ref}]` },
        { type: 'error-text', value: 'No.' },
        { type: 'json', value: PNG.toJSON() },
      ]);
    });

    test('leaves a ticket as it is', async () => {
      const { wrap, replay } = app(
        { load: returning(() => ROWS) },
        { output, settings: { maxInlineChars: 10 } },
      );
      const { part, read } = await callLoad(wrap());
      const parts = [JSON.parse(read.value), read.value].map((output) => ({ ...part, output }));
      expect(await replay(parts)).toEqual({ outputs: [read, read], calls: {} });
    });
  });

  test.each([undefined, 'whole'])(
    'an image reaches the model and not the UI (output: %s)',
    async (output) => {
      const { wrap, replay } = app({ plot: returning(() => PNG) }, { output, settings: { images: true } });
      const script = [calling(['plot']), (ticket) => calling(['read_artifact', { ref: refIn(ticket) }])];
      const { bodies, carried, message, read } = await turn(name, wrap(), script);
      expect([bodies[2], carried].map((text) => text.includes(PNG.toString('base64')))).toEqual([
        true,
        false,
      ]);
      expect((await replay(message.parts)).outputs.at(-1)).toEqual(read.at(-1));
    },
  );

  test('shelveHistory makes the same request within a run as of its replayed history', async () => {
    const { claimCheck, wrap } = app(
      { load: returning(() => PAGE) },
      { output: 'ticket', settings: { history } },
    );
    const shelve = vi.fn(shelveHistory(claimCheck));
    const { message, read } = await turn(name, wrap(), Array(20).fill(calling(['load'])), {
      prepareStep: shelve,
    });
    const last = outputsIn(shelve.mock.results.at(-1).value.messages);
    expect([last[0].value, read[0].value]).toEqual([
      expect.stringContaining('shelved'),
      expect.stringContaining(PAGE),
    ]);
    const messages = await convertToModelMessages([overTheWire(message)], { tools: wrap() });
    expect(outputsIn(shelve({ messages }).messages)).toEqual(last);
  });
}
