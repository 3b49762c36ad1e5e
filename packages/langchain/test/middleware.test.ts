import { Command, interrupt } from '@langchain/langgraph';
import { createMiddleware, ToolMessage, toolRetryMiddleware } from 'langchain';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { alike, count, define, gist, load, refIn, ROWS, setUp, THREAD } from './set-up.js';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

describe('as without the middleware', () => {
  test('interrupt() pauses, and a resume goes on', async () => {
    const ask = define('ask', () => `They said ${interrupt('Sure?')}.`);
    const seen = await alike(async (mode) => {
      const run = setUp([ask], ['ask'], mode);
      return [(await run.start()).__interrupt__[0].value, (await run.resume('yes')).messages.map(gist)];
    });
    expect(seen[1][2].content).toBe('They said yes.');
  });

  test("a tool's throw is an error that the model reads", async () => {
    const fail = define('fail', () => Promise.reject(new RangeError('No quota.')));
    const seen = await alike(async (mode) =>
      (await setUp([fail], ['fail'], mode).start()).messages.map(gist),
    );
    expect(seen[2]).toMatchObject({ status: 'error', content: expect.stringContaining('No quota.') });
  });

  test('retry middleware gets the throw', async () => {
    const seen = await alike(async (mode) => {
      const flaky = vi.fn().mockRejectedValueOnce(new Error('Busy.')).mockResolvedValue('Fine.');
      const middleware = [toolRetryMiddleware({ initialDelayMs: 0 })];
      return (await setUp([define('flaky', flaky)], ['flaky'], { ...mode, middleware }).start()).messages.map(
        gist,
      );
    });
    expect(seen[2].content).toBe('Fine.');
  });

  test("a middleware's own throw ends the run", async () => {
    const middleware = [
      createMiddleware({ name: 'stop', wrapToolCall: () => Promise.reject(new Error('Stop.')) }),
    ];
    expect(
      await alike((mode) =>
        setUp([load], ['load'], { ...mode, middleware })
          .start()
          .catch(String),
      ),
    ).toBe('Error: Stop.');
  });

  test('a stream has the same messages and custom events', async () => {
    const work = define('work', (_, { writer }) => (writer('half way'), 'Worked.'));
    const seen = await alike(async (mode) => {
      const parts = [];
      const config = { ...THREAD, streamMode: ['messages', 'custom'] };
      for await (const [kind, part] of await setUp([work], ['work'], mode).agent.stream(
        { messages: 'Go.' },
        config,
      ))
        parts.push(kind === 'custom' ? part : part[0].text);
      return parts;
    });
    expect(seen).toEqual(['', 'half way', 'Worked.', 'Done.']);
  });

  test('the result of a returnDirect tool is the whole answer', async () => {
    const direct = define('load', () => ROWS, {}, { returnDirect: true });
    const seen = await alike(
      async (mode) => (await setUp([direct], ['load'], mode).start()).messages.at(-1).text,
    );
    expect(seen).toBe(JSON.stringify(ROWS));
  });
});

