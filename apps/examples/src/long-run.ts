// Three hundred results, each too small for a ticket, stay within a budget. The first can still be read at the end.
import { Agent, createClaimCheck, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';

const DAYS = 300;

const getReport = defineTool({
  name: 'get_report',
  description: "Returns one day's report.",
  inputSchema: { type: 'object', properties: { day: { type: 'integer' } }, required: ['day'] },
  execute: ({ day }: { day: number }) =>
    Array.from(
      { length: 100 },
      (_, shop) => `Day ${day}: shop ${shop} sold ${(day * shop * 37) % 500} items.`,
    ).join('\n'),
});

// A scripted model: it gets every report, and then looks into the first one again.
const provider = mock({
  respond({ messages }) {
    const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    if (results.length < DAYS)
      return { toolCalls: [{ name: 'get_report', args: { day: results.length + 1 } }] };
    if (results.length > DAYS) return results.at(-1)!;

    console.log(`The first report is now: ${results[0]}`);
    console.log(`The request has ${results.join('').length} characters of results.`);
    const ref = /art_\w+/.exec(results[0]!)?.[0];
    return { toolCalls: [{ name: 'read_artifact', args: { ref, search: 'shop 7 ', context: 0 } }] };
  },
});

// A scope in memory holds 256 artifacts. The agent reads a report that was evicted from its own history.
const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), history: { maxTokens: 20_000 } });
const agent = Agent.create({ provider, artifacts: { claimCheck }, maxIterations: DAYS + 2 })
  .tool(getReport)
  .build();

const { messages, output } = await agent.turn('Read every report. What did shop 7 sell on the first day?');
console.log(`The history has ${messages.map(({ content }) => content).join('').length} characters.`);
console.log(output);
