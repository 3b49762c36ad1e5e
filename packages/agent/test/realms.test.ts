/** Under Jest, what Node itself makes is from another realm than the code that gets it. */
import { runInNewContext as foreign } from 'node:vm';
import { Agent, allow, ask, defineTool, isPaused } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test } from 'vitest';
import { bench, returning } from './support.js';

test.each([
  ['new Map([["a", 1]])', '{"a":1}'],
  ['new Set([1])', '[1]'],
  ['/a/', '"/a/"'],
  ['new TypeError("no")', '{"name":"TypeError","message":"no"}'],
  ['Uint8Array.of(1)', '"AQ=="'],
  ['new ArrayBuffer(1)', '"AA=="'],
])('a result keeps the %s of another realm', async (code, text) => {
  const { call } = bench({ tools: [returning('t', foreign(`({ value: ${code} })`))] });
  expect((await call('t', {})).content).toBe(`{"value":${text}}`);
});

test('the model reads the message of an error from another realm', async () => {
  const tool = defineTool({
    name: 't',
    description: 't',
    execute: () => foreign('throw new Error("no file")'),
  });
  expect(await bench({ tools: [tool] }).call('t', {})).toMatchObject({ content: 'no file', error: true });
});

test('a store may give bytes from another realm', async () => {
  const own = inMemoryArtifacts();
  async function get(...args) {
    const record = await own.get(...args);
    return { ...record, data: foreign('Uint8Array').from(record.data) };
  }
  const { call, put } = bench({ store: { ...own, get } });
  const ref = await put(new TextEncoder().encode('hello'));
  expect((await call('read_artifact', { ref })).content).toContain('hello');
});

test.each([
  ['({ at: [{ n: 1 }] })', true],
  ['({ at: new Date(0) })', false],
])('arguments replaced by %s from another realm can wait for an approval: %s', async (code, canWait) => {
  const provider = mock({
    respond: ({ messages }) => (messages.length === 1 ? { toolCalls: [{ name: 't' }] } : 'done'),
  });
  const agent = Agent.create({ provider })
    .tool(returning('t', 'ran'))
    .toolMiddleware(
      { name: 'replace', onToolCall: () => allow(foreign(code)) },
      { name: 'approve', onToolCall: () => ask({ question: 'Sure?' }) },
    )
    .build();
  expect(isPaused(await agent.run('go'))).toBe(canWait);
});
