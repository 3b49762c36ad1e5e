// Compiled by types.test.ts against each major of `ai`.
import { createClaimCheck, isPlacedToolResult } from '@af/agent/claim-check';
import { shelveHistory, withArtifacts } from '@af/ai-sdk';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { generateText, streamText, tool, ToolLoopAgent, type LanguageModel } from 'ai';
import { z } from 'zod';

const own = {
  load: tool({ inputSchema: z.object({ year: z.number() }), execute: () => [{ id: 1 }] }),
  count: tool({ inputSchema: z.object({ rows: z.array(z.number()) }), execute: ({ rows }) => rows.length }),
};
const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
const options = { claimCheck, scope: { conversationId: 'c' }, output: 'whole' } as const;

export const unchanged: typeof own = withArtifacts(own, options);
const tools = withArtifacts(own, { ...options, wants: { count: { rows: 'tool-result/load' } } });
// @ts-expect-error There is no such argument.
withArtifacts(own, { ...options, wants: { count: { lines: 'k' } } });

export async function program(model: LanguageModel): Promise<void> {
  streamText({ model, tools, prompt: '' });
  new ToolLoopAgent({ model, tools });
  for (const result of (await generateText({ model, tools, prompt: '' })).staticToolResults) {
    if (result.toolName === 'load') void ([result.input.year, result.output[0].id] satisfies number[]);
    else void ([result.input.rows, result.output] satisfies [string, number]);
    // @ts-expect-error The output is not `any`.
    void (result.output satisfies string);
  }
}

export async function chat(model: LanguageModel): Promise<void> {
  const ask = tool({ inputSchema: z.object({}), outputSchema: z.number() });
  const tools = withArtifacts({ ...own, ask }, { claimCheck, scope: options.scope });
  const prepareStep = shelveHistory(claimCheck);
  new ToolLoopAgent({ model, tools, prepareStep });
  for (const result of (await generateText({ model, tools, prepareStep, prompt: '' })).staticToolResults) {
    if (result.toolName !== 'load') continue;
    // @ts-expect-error It may be a ticket.
    void result.output[0];
    if (isPlacedToolResult(result.output)) void (result.output.bytes satisfies number);
    else if (Array.isArray(result.output)) void (result.output[0].id satisfies number);
    else if (!('rewritten' in result.output)) void (result.output.value[0].id satisfies number);
  }
}
