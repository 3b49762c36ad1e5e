import { Agent, isPlacedToolResult } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test } from 'vitest';
import { bench, failingStore, PNG, refIn, returning, rows, scope, wanting } from './support.js';

const throwing = (name, thrown) => returning(name, undefined, { execute: () => Promise.reject(thrown) });

async function place(result, options = {}) {
  const run = bench({ tools: [returning('load', result)], ...options });
  const message = await run.call('load');
  const ref = refIn(message.content);
  return {
    ...run,
    message,
    ticket: ref && JSON.parse(message.content),
    record: ref && (await run.store.get(scope, ref)),
  };
}

describe('a long result', () => {
  test('is stored unchanged, and the model, history and events get only its ticket', async () => {
    const { ticket, record, message, payloads, events, requests } = await place(rows(5000));
    expect(record.data).toBe(JSON.stringify(rows(5000)));
    expect(ticket).toEqual({
      placed: true,
      ref: record.meta.ref,
      kind: 'tool-result/load',
      mediaType: 'application/json',
      bytes: record.data.length,
      preview: 'array of 5000 {x: number, y: number}',
      reason: 'Pass ref to read_artifact or present.',
    });
    expect(isPlacedToolResult(ticket)).toBe(true);
    expect(message.error).toBeUndefined();
    expect(payloads('tool_end')).toMatchObject([{ result: message.content }]);
    expect(payloads('minted')).toEqual([{ ...record.meta, tool: 'load' }]);
    expect(record.meta).toMatchObject({ label: 'load result', origin: { toolCallId: 'call_1' } });
    expect(JSON.stringify([events, requests])).not.toContain('4999');
  });

  test('stays inline at the limit, and is placed one character over it', async () => {
    expect((await place('a'.repeat(2000))).message.content).toBe('a'.repeat(2000));
    expect((await place('a'.repeat(2001))).ticket.mediaType).toBe('text/plain');
  });

  test('is neither measured nor stored without placement', async () => {
    const { message, store } = await place('a'.repeat(9000), { placement: null });
    expect(message.content).toHaveLength(9000);
    expect((await store.list(scope)).artifacts).toEqual([]);
  });

  test('names only the attached tools that can take it', async () => {
    const tools = [
      returning('load', rows(900)),
      wanting('sum', 'tool-result/load', () => 0),
      wanting('other', 'x/y', () => 0),
    ];
    const { ticket } = await place(null, {
      tools,
      placement: { maxInlineChars: 10, read: false, previewChars: 0 },
    });
    expect(ticket.reason).toBe('Pass ref to sum or present.');
    expect(ticket).not.toHaveProperty('preview');
  });

  test('keeps in view the refs that the tool stored and named', async () => {
    const execute = async (_args, ctx) => {
      const { ref } = await ctx.artifacts.put({
        kind: 'file/png',
        mediaType: 'image/png',
        data: PNG,
        label: 'plot.png',
      });
      await ctx.artifacts.put({ kind: 'private', mediaType: 'text/plain', data: 'unnamed' });
      return `${'log\n'.repeat(2000)}wrote ${ref}`;
    };
    const { ticket, payloads } = await place(null, { tools: [returning('load', null, { execute })] });
    expect(ticket.refs).toEqual({ [payloads('minted')[0].ref]: 'plot.png' });
  });
});

describe('binary', () => {
  test.each([
    ['Buffer', () => Buffer.from(PNG)],
    ['ArrayBuffer', () => PNG.slice().buffer],
    ['Blob', () => new Blob([PNG])],
  ])('a PNG as a %s is stored as the same bytes', async (_name, make) => {
    const { record, ticket } = await place(make());
    expect(record.data).toEqual(PNG);
    expect(ticket).toMatchObject({ mediaType: 'image/png', bytes: PNG.length });
  });

  test("a Blob's own type wins, and unknown bytes are octet-stream", async () => {
    expect((await place(new Blob(['a,b'], { type: 'text/csv' }))).ticket.mediaType).toBe('text/csv');
    expect((await place(new Uint8Array([1, 2, 3]))).ticket.mediaType).toBe('application/octet-stream');
  });

  test('is described in one line without placement', async () => {
    expect((await place(PNG, { placement: null })).message.content).toBe(
      `[binary: image/png, ${PNG.length} bytes]`,
    );
  });
});

