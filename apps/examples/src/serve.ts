// The handler in Node's HTTP server, and one turn over the wire.
import { Agent, inMemorySessions } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { createAgentHandler } from '@af/server';
import { serve } from '@hono/node-server';

const provider = mock({ replies: ['Hello from a scripted model.'] });
const agent = Agent.create({
  provider,
  artifacts: inMemoryArtifacts(),
  sessions: inMemorySessions(),
}).build();

const server = serve({ fetch: createAgentHandler({ agent }), hostname: '127.0.0.1', port: 0 }, ({ port }) => {
  void fetch(`http://127.0.0.1:${port}/invoke`, { method: 'POST', body: JSON.stringify({ input: 'Hello.' }) })
    .then(async (response) => console.log(await response.text()))
    .finally(() => server.close());
});
