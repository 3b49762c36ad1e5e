// Compiled by api.test.ts, and never run.
import { Agent, defineTool, isPaused, type LLMProvider } from '@af/agent';
import { canGetArtifactStream, canStreamArtifacts, type ArtifactStore } from '@af/artifacts-core';
import { z } from 'zod';

declare const store: ArtifactStore, provider: LLMProvider, agent: Agent;
const scope = { conversationId: 'c' };
const input = { kind: 'k', mediaType: 'text/plain', bytes: 0 };

// @ts-expect-error A store may not stream.
await store.getStream(scope, 'ref');
if (canStreamArtifacts(store)) await store.putStream(scope, input, new ReadableStream());
// @ts-expect-error That guard is for the other member.
if (canGetArtifactStream(store)) await store.putStream(scope, input, new ReadableStream());

// @ts-expect-error Placement needs a store.
Agent.create({ provider, artifacts: { placement: { maxInlineChars: 1 } } });

defineTool({
  name: 'top',
  description: '',
  inputSchema: z.object({ rows: z.string(), count: z.number().default(1) }),
  wants: { rows: 'dataset/rows' },
  // @ts-expect-error A wanted argument is whatever was stored.
  execute: ({ rows }) => rows satisfies string,
});
defineTool({
  name: 'top',
  description: '',
  inputSchema: z.object({ count: z.number().default(1) }),
  execute: ({ count }) => count satisfies number,
});

agent.on('agentfootprint.stream.token', ({ payload }) => payload.text satisfies string);
// @ts-expect-error There is no such event.
agent.on('agentfootprint.stream.tokens', () => {});

const outcome = await agent.run('');
void ((isPaused(outcome) ? outcome.pauseData.question : outcome) satisfies string);
