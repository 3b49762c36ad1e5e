import { assertOptions, rule } from '@af/agent/internal';
import { badRequest, jsonResponse } from './errors.js';
import { replyToTurn } from './reply.js';
import { HANDLER_RULES, serveRoutes, type HandlerOptions, type Invocation } from './routes.js';
import { newTurn, resumedTurn, retriedTurn, transcript, type TurnHost } from './turns.js';
import type { Agent } from '@af/agent';
import type { ArtifactScope } from '@af/artifacts-core';

export interface AgentHandlerOptions extends HandlerOptions {
  readonly agent: Agent;
  /** Where the routes are, such as `/api/agent`. */
  readonly basePath?: string;
  /**
   * Lets a turn outlive its client: it saves its message and files before it stops. Is given a promise of each turn's
   * end, which never rejects. Keep the process and the stores open until then.
   */
  readonly waitUntil?: (ended: Promise<unknown>, scope: ArtifactScope) => void;
}

/**
 * Serves an agent and its artifacts, in any host that speaks `Request` and `Response`.
 *
 * @example
 * ```ts
 * import type { Agent } from '@af/agent';
 * import { createAgentHandler } from '@af/server';
 *
 * declare const agent: Agent;
 * declare function userOf(request: Request): Promise<string | undefined>;
 *
 * export const handle = createAgentHandler({
 *   agent,
 *   basePath: '/api',
 *   async authenticate(request) {
 *     const principal = await userOf(request);
 *     return principal ? { principal } : null;
 *   },
 * });
 * ```
 */
export function createAgentHandler(options: AgentHandlerOptions): (request: Request) => Promise<Response> {
  const agentRule = rule.having('turn', 'must be what Agent.create(…).build() returns');
  const rules = { agent: agentRule, waitUntil: rule.callback, ...HANDLER_RULES };
  assertOptions('createAgentHandler', options, rules, ['agent']);
  const { agent, basePath = '/', waitUntil, ...shared } = options;
  return serveRoutes({
    ...shared,
    basePath,
    store: agent.store,
    invoke: (request) => invoke({ agent, waitUntil }, request),
  });
}

async function invoke(
  host: TurnHost,
  { context, body, release, identity, scope, explain }: Invocation,
): Promise<Response> {
  const session = (): ArtifactScope => scope ?? badRequest('Name the session, in sessionId or x-session-id.');
  if (body.op === 'session-transcript') return jsonResponse(await transcript(host.agent, session()));
  if (body.op !== undefined) badRequest('op must be artifact-head, artifact-get or session-transcript.');
  if (body.retry) return replyToTurn(context, await retriedTurn(host, session(), body), explain);
  const turn =
    'decision' in body
      ? await resumedTurn(host, session(), body)
      : newTurn(host, scope ?? { ...identity, conversationId: crypto.randomUUID() }, body, release);
  return replyToTurn(context, turn, explain);
}
