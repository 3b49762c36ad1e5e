// A program that needs only core, the agent and one adapter.
import { Agent, createClaimCheck, defineTool, type PlacedToolResult } from '@af/agent';
import { mock } from '@af/agent/testing';
import { fileArtifacts } from '@af/artifacts-file';

const load = defineTool({
  name: 'load',
  description: 'Load every amount.',
  execute: () => Array.from({ length: 48_000 }, (_, id) => id % 100),
});

const total = defineTool({
  name: 'total',
  description: 'Add up amounts.',
  inputSchema: { type: 'object', properties: { amounts: { type: 'array' } } },
  execute: ({ amounts }: { amounts: number[] }) => amounts.reduce((sum, amount) => sum + amount, 0),
});

const provider = mock({
  respond({ messages }) {
    const [ticket, sum] = messages.filter(({ role }) => role === 'tool');
    if (!ticket) return { toolCalls: [{ name: 'load' }] };
    const { ref } = JSON.parse(ticket.content) as PlacedToolResult;
    return sum ? `We sold ${sum.content}.` : { toolCalls: [{ name: 'total', args: { amounts: ref } }] };
  },
});

const store = fileArtifacts({ directory: '.af/artifacts' });
const agent = Agent.create({ provider, artifacts: { claimCheck: createClaimCheck({ store }) } })
  .tool(load, total)
  .build();

console.log(await agent.run('What did we sell?'));
