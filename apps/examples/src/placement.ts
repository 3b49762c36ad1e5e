// A large result is placed in the store, a second tool `wants` it, and `present` shows it to the user.
// Neither tool calls the store.
import { Agent, createClaimCheck, defineTool, placedResultKind, type PlacedToolResult } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';

const getSales = defineTool({
  name: 'get_sales',
  description: 'Returns every sale.',
  execute: () => Array.from({ length: 48_000 }, (_, id) => ({ id, amount: id % 100 })),
});

const sumSales = defineTool({
  name: 'sum_sales',
  description: 'Adds up sales.',
  inputSchema: { type: 'object', properties: { sales: { type: 'string' } }, required: ['sales'] },
  // The model passes a ref, and the handler gets the data: here, the JSON text of the placed result.
  wants: { sales: placedResultKind('get_sales') },
  execute: ({ sales }: { sales: string }) =>
    (JSON.parse(sales) as { amount: number }[]).reduce((sum, { amount }) => sum + amount, 0),
});

// A scripted model: it reads the ref from the ticket and passes it on.
const provider = mock({
  respond({ messages }) {
    const [ticket, total, shown] = messages
      .filter(({ role }) => role === 'tool')
      .map(({ content }) => content);
    if (!ticket) return { toolCalls: [{ id: '1', name: 'get_sales', args: {} }] };
    const { ref } = JSON.parse(ticket) as PlacedToolResult;
    if (!total) return { toolCalls: [{ id: '2', name: 'sum_sales', args: { sales: ref } }] };
    if (!shown) return { toolCalls: [{ id: '3', name: 'present', args: { ref, as: 'table' } }] };
    return `Sales total ${total}.`;
  },
});

const agent = Agent.create({
  provider,
  model: 'scripted',
  artifacts: { claimCheck: createClaimCheck({ store: inMemoryArtifacts(), present: true }) },
})
  .tool(getSales)
  .tool(sumSales)
  .build();

const { messages, presented, output } = await agent.turn('Total the sales and show them to me.');

for (const { role, content } of messages) if (role === 'tool') console.log(`The model read: ${content}`);
for (const { ref, as, snapshot } of presented)
  console.log(`Show ${ref} as a ${as} (${snapshot.bytes} bytes)`);
console.log(output);
