/** What a chat's outputs hold, and what the model reads when they come back. */
import { allow, deny } from '@af/agent';
import { shelveHistory } from '@af/ai-sdk';
import { convertToModelMessages, validateUIMessages } from 'ai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { app, callLoad, outputsIn, overTheWire, returning, scope, turn } from './chat-app.js';
import { calling, refIn, ROWS } from './vendor.js';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const PAGE = 'a secret word. '.repeat(60);
const history = { maxTokens: 2000 };

export function chatSuite(name) {
  describe("output: 'ticket'", () => {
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
      const { wrap, replay } = app(own, { output: 'ticket', settings: { history } });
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

  describe('a history that holds whole outputs', () => {
    test.each([
      ['Buffer', PNG],
      ['Uint8Array', new Uint8Array(PNG)],
      ['ArrayBuffer', new Uint8Array(PNG).buffer],
      ['Blob', new Blob(['a,b\n1,2\n'], { type: 'text/csv' })],
      ['object that looks like bytes', { 0: 4, 1: 9 }],
      ['object that has more than a Buffer', { type: 'Buffer', data: [1], name: 'a' }],
      ['empty object', {}],
    ])('reads the same of a %s on the next turn', async (_, result) => {
      const { wrap, replay } = app({ load: returning(() => result) });
      const { part, read } = await callLoad(wrap());
      const { outputs, calls } = await replay([part]);
      expect([outputs, calls.put]).toEqual([[read], undefined]);
    });

    test('takes one listing and no download, even where every call has one id and one size', async () => {
      let count = 0;
      const { wrap, replay } = app({ load: returning(() => String(count++ % 10).repeat(9000)) });
      const tools = wrap();
      const calls = [];
      vi.useFakeTimers({ toFake: ['Date'] });
      onTestFinished(() => vi.useRealTimers());
      while (calls.length < 40) {
        calls.push(await callLoad(tools));
        vi.advanceTimersByTime(1);
      }
      const parts = calls.map(({ part }) => part);
      const expected = { outputs: calls.map(({ read }) => read), calls: { list: 1 } };
      expect([await replay(parts), await replay(parts, tools), await replay(parts, tools)]).toEqual(
        Array(3).fill(expected),
      );
    });

    test('stores a deleted result again, once, also in a wrapper that lives on', async () => {
      const { store, wrap, replay } = app({ load: returning(() => ROWS) });
      const tools = wrap();
      const { part, read } = await callLoad(tools);
      await replay([part], tools);
      await store.delete(scope, refIn(read.value));
      const { outputs } = await replay([part], tools);
      expect(await store.head(scope, refIn(outputs[0].value))).not.toBeNull();
      expect(await replay([part], tools)).toEqual({ outputs, calls: { list: 1 } });
    });

    test('finds what was stored without a digest', async () => {
      const { store, replay } = app({ load: returning(() => '') });
      const put = { kind: 'tool-result/load', mediaType: 'text/plain', origin: { toolCallId: 'call' } };
      const [mine] = await Promise.all(
        ['a', 'b'].map((letter) => store.put(scope, { ...put, data: letter.repeat(9000) })),
      );
      const part = {
        type: 'tool-load',
        state: 'output-available',
        toolCallId: 'call',
        input: {},
        output: 'a'.repeat(9000),
      };
      expect(refIn((await replay([part])).outputs[0].value)).toBe(mine.meta.ref);
    });

    test('leaves a ticket as it is', async () => {
      const { wrap, replay } = app({ load: returning(() => ROWS) }, { settings: { maxInlineChars: 10 } });
      const { part, read } = await callLoad(wrap());
      const parts = [JSON.parse(read.value), read.value].map((output) => ({ ...part, output }));
      expect(await replay(parts)).toEqual({ outputs: [read, read], calls: {} });
    });
  });

  test.each([undefined, 'ticket'])(
    'an image reaches the model and not the UI (output: %s)',
    async (output) => {
      const { wrap, replay } = app({ plot: returning(() => PNG) }, { output, settings: { images: true } });
      const script = [calling(['plot']), (ticket) => calling(['read_artifact', { ref: refIn(ticket) }])];
      const { bodies, carried, message, read } = await turn(name, wrap(), script);
      expect([bodies[2], carried].map((text) => text.includes(PNG.toString('base64')))).toEqual([
        true,
        false,
      ]);
      expect((await replay(message.parts)).outputs).toEqual(read);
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
