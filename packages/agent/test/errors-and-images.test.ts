import { Agent, allow, askHuman, createClaimCheck, inMemorySessions } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test } from 'vitest';
import { bench, failingStore, PNG, refIn, returning, scope } from './support.js';

describe('a 400 KB error', () => {
  const frames = '    at step (pipeline.js:10:5)\n'.repeat(6500);
  const text = `Build failed.\n${frames}Caused by: the disk quota is used up\n${frames}Exit code 1.`;
  const tools = [returning('build', null, { execute: () => Promise.reject(new Error(text)) })];

  test('stays an error, and a search of its ref finds the cause in its middle', async () => {
    const { call, store } = bench({ tools, claimCheck: {} });
    const { content, error } = await call('build');
    expect([error, content]).toEqual([
      true,
      expect.stringMatching(/^Build failed\..*Exit code 1\.\n.*art_/s),
    ]);
    expect(content.length).toBeLessThanOrEqual(2000);
    const ref = refIn(content);
    expect(await store.get(scope, ref)).toMatchObject({ data: text, meta: { kind: 'tool-error/build' } });
    expect((await call('read_artifact', { ref, search: 'caused by' })).content).toContain('disk quota');
  });

  test('keeps its ref under a low last ceiling', async () => {
    const { content } = await bench({ tools, claimCheck: {}, maxToolResultChars: 100 }).call('build');
    expect(content).toMatch(/^Build.*art_\w{22}\]$/s);
    expect(content.length).toBeLessThanOrEqual(100);
  });

  test.each([{ claimCheck: { keepErrors: false } }, { claimCheck: {}, store: failingStore() }])(
    'is only clipped with keepErrors off, or the store down (%#)',
    async (options) => {
      expect((await bench({ tools, ...options }).call('build')).content).toMatch(
        /^Build.*clipped.*Exit code 1\.$/s,
      );
    },
  );
});

test('the ticket of a document that cannot be read names the cause, and no tool that would show nothing', async () => {
  const readers = [{ format: 'PDF', read: () => Promise.reject(new Error('It is scanned.')) }];
  const { call } = bench({ tools: [returning('scan', Uint8Array.of(1))], claimCheck: { readers } });
  const { ref, preview, reason } = JSON.parse((await call('scan')).content);
  expect([preview, reason]).toEqual(['It is scanned.', 'Pass ref as any argument with #base64 after it.']);
  expect((await call('read_artifact', { ref })).content).toContain('It is scanned.');
});

describe('an image', () => {
  test('is reported as resolved each time that it is shown', async () => {
    const { call, put, payloads } = bench({ claimCheck: { images: true } });
    const ref = await put(PNG, { mediaType: 'image/png' });
    await call('read_artifact', { ref });
    await call('read_artifact', { ref });
    expect(payloads('resolved').map(({ via }) => via)).toEqual(['get', 'head']);
  });

  const BASE64 = Buffer.from(PNG).toString('base64');

  async function read(data, mediaType, images = true) {
    const { call, put, requests } = bench({ claimCheck: { images } });
    await call('read_artifact', { ref: await put(data, { mediaType }) });
    return requests[1].messages.at(-1);
  }

  test.each(['image/png', 'image/jpeg', 'application/octet-stream'])(
    'called %s is shown as the PNG that it is',
    async (mediaType) => {
      expect((await read(PNG, mediaType)).images).toMatchObject([{ mediaType: 'image/png', data: BASE64 }]);
    },
  );

  test.each([
    ['by default', PNG, false, /binary/],
    ['if its bytes are no image', Uint8Array.of(1, 2, 3), true, /binary/],
    ['over 5 MB', Buffer.concat([PNG], 5_000_001), true, /up to 5 MB/],
  ])('is only described %s', async (_name, data, images, description) => {
    const message = await read(data, 'image/png', images);
    expect([message.images, message.content]).toEqual([undefined, expect.stringMatching(description)]);
  });

  test('is withheld with the answer that middleware replaces', async () => {
    const middleware = [{ name: 'redact', onToolResult: () => allow('[redacted]') }];
    const { call, put } = bench({ claimCheck: { images: true }, middleware });
    expect(
      await call('read_artifact', { ref: await put(PNG, { mediaType: 'image/png' }) }),
    ).not.toHaveProperty('images');
  });

  test('has a ticket that says how to see it and pass it on', async () => {
    const { content } = await bench({ tools: [returning('plot', PNG)], claimCheck: { images: true } }).call(
      'plot',
    );
    expect(JSON.parse(content).reason).toMatch(/read_artifact to see it.*#base64/);
  });

  test('is kept by ref in sessions, checkpoints and recordings, and becomes a sentence once it has expired', async () => {
    const [store, sessions, seen] = [inMemoryArtifacts(), inMemorySessions(), []];
    const { ref } = (await store.put(scope, { kind: 'k', mediaType: 'image/png', data: PNG })).meta;
    const calls = [{ name: 'read_artifact', args: { ref } }, { name: 'ask' }];
    const provider = mock({
      respond: ({ messages }) =>
        messages.length === 1 ? { toolCalls: calls } : (seen.push(messages[2]), 'done'),
    });
    const artifacts = { claimCheck: createClaimCheck({ store, images: true }), recordings: true };
    const agent = Agent.create({ provider, artifacts, sessions })
      .tool(returning('ask', null, { execute: () => askHuman({ question: 'Sure?' }) }))
      .build();
    const { checkpoint } = await agent.run('go', { sessionId: 'test' });
    const turn = await agent.resumeTurn(checkpoint, 'yes');
    const kept = [checkpoint, turn, await agent.session(scope), await store.get(scope, turn.recordingRef)];
    expect(JSON.stringify(kept)).not.toContain(BASE64.slice(0, 20));

    await store.delete(scope, ref);
    await agent.run('again', { sessionId: 'test' });
    expect(seen[0].images).toEqual([{ ref, mediaType: 'image/png', data: BASE64 }]);
    expect([seen[1].images, seen[1].content]).toEqual([undefined, expect.stringContaining('has expired')]);
  });
});
