// A run stores its own recording, and `observeRecording` turns that into a timeline.
import { Agent, createClaimCheck, defineTool, observeRecording, type PlacedToolResult } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';

const getSales = defineTool({
  name: 'get_sales',
  description: 'Returns every sale.',
  execute: () => Array.from({ length: 48_000 }, (_, id) => ({ id, amount: id % 100 })),
});

// A scripted model: it fetches the sales, and presents the ticket that it gets.
const provider = mock({
  respond({ messages }) {
    const [ticket, shown] = messages.filter(({ role }) => role === 'tool');
    if (!ticket) return { toolCalls: [{ name: 'get_sales' }] };
    const { ref } = JSON.parse(ticket.content) as PlacedToolResult;
    return shown ? 'Here are the sales.' : { toolCalls: [{ name: 'present', args: { ref, as: 'table' } }] };
  },
});

const store = inMemoryArtifacts();
const agent = Agent.create({
  provider,
  artifacts: { claimCheck: createClaimCheck({ store, present: true }), recordings: true },
})
  .tool(getSales)
  .build();

const { scope, recordingRef } = await agent.turn('Show me the sales.');
const recording = recordingRef && (await store.get(scope, recordingRef));
if (!recording) throw new Error('The recording was not stored.');

const { steps, artifacts } = observeRecording(recording.data as string);
for (const step of steps) {
  if (step.type === 'tool') console.log(`${step.at} ms  tool: ${step.name}`);
  if ('text' in step) console.log(`${step.at} ms  ${step.type}: ${step.text}`);
}
console.log(`${recording.meta.bytes} bytes record a run that moved ${artifacts[0]?.bytes}.`);
