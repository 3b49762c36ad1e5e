import { assertOptions, rule } from '@af/agent/internal';
import { badRequest } from './errors.js';
import { HANDLER_RULES, serveRoutes, type HandlerOptions } from './routes.js';
import type { ArtifactStore } from '@af/artifacts-core';

export interface ArtifactHandlerOptions extends HandlerOptions {
  readonly store: ArtifactStore;
  /** Serves only under this path. Default: under any, so the handler works wherever you mount it. */
  readonly basePath?: string;
}

/**
 * Serves a store's artifacts to `@af/react`, for a host that runs its own loop. A request's scope is what
 * `authenticate` returns, with its session id as the `conversationId`. Store under the same scope.
 *
 * @example
 * ```ts
 * import type { ArtifactStore } from '@af/artifacts-core';
 * import { createArtifactHandler } from '@af/server';
 *
 * declare const store: ArtifactStore;
 * declare function userOf(request: Request): Promise<string | undefined>;
 *
 * export const handle = createArtifactHandler({
 *   store,
 *   async authenticate(request) {
 *     const principal = await userOf(request);
 *     return principal ? { principal } : null;
 *   },
 * });
 * ```
 */
export function createArtifactHandler(
  options: ArtifactHandlerOptions,
): (request: Request) => Promise<Response> {
  const store = rule.having('head', 'must be the store that you gave to createClaimCheck');
  assertOptions('createArtifactHandler', options, { store, ...HANDLER_RULES }, ['store']);
  return serveRoutes({
    ...options,
    invoke: () => badRequest('op must be artifact-head or artifact-get. This server runs no agent.'),
  });
}