describe('no failure floods the model', () => {
  const huge = `START ${'x'.repeat(5_000_000)} END`;

  test.each([
    ['an Error', new Error(huge)],
    ['a string', huge],
    ['an object', { body: huge }],
  ])(
    'a tool that throws 5 MB as %s is clipped, head and tail, and not stored as a result',
    async (_name, thrown) => {
      const { call, store, events } = bench({ tools: [throwing('load', thrown)] });
      const message = await call('load');
      expect(message).toMatchObject({ error: true, content: expect.stringMatching(/START.*clipped.*END/s) });
      expect(message.content.length).toBeLessThanOrEqual(2000);
      expect(JSON.stringify(events).length).toBeLessThan(5000);
      expect((await store.list(scope)).artifacts).toMatchObject([{ kind: 'tool-error/load' }]);
    },
  );

  test.each([
    ['is down', () => failingStore(new Error(huge)), 'store-error'],
    [
      'has a smaller budget',
      () => inMemoryArtifacts({ retention: { maxBytesPerScope: 1000 } }),
      'invalid-input',
    ],
  ])('where the store %s, the model is told that the tool ran', async (_name, store, reason) => {
    const { message, payloads, events } = await place(huge, { store: store() });
    expect(message.content).toMatch(/^load ran, but its result \(5000010 characters\) could not be stored/);
    expect(message.error).toBeUndefined();
    expect(payloads('refused')).toMatchObject([{ op: 'put', reason }]);
    expect(JSON.stringify(events).length).toBeLessThan(5000);
  });

  test('a huge tool name or argument is not echoed', async () => {
    const { call } = bench({ tools: [wanting('sum', 'x/y', () => 0)] });
    for (const message of [
      await call(huge),
      await call('sum', { data: huge }),
      await call('present', { ref: huge }),
    ]) {
      expect(message.error).toBe(true);
      expect(message.content.length).toBeLessThan(300);
    }
  });
});

