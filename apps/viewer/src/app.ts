import { fileURLToPath } from 'node:url';
import { AgentError, type Agent } from '@af/agent';
import { listAll } from '@af/artifacts-core';
import { createAgentHandler } from '@af/server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { ModelFailure } from './analyst/model-failure.js';
import { MAX_UPLOAD_BYTES, type About, type SessionActivity, type SessionTickets } from './wire/api.js';
import { countSessionTokens } from './tokens.js';
import type { Activity } from './activity.js';

// The built page, from src and from dist alike.
const PAGE = fileURLToPath(new URL('../dist/page', import.meta.url));
/** Room in a request for the question and the files' names. */
const ENVELOPE_BYTES = 1_000_000;
const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const NO_STORE = { 'cache-control': 'no-store' };
const POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ['data:'],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export function createApp(agent: Agent, model: string | undefined, activity: Activity): Hono {
  const handler = createAgentHandler({
    agent,
    basePath: '/api',
    maxBodyBytes: MAX_UPLOAD_BYTES + ENVELOPE_BYTES,
    explainError,
    waitUntil: (ended, { conversationId }) => activity.add(ended, conversationId),
  });
  return new Hono()
    .use(async (c, next) => {
      // Any site that the user visits can send requests to loopback, or point a name of its own at it.
      const { host = '', origin = `http://${host}` } = c.req.header();
      if (LOOPBACK.test(host) && origin === `http://${host}`) return next();
      return c.text('af serve answers only its own page, on localhost.', 403);
    })
    .get('/api/about', (c) => c.json({ model } satisfies About))
    .get('/api/tickets', async (c) => {
      const conversationId = c.req.header('x-session-id');
      if (!conversationId) return c.text('Name the session, in x-session-id.', 400);
      const scope = { conversationId };
      const tickets = (await listAll(agent.store!, scope)).reverse();
      const tokens = await countSessionTokens(agent, scope);
      return c.json({ ...tokens, tickets } satisfies SessionTickets, 200, NO_STORE);
    })
    .get('/api/activity', (c) => {
      const isBusy = activity.isBusy(c.req.header('x-session-id'));
      return c.json({ isBusy } satisfies SessionActivity, 200, NO_STORE);
    })
    .all('/api/*', (c) => {
      const response = handler(c.req.raw);
      // Only a turn is asked for as a stream. It counts from its first byte, since reading an upload takes a while.
      if (c.req.header('accept') === 'text/event-stream')
        activity.add(response, c.req.header('x-session-id'));
      return response;
    })
    .use(secureHeaders({ contentSecurityPolicy: POLICY }), serveStatic({ root: PAGE }));
}

function explainError(error: unknown): string | undefined {
  if (error instanceof ModelFailure) return error.message;
  if (error instanceof AgentError && error.code === 'ERR_MAX_ITERATIONS')
    return 'The model took too many steps without an answer. Retry lets it go on, or ask something narrower.';
  return undefined;
}
