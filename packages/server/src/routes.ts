import { assertOptions, rule, withDefaults } from '@af/agent/internal';
import { assertConversationScope } from '@af/artifacts-core';
import { Hono, type Context } from 'hono';
import { artifactReply, download } from './artifacts.js';
import { readBody, sessionIdOf, type Body } from './body.js';
import { badRequest, errorResponse, explainer, jsonResponse, Refusal, type Explain } from './errors.js';
import { bodyReceiver, DEFAULT_UPLOAD_LIMITS, type UploadLimits } from './uploads.js';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';

const DEFAULT_MAX_BODY_BYTES = 32 * 2 ** 20;

export type Identity = Pick<ArtifactScope, 'tenant' | 'principal'>;

/** What every handler takes. */
export interface HandlerOptions extends Partial<UploadLimits> {
  /**
   * Who sent the request. Returning nothing, or throwing, answers 401.
   * Without it, a session id is the only credential.
   */
  readonly authenticate?: (
    request: Request,
  ) => Identity | null | undefined | Promise<Identity | null | undefined>;
  /** The most that a request holds, and that `artifact-get` returns. Default: 32 MiB. */
  readonly maxBodyBytes?: number;
  /** Gives what a client may read of a failure, such as that the model is down. Default: nothing, for every one. */
  readonly explainError?: (error: unknown) => string | undefined;
  /** Receives the failures that a client is told nothing about. Default: `console.error`. */
  readonly onError?: (error: unknown) => void;
}

export const HANDLER_RULES = {
  authenticate: rule.callback,
  basePath: rule.text,
  // No size is over NaN or '1mb', so either would lift the limit.
  maxBodyBytes: rule.such((bytes) => (bytes as number) >= 0, 'must be a number of bytes'),
  ...rule.limits(DEFAULT_UPLOAD_LIMITS),
  explainError: rule.callback,
  onError: rule.callback,
};

/** A `POST /invoke` from a known sender that asks for no artifact. */
export interface Invocation {
  readonly context: Context;
  readonly body: Body;
  /** Gives back the upload budget that `body.files` hold. Whoever takes the files calls it, unless it throws. */
  readonly release: () => void;
  readonly identity: Identity;
  /** Absent if the request names no session. */
  readonly scope?: ArtifactScope;
  readonly explain: Explain;
}

interface Env {
  Bindings: { explain: Explain };
  Variables: { identity: Identity };
}

interface Routes extends HandlerOptions {
  readonly store?: ArtifactStore;
  /** Without it, the routes are found under any path. */
  readonly basePath?: string;
  readonly invoke: (invocation: Invocation) => Promise<Response>;
}

/** Authenticates, limits bodies, serves the store's artifacts and explains failures. `invoke` answers the rest. */
export function serveRoutes(routes: Routes): (request: Request) => Promise<Response> {
  const { store, invoke, basePath, authenticate = anyone } = routes;
  const { maxBodyBytes = DEFAULT_MAX_BODY_BYTES, onError = console.error } = routes;
  const app = new Hono<Env>(basePath === undefined ? { getPath: routeAtEndOf } : {}).basePath(
    basePath ?? '/',
  );

  app.onError((error, { env }) => errorResponse(env.explain(error)));
  app.notFound(() =>
    errorResponse({ error: 'Use POST /invoke or GET /artifacts/:ref.', code: 'ERR_NO_ROUTE' }),
  );

  app.use(async (c, next) => {
    let known: Identity | null | undefined;
    try {
      known = await authenticate(c.req.raw);
    } catch (error) {
      onError(error);
    }
    if (!known) throw new Refusal('ERR_UNAUTHENTICATED', 'Sign in, and try again.');
    c.set('identity', checkedIdentity(known));
    await next();
  });

  const receive = bodyReceiver(maxBodyBytes, withDefaults(DEFAULT_UPLOAD_LIMITS, routes));

  app.post('/invoke', async (c) => {
    const received = await receive(c.req.raw);
    const { release } = received;
    try {
      const body = await readBody(c.req.raw, received);
      if (body.files.length === 0) release();
      return await answer(c, body, release);
    } catch (error) {
      release();
      throw error;
    }
  });

  async function answer(c: Context<Env>, body: Body, release: () => void): Promise<Response> {
    const { identity } = c.var;
    const request = c.req.raw;
    const scope = scopeOf(identity, sessionIdOf(request, body.sessionId));
    if (body.op !== 'artifact-head' && body.op !== 'artifact-get')
      return invoke({ context: c, body, release, identity, scope, explain: c.env.explain });
    if (typeof body.ref !== 'string') badRequest(`${body.op} needs a ref.`);
    const claim = { store, scope, ref: body.ref, signal: request.signal };
    return jsonResponse(await artifactReply(claim, body.op === 'artifact-get' ? maxBodyBytes : undefined));
  }

  app.get('/artifacts/:ref', (c) => {
    const scope = scopeOf(c.var.identity, sessionIdOf(c.req.raw));
    const claim = { store, scope, ref: c.req.param('ref'), signal: c.req.raw.signal };
    return download(claim, c.req.raw.method === 'HEAD');
  });

  return async (request) => {
    const explain = explainer(request, onError, routes.explainError);
    try {
      return await app.fetch(request, { explain });
    } catch (thrown) {
      // Hono handles only what is an Error, and a provider may throw anything.
      return errorResponse(explain(thrown));
    }
  };
}

async function anyone(): Promise<Identity> {
  return {};
}

/** A misspelt field, or `true`, would put every user in one scope. */
function checkedIdentity(identity: Identity): Identity {
  assertOptions('What authenticate returns', identity, { tenant: rule.any, principal: rule.any });
  return identity;
}

function scopeOf(identity: Identity, conversationId?: string): ArtifactScope | undefined {
  if (conversationId === undefined) return undefined;
  const scope = { ...identity, conversationId };
  assertConversationScope(scope);
  return scope;
}

/** The method decides how much of the path is the route, since a base path may itself end in `/artifacts`. */
function routeAtEndOf({ method, url }: Request): string {
  const segments = new URL(url).pathname.split('/').slice(method === 'POST' ? -1 : -2);
  return `/${segments.join('/')}`;
}
