// A tool asks a person to pick, and middleware asks for approval. The session keeps each pause.
import { Agent, allow, ask, askHuman, defineTool, inMemorySessions, isPaused } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';

const pickRoom = defineTool({
  name: 'pick_room',
  description: 'Lets the user pick a room.',
  async execute(_args, ctx) {
    const data = { options: Array.from({ length: 200 }, (_, i) => `Room ${i + 1}`) };
    const { ref } = await ctx.artifacts.put({ kind: 'ui/props', mediaType: 'application/json', data });
    askHuman({ question: 'Which room?', component: { componentId: 'option-picker', propsRef: ref } });
  },
});

const book = defineTool({
  name: 'book',
  description: 'Books a room.',
  inputSchema: { type: 'object', properties: { room: { type: 'string' } }, required: ['room'] },
  execute: ({ room }: { room: string }) => `${room} is booked.`,
});

// A scripted model: it has the user pick, books that room, and repeats the result.
const provider = mock({
  respond({ messages }) {
    const { toolName, content } = messages.at(-1)!;
    if (toolName === 'book') return content;
    return { toolCalls: [toolName ? { name: 'book', args: { room: content } } : { name: 'pick_room' }] };
  },
});

// With sqliteSessions({ file }) and a durable store, each answer may come to another process.
const agent = Agent.create({ provider, artifacts: inMemoryArtifacts(), sessions: inMemorySessions() })
  .tool(pickRoom, book)
  .toolMiddleware({
    name: 'approvals',
    onToolCall: ({ name, args }) =>
      name === 'book' ? ask({ question: `Book ${String(args.room)}?` }) : allow(),
  })
  .build();

let outcome = await agent.run('I need a room.', { sessionId: 'chat-1' });
while (isPaused(outcome)) {
  const { kind, question } = outcome.pauseData;
  const answer = kind === 'approval' ? true : 'Room 42';
  console.log(question, answer);
  outcome = await agent.resume(outcome.checkpoint, answer);
}
console.log(outcome);
