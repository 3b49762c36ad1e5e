// The server: a usual AI SDK chat route, and one more that lets the page redeem tickets.
import { fileURLToPath } from 'node:url';
import { createClaimCheck } from '@af/agent/claim-check';
import { withArtifacts } from '@af/ai-sdk';
import { createArtifactHandler } from '@af/server';
import { serveStatic } from '@hono/node-server/serve-static';
import { convertToModelMessages, stepCountIs, streamText, type UIMessage } from 'ai';
import { Hono } from 'hono';
import { scriptedModel } from './scripted-model.js';
import { tools as myTools } from './tools.js';
import type { ArtifactStore } from '@af/artifacts-core';

export function createApp(store: ArtifactStore): Hono {
  const claimCheck = createClaimCheck({ store });
  const app = new Hono();

  app.post('/api/chat', async ({ req }) => {
    const { id, messages } = await req.json<{ id: string; messages: UIMessage[] }>();
    // Here the chat's id is the only credential. With users, add `principal` to this scope, and return the same
    // from an `authenticate` option of createArtifactHandler.
    const tools = withArtifacts(myTools, { claimCheck, scope: { conversationId: id } });
    // `ai` 7 keeps `toUIMessageStreamResponse`, but deprecates it for `createUIMessageStreamResponse`.
    return streamText({
      model: scriptedModel,
      tools,
      messages: await convertToModelMessages(messages, { tools }),
      stopWhen: stepCountIs(5),
      abortSignal: req.raw.signal,
    }).toUIMessageStreamResponse();
  });

  const artifacts = createArtifactHandler({ store });
  app.all('/api/af/*', ({ req }) => artifacts(req.raw));

  return app.use(serveStatic({ root: fileURLToPath(new URL('../dist/page', import.meta.url)) }));
}
