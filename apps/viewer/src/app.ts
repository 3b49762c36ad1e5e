import { fileURLToPath } from 'node:url';
import { createAgentHandler } from '@af/server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { countSessionTokens } from './tokens.js';
import type { Agent } from '@af/agent';
import type { About } from './api.js';

// The built page, from src and from dist alike.
const PAGE = fileURLToPath(new URL('../dist/page', import.meta.url));
const MAX_UPLOAD_BYTES = 200_000_000;
const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ['data:'],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export function createApp(agent: Agent, model: string | undefined): Hono {
  const handler = createAgentHandler({ agent, basePath: '/api', maxBodyBytes: MAX_UPLOAD_BYTES });
  return new Hono()
    .use(async (c, next) => {
      // Any site that the user visits can send requests to loopback, or point a name of its own at it.
      const { host = '', origin = `http://${host}` } = c.req.header();
      if (LOOPBACK.test(host) && origin === `http://${host}`) return next();
      return c.text('af serve answers only its own page, on localhost.', 403);
    })
    .get('/api/about', (c) => c.json({ model } satisfies About))
    .get('/api/tokens', async (c) => {
      const conversationId = c.req.header('x-session-id');
      if (!conversationId) return c.text('Name the session, in x-session-id.', 400);
      return c.json(await countSessionTokens(agent, { conversationId }), 200, {
        'cache-control': 'no-store',
      });
    })
    .all('/api/*', (c) => handler(c.req.raw))
    .use(secureHeaders({ contentSecurityPolicy: POLICY }), serveStatic({ root: PAGE }));
}