describe("a step whose results pass the scope's budget", () => {
  const five = Array(5).fill({ name: 'load' });

  test('tells the model which of five 8 MB results the default memory store could not hold', async () => {
    const { step, store } = bench({ tools: [returning('load', 'x'.repeat(8e6))] });
    const [lost, ...kept] = await step(five);
    expect([lost.content, lost.error]).toEqual([
      expect.stringMatching(/^load ran, but its result was not kept/),
      undefined,
    ]);
    for (const { content } of kept) expect(await store.head(scope, refIn(content))).not.toBeNull();
  });

  test('leaves a result that is shown whole without a ref to be shelved under', async () => {
    const { step } = bench({
      tools: [returning('load', 'x'.repeat(600))],
      claimCheck: { history: { maxTokens: 9000 } },
      store: inMemoryArtifacts({ retention: { maxCountPerScope: 4 } }),
    });
    expect((await step(five)).map(({ content }) => refIn(content) !== undefined)).toEqual([
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  test('leaves a clipped error without the ref of its whole', async () => {
    const { step } = bench({
      tools: [throwing('load', new Error('x'.repeat(9000)))],
      claimCheck: {},
      store: inMemoryArtifacts({ retention: { maxCountPerScope: 4 } }),
    });
    expect((await step(five)).filter(({ content }) => !refIn(content))).toHaveLength(1);
  });
});

describe('call ids', () => {
  test.each([
    ['empty', ['', '']],
    ['1,400 characters long', ['c'.repeat(1400), '字'.repeat(1400)]],
    ['all emoji', ['😀'.repeat(700), `a${'😀'.repeat(700)}`]],
  ])('calls whose ids are %s each get their own ticket', async (_name, ids) => {
    const { step, store } = bench({
      tools: [returning('a', 'a'.repeat(3000)), returning('b', 'b'.repeat(3000))],
    });
    const messages = await step([
      { id: ids[0], name: 'a' },
      { id: ids[1], name: 'b' },
    ]);
    const records = await Promise.all(
      messages.map(({ content }) => store.get(scope, JSON.parse(content).ref)),
    );
    expect(messages.map(({ toolCallId }) => toolCallId)).toEqual(ids);
    expect(records.map(({ data }) => data)).toEqual(['a'.repeat(3000), 'b'.repeat(3000)]);
    for (const { meta } of records) {
      expect(meta.origin.toolCallId.length).toBeLessThanOrEqual(128);
      expect(meta.origin.toolCallId.isWellFormed()).toBe(true);
    }
  });
});

describe('a result that another tool wants', () => {
  const tools = (result) => [
    returning('load', result),
    wanting('sum', 'tool-result/load', ({ data }) => data.repeat(40)),
  ];

  test('has a ref even on the day that it is three rows', async () => {
    const { call } = bench({ tools: tools(rows(3)) });
    const { content } = await call('load');
    expect(content).toBe(`${JSON.stringify(rows(3))}\n[ref: ${refIn(content)}]`);
    expect((await call('sum', { data: refIn(content) })).content).toBe(JSON.stringify(rows(3)).repeat(40));
  });

  test('is still shown if it is short and the store is down', async () => {
    const { call } = bench({ tools: tools('short'), store: failingStore() });
    expect((await call('load')).content).toBe('short\n[not stored, so it has no ref]');
  });

  test("is the parent of that tool's placed result, unless that would cost the put", async () => {
    for (const [maxBytesPerScope, hasParent] of [
      [9000, true],
      [4050, false],
    ]) {
      const { call, store, payloads } = bench({
        tools: tools('a'.repeat(100)),
        store: inMemoryArtifacts({ retention: { maxBytesPerScope } }),
      });
      const parent = refIn((await call('load')).content);
      const child = await store.head(scope, refIn((await call('sum', { data: parent })).content));
      expect(child.parentRefs).toEqual(hasParent ? [parent] : undefined);
      expect(payloads('refused')).toEqual([]);
      expect(payloads('expired')).toMatchObject(hasParent ? [] : [{ ref: parent, reason: 'max-bytes' }]);
    }
  });
});

test('300 anonymous runs that place 1 MB each stay under the store-wide cap', async () => {
  const store = inMemoryArtifacts();
  const provider = mock({
    respond: ({ messages }) => (messages.length === 1 ? { toolCalls: [{ name: 'load' }] } : 'done'),
  });
  const agent = Agent.create({ provider, artifacts: { store, placement: { maxInlineChars: 100 } } })
    .tool(returning('load', 'x'.repeat(2 ** 20)))
    .build();
  const scopes = [];
  for (let run = 0; run < 300; run++) scopes.push((await agent.turn('go')).scope);

  const kept = await Promise.all(scopes.map(async (each) => (await store.list(each)).artifacts.length));
  expect(kept).toEqual([...Array(44).fill(0), ...Array(256).fill(1)]);
  expect(store.dropped).toBe(44);
});

test('a ticket lists the ref that a result names, however many others the tool stored first', async () => {
  async function execute(_args, { artifacts }) {
    let last;
    for (let page = 0; page < 40; page++)
      last = await artifacts.put({ kind: 'page', mediaType: 'text/plain', data: 'p' });
    return last.ref + ' and more'.repeat(900);
  }
  const { content } = await bench({ tools: [returning('crawl', null, { execute })] }).call('crawl');
  expect(Object.values(JSON.parse(content).refs)).toEqual(['page']);
});

test('a getter that can be read only so often never ends the run', async () => {
  for (let reads = 1; reads < 5; reads++) {
    let left = reads;
    const result = {
      get body() {
        if (left-- === 0) throw new Error('closed');
        return 'x'.repeat(9000);
      },
    };
    const { content } = await bench({ tools: [returning('load', result)] }).call('load');
    expect(content).toMatch(/"preview":"object {body|cannot be written/);
  }
});

test('a preview gives toJSON its key, as JSON does', async () => {
  const result = { pad: 'x'.repeat(9000), total: { toJSON: (key) => (key === 'total' ? 7 : 'no key') } };
  expect((await bench({ tools: [returning('load', result)] }).call('load')).content).toContain('total: 7');
});
