// Tools use the store themselves through `ctx.artifacts`, and hand the model only a ref.
import { Agent, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';

const MINUTE = 60_000;

const exportOrders = defineTool({
  name: 'export_orders',
  description: 'Exports every order, and returns its ref.',
  async execute(_args, ctx) {
    const { ref } = await ctx.artifacts.put({
      kind: 'dataset/orders',
      mediaType: 'application/json',
      data: Array.from({ length: 10_000 }, (_, id) => ({ id, total: id % 100 })),
    });
    return ref;
  },
});

const keepLarge = defineTool({
  name: 'keep_large',
  description: 'Keeps the orders of 90 or more.',
  inputSchema: { type: 'object', properties: { ref: { type: 'string' } }, required: ['ref'] },
  async execute({ ref }: { ref: string }, ctx) {
    const orders = await ctx.artifacts.get(ref);
    if (!orders) throw new Error('That ref is missing or expired. Export the orders again.');
    const large = (orders.data as { total: number }[]).filter(({ total }) => total >= 90);
    const meta = await ctx.artifacts.put({
      kind: 'dataset/large-orders',
      mediaType: 'application/json',
      data: large,
      parentRefs: [ref], // What it was made from.
      expiresAt: Date.now() + 5 * MINUTE, // A put can shorten the store's ttl, never extend it.
    });
    return `${large.length} large orders are in ${meta.ref}`;
  },
});

// A scripted model: it calls each tool in turn, then repeats the last result.
const provider = mock({
  respond({ messages }) {
    const [ref, summary] = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    if (!ref) return { toolCalls: [{ id: '1', name: 'export_orders', args: {} }] };
    return summary ?? { toolCalls: [{ id: '2', name: 'keep_large', args: { ref } }] };
  },
});

// The clock is an option, so this example can skip ahead.
let skipped = 0;
const store = inMemoryArtifacts({ retention: { ttlMs: 60 * MINUTE }, now: () => Date.now() + skipped });
const agent = Agent.create({ provider, model: 'scripted', artifacts: store })
  .tool(exportOrders)
  .tool(keepLarge)
  .build();

const { output, scope } = await agent.turn('Find the large orders.');
console.log(output);

for (const minutes of [0, 10, 61]) {
  skipped = minutes * MINUTE;
  const { artifacts } = await store.list(scope);
  console.log(`After ${minutes} minutes, ${artifacts.length} live`);
  for (const { ref, kind, parentRefs } of artifacts) {
    console.log(`  ${ref} ${kind}${parentRefs ? `, made from ${parentRefs.join()}` : ''}`);
  }
}
