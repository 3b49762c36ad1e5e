// One script pages through 2,000 orders and refunds the lost ones. A person approves all the refunds at once.
import { Agent, allow, ask, createClaimCheck, defineTool, inMemorySessions, isPaused } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';

const orders = Array.from({ length: 2000 }, (_, at) => ({ id: at + 1, lost: at % 400 === 6 }));

const listOrders = defineTool({
  name: 'list_orders',
  description: 'Gives a page of orders, from page 1, as {orders: [{id, lost}], total_pages}.',
  inputSchema: { type: 'object', properties: { page: { type: 'integer' } }, required: ['page'] },
  execute: ({ page }: { page: number }) => ({
    orders: orders.slice((page - 1) * 100, page * 100),
    total_pages: orders.length / 100,
  }),
});

const refund = defineTool({
  name: 'refund',
  description: 'Refunds an order.',
  inputSchema: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
  execute: ({ id }: { id: number }) => console.log(`Refunded order ${id}.`),
});

const code = `
  const lost = [];
  for (let page = 1, last = 1; page <= last; page++) {
    const reply = await tools.list_orders({ page });
    lost.push(...reply.orders.filter((order) => order.lost));
    last = reply.total_pages;
  }
  await Promise.all(lost.map(({ id }) => tools.refund({ id })));
  lost.length + ' orders were refunded.';`;

// A scripted model: it sends that script, and repeats what it then reads.
const provider = mock({
  respond({ messages }) {
    const { role, content } = messages.at(-1)!;
    return role === 'tool' ? content : { toolCalls: [{ name: 'run_script', args: { code } }] };
  },
});

const claimCheck = createClaimCheck({
  store: inMemoryArtifacts(),
  query: quickjsRunner(),
  scripts: { tools: ['list_orders', 'refund'] },
});

// Middleware judges a script's calls as it does the model's own.
const agent = Agent.create({ provider, artifacts: { claimCheck }, sessions: inMemorySessions() })
  .tool(listOrders, refund)
  .toolMiddleware({
    name: 'approvals',
    onToolCall: ({ name, args }) =>
      name === 'refund' ? ask({ question: `Refund order ${String(args.id)}?` }) : allow(),
  })
  .build();

let outcome = await agent.run('Refund every lost order.', { sessionId: 'chat-1' });
while (isPaused(outcome)) {
  const { question, calls = [] } = outcome.pauseData;
  console.log(question);
  for (const call of calls) console.log(`- ${call.question}`);
  // With --refuse, the person says no, and no refund is made.
  const approved = !process.argv.includes('--refuse');
  console.log(approved ? 'Yes.' : 'No.');
  outcome = await agent.resume(outcome.checkpoint, approved);
}
console.log(outcome);