describe('a large result', () => {
  test.each([(fields) => new ToolMessage(fields), (fields) => ({ role: 'tool', ...fields })])(
    'in a Command gets a ticket, and the rest of the update holds (%#)',
    async (message) => {
      const command = define('load', (_, { toolCall }) => {
        const messages = [message({ content: JSON.stringify(ROWS), tool_call_id: toolCall.id })];
        return new Command({ update: { loaded: 5000, messages } });
      });
      const run = setUp([command], ['load'], { stateSchema: z.object({ loaded: z.number().default(0) }) });
      expect((await run.start()).loaded).toBe(5000);
      expect(await run.stored(run.results()[0].text)).toBe(JSON.stringify(ROWS));
      expect(await run.saved()).not.toContain('row-2500');
    },
  );

  test('of content_and_artifact gets a ticket, and keeps its artifact', async () => {
    const both = define('load', () => [ROWS, { page: 1 }], {}, { responseFormat: 'content_and_artifact' });
    const run = setUp([both], ['load']);
    const { text, artifact } = (await run.start()).messages[2];
    expect([await run.stored(text), artifact]).toEqual([JSON.stringify(ROWS), { page: 1 }]);
  });

  test('in blocks has its text placed and keeps its media, but rows with a type are data', async () => {
    const image = { type: 'image', url: 'https://example.com/a.png' };
    const [text, files] = ['word '.repeat(5000), ROWS.map((row) => ({ type: 'file', ...row }))];
    const run = setUp(
      [define('a', () => [{ type: 'text', text }, image]), define('b', () => files)],
      ['a', 'b'],
    );
    await run.start();
    const [a, b] = run.results();
    expect([await run.stored(a.text), a.content[1]]).toEqual([text, image]);
    expect(await run.stored(b.content)).toBe(JSON.stringify(files));
  });

  test('is a ticket in a stream', async () => {
    const parts = [];
    const config = { ...THREAD, streamMode: ['messages', 'updates', 'values'] };
    for await (const part of await setUp([load], ['load']).agent.stream({ messages: 'Go.' }, config))
      parts.push(part);
    expect(JSON.stringify(parts)).toContain('tool-result/load');
    expect(JSON.stringify(parts)).not.toContain('row-2500');
  });

  test('is in no checkpoint, even when it is passed on or fails a schema', async () => {
    const names = define('names', () => '', { rows: z.array(z.object({ id: z.number().max(4998) })) });
    const run = setUp(
      [load, count, names],
      ['load', (rows) => ['count', { rows }], (rows) => ['names', { rows }]],
    );
    await run.start();
    const [ticket, counted, refused] = run.results();
    expect(counted.text).toBe('5000 rows');
    expect(refused.text).toContain(`kwargs {"rows":"${refIn(ticket.text)}"}`);
    expect(await run.saved()).toContain(refIn(ticket.text));
    expect(await run.saved()).not.toContain('row-2500');
  });

  test('is passed on after a pause, and each start of a call has its end', async () => {
    const events = [];
    const ask = define('ask', ({ rows }) => `${interrupt('Sure?')}: ${rows.length}`, {
      rows: z.array(z.any()),
    });
    const ours = { onEvent: ({ type }) => events.push(...(/tool_\w+/.exec(type) ?? [])) };
    const run = setUp([load, ask], ['load', (rows) => ['ask', { rows }]], { ours });
    await run.start();
    await run.resume('yes');
    expect(run.results()[1].text).toBe('yes: 5000');
    expect(events).toEqual(Array(3).fill(['tool_start', 'tool_end']).flat());
  });
});

test('an image is in the request, and in no checkpoint', async () => {
  const run = setUp([define('plot', () => PNG)], ['plot', (ref) => ['read_artifact', { ref }]], {
    options: { images: true },
  });
  await run.start();
  expect(JSON.stringify(run.results())).toContain(PNG.toString('base64'));
  expect(await run.saved()).not.toContain(PNG.toString('base64'));
  expect(await run.saved()).not.toContain(PNG.join());
});

describe('the scope', () => {
  test('is refused, before the model is asked, if a run has none', async () => {
    const run = setUp([load], ['load'], { checkpointer: undefined });
    await expect(run.agent.invoke({ messages: 'Go.' })).rejects.toThrow(/thread_id.*scope/);
    expect(run.requests).toEqual([]);
  });

  test("can come from the run's context", async () => {
    const ours = { scope: ({ context }) => ({ conversationId: context.chat }) };
    const run = setUp([load], ['load'], { checkpointer: undefined, ours });
    await run.agent.invoke({ messages: 'Go.' }, { context: { chat: 'chat' } });
    expect(await run.stored(run.results()[0].text)).toBe(JSON.stringify(ROWS));
  });
});

test.each([
  [{ store: {} }, 'takes a claimCheck, and no store'],
  [{ claimCheck: undefined }, 'createClaimCheck'],
  [{ scope: { conversationId: 'chat' } }, 'must be a function'],
])('bad options are refused by name: %j', (ours, message) => {
  expect(() => setUp([], [], { ours })).toThrow(message);
});

test("a tool that has a built-in tool's name is refused", async () => {
  await expect(setUp([define('read_artifact', () => '')], []).start()).rejects.toThrow('Rename your tool');
});

test('the answer in a Command whose update is a list of entries is placed', async () => {
  const answer = ({ id }) => new ToolMessage({ content: JSON.stringify(ROWS), tool_call_id: id });
  const command = define(
    'load',
    (_, { toolCall }) => new Command({ update: [['messages', [answer(toolCall)]]] }),
  );
  const run = setUp([command], ['load']);
  await run.start();
  expect(await run.stored(run.results()[0].text)).toBe(JSON.stringify(ROWS));
});
