import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { timingSafeEqual } from 'hono/utils/buffer';
import { originOf, overviewOf, sessionPageOf } from './answers.js';
import { createContentsHandler } from './contents.js';
import type { ArtifactStore } from '@af/artifacts-core';
import type { Sessions } from './sessions.js';

// The built page, from src and from dist alike.
const PAGE = fileURLToPath(new URL('../dist/page', import.meta.url));
const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ['data:'],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

/** Everything is served under `/TOKEN/`. A cookie would not do, since it is sent to every port of a host. */
export function createApp(store: ArtifactStore, sessions: Sessions, token: string): Hono {
  const contents = createContentsHandler(store, sessions);
  return new Hono()
    .onError((error, c) => c.text(error.message, error instanceof HTTPException ? error.status : 500))
    .use(async (c, next) => {
      // Any site that the user visits can point a name of its own at loopback.
      if (!LOOPBACK.test(c.req.header('host') ?? ''))
        return c.text('af inspect answers only on localhost.', 403);
      if (!(await timingSafeEqual(c.req.path.split('/')[1]!, token)))
        return c.text('Open the whole address that af inspect printed. It changes at each start.', 403);
      c.header('cache-control', 'no-store');
      return next();
    })
    .all('/:token/contents/*', (c) => contents(c.req.raw))
    .use(secureHeaders({ contentSecurityPolicy: POLICY, referrerPolicy: 'no-referrer' }))
    .get('/:token', (c) => c.redirect(`/${token}/`))
    .get('/:token/', (_, next) => {
      sessions.refresh();
      return next();
    })
    .get('/:token/api/overview', async (c) => c.json(overviewOf(await sessions.all())))
    .get('/:token/api/sessions/:id', async (c) =>
      c.json(await sessionPageOf(store, await sessions.get(c.req.param('id')), c.req.query())),
    )
    .get('/:token/api/origins/:ref', async (c) => {
      const id = c.req.query('session');
      // A ref that was pasted may be newer than the last reading.
      if (id === undefined) sessions.refresh();
      const searched = id === undefined ? await sessions.all() : [await sessions.get(id)];
      return c.json(await originOf(store, searched, c.req.param('ref')));
    })
    .use(serveStatic({ root: PAGE, rewriteRequestPath: (path) => path.slice(token.length + 1) }));
}
