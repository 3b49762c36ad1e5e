import { checkOptions } from '@af/agent/dispatch';
import { createMiddleware, type AgentMiddleware, type Runtime } from 'langchain';
import { builtInTool, refuseTakenNames } from './built-in.js';
import { stampStep } from './guards.js';
import { messagesForModel, toolForModel } from './model-request.js';
import { answerCall } from './tool-call.js';
import type { AgentEventListener, ClaimCheck, Conversation } from '@af/agent';
import type { ArtifactScope } from '@af/artifacts-core';

export interface ArtifactsMiddlewareOptions<Context = unknown> {
  readonly claimCheck: ClaimCheck;
  /** Whose artifacts a run may use. Default: `{ conversationId }` is the run's `thread_id`. */
  readonly scope?: (runtime: Runtime<Context>) => ArtifactScope;
  readonly onEvent?: AgentEventListener;
}

/**
 * Gives the tools of a LangChain agent a claim check. List it first, so that other middleware judges the data behind a
 * ref and the whole of a result.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 * import { artifactsMiddleware } from '@af/langchain';
 * import { createAgent } from 'langchain';
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
 * const middleware = [artifactsMiddleware({ claimCheck })];
 * const agent = createAgent({ model: 'anthropic:claude-sonnet-4-5', tools: [], middleware });
 * await agent.invoke({ messages: 'Hello.' }, { configurable: { thread_id: 'chat-1' } });
 * ```
 */
export function artifactsMiddleware<Context = unknown>(
  options: ArtifactsMiddlewareOptions<Context>,
): AgentMiddleware {
  checkOptions('artifactsMiddleware', options, ['claimCheck', 'scope', 'onEvent']);
  const { claimCheck, scope = scopeOfThread, onEvent } = options;
  if (!claimCheck?.open)
    throw new TypeError('artifactsMiddleware needs a claimCheck, from createClaimCheck().');
  if (typeof scope !== 'function')
    throw new TypeError('scope must be a function: (runtime) => ({ conversationId }).');

  const open = (runtime: Runtime<unknown>): Conversation =>
    claimCheck.open(scope(runtime as Runtime<Context>), { signal: runtime.signal, onEvent });

  const builtIns = claimCheck.tools.map((spec) => builtInTool(spec));
  return createMiddleware({
    name: 'ArtifactsMiddleware',
    tools: builtIns,
    async wrapModelCall(request, handler) {
      refuseTakenNames(builtIns, request.tools);
      const messages = await messagesForModel(claimCheck, open(request.runtime), request.messages);
      const tools = request.tools.map((tool) => toolForModel(claimCheck, tool));
      return stampStep(await handler({ ...request, messages, tools }));
    },
    wrapToolCall: (request, handler) => answerCall(claimCheck, open(request.runtime), request, handler),
  });
}

function scopeOfThread({ configurable }: Pick<Runtime, 'configurable'>): ArtifactScope {
  const threadId = configurable?.thread_id ?? '';
  if (threadId !== '') return { conversationId: String(threadId) };
  throw new Error(
    'This run has no scope for its artifacts. Invoke it with { configurable: { thread_id } }, or give artifactsMiddleware a scope.',
  );
}
