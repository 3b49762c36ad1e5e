// The model reads a ticket for 200,000 flights, and asks its question in code. No flight enters the prompt.
import { readFile } from 'node:fs/promises';
import { Agent, createClaimCheck, defineTool, type PlacedToolResult } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';

const loadFlights = defineTool({
  name: 'load_flights',
  description: 'Returns every flight.',
  execute: () => readFile(new URL('../data/flights-200k.json', import.meta.resolve('vega-datasets')), 'utf8'),
});

// A scripted model: it takes the ref from the ticket, and the field from the ticket's preview.
const provider = mock({
  respond({ messages }) {
    const [ticket, count] = messages.filter(({ role }) => role === 'tool');
    if (!ticket) return { toolCalls: [{ name: 'load_flights' }] };
    if (count) return `${Number(count.content).toLocaleString('en')} flights were over an hour late.`;
    const { ref } = JSON.parse(ticket.content) as PlacedToolResult;
    const code = `${ref}.filter((f) => f.delay > 60).length`;
    return { toolCalls: [{ name: 'query_artifact', args: { code } }] };
  },
});

const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), query: quickjsRunner() });
const agent = Agent.create({ provider, artifacts: { claimCheck } }).tool(loadFlights).build();

const { messages } = await agent.turn('How many flights were over an hour late?');
for (const { role, content, toolCalls: [call] = [] } of messages) {
  const speaker = role === 'assistant' ? 'model' : role;
  console.log(`${speaker.padEnd(6)}${call ? `${call.name} ${JSON.stringify(call.args)}` : content}`);
}
