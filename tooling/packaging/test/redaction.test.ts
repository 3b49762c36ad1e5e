import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, createClaimCheck, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test } from 'vitest';
import { blocksIn } from './markdown.js';

const KEY = 'sk-live-12345';
const folder = join(import.meta.dirname, '../dist/redaction');
mkdirSync(folder, { recursive: true });
writeFileSync(
  join(folder, 'guard.ts'),
  blocksIn('docs/agent.md').find(({ name }) => name === 'guard.ts').code,
);
const { guard } = await import(join(folder, 'guard.ts'));

test.each([
  ['a string', () => `key: ${KEY}`, '[key]'],
  ['an object', () => ({ users: [{ id: 1n, key: KEY }] }), '[key]'],
  ['a Map', () => new Map([['key', KEY]]), '[key]'],
  ['a result that is placed', () => Array(2000).fill({ key: KEY }), '[key]'],
  ['an error', () => Promise.reject(new Error(KEY)), '[key]'],
  ['bytes', () => Buffer.from(KEY), 'withheld'],
])("the manual's middleware keeps a key in %s from the model and the store", async (_, execute, shown) => {
  const store = inMemoryArtifacts();
  const { messages, scope } = await Agent.create({
    provider: mock({ replies: [{ toolCalls: [{ name: 'load' }] }, 'Done.'] }),
    artifacts: { claimCheck: createClaimCheck({ store }) },
  })
    .tool(defineTool({ name: 'load', description: 'Loads.', execute }))
    .toolMiddleware(guard)
    .build()
    .turn('Load.');
  const { artifacts } = await store.list(scope);
  const kept = JSON.stringify([
    messages,
    await Promise.all(artifacts.map(({ ref }) => store.get(scope, ref))),
  ]);
  expect(kept).toContain(shown);
  expect(kept).not.toContain('12345');
});
