import { mayHoldRefs, type HostSettings } from '@af/agent/claim-check';
import { assertHostOptions, refuse, rule } from '@af/agent/internal';
import { deleteWithRecords } from '@af/agent/records';
import { createMiddleware, type AgentMiddleware, type AnyAgentMiddleware, type Runtime } from 'langchain';
import { isDirect } from './answers.js';
import { builtInTool, refuseTakenNames } from './built-in.js';
import { filtersAmong, StoredResults } from './filters.js';
import { guardOf, scriptGuardOf, withoutFutileApproval, type IsGuarded } from './guards.js';
import { inputSchemaOf, messagesForModel, toolsForModel } from './model-request.js';
import { argumentWatcher, type WatchArguments } from './passed-arguments.js';
import { lastMiddleware, ScriptSteps } from './script-steps.js';
import { scriptOf } from './script.js';
import { answerCall } from './tool-call.js';
import type { AgentEventListener, ClaimCheck, Conversation } from '@af/agent';
import type { ArtifactScope } from '@af/artifacts-core';
import type { ToolCall } from '@langchain/core/messages';
import type { Hook } from './hooks.js';

export interface ArtifactsMiddlewareOptions<Context = unknown> {
  readonly claimCheck: ClaimCheck;
  /** Whose artifacts a run may use. Default: `{ conversationId }` is the run's `thread_id`. */
  readonly scope?: (runtime: Runtime<Context>) => ArtifactScope;
  readonly onEvent?: AgentEventListener;
}

/** What is known of the agent's other middleware. */
interface Others {
  readonly isGuarded: IsGuarded;
  /** Whether the tool has a guard that af cannot run on a script's call. */
  readonly isKeptFromScripts: IsGuarded;
  readonly filters: readonly Hook[];
  /** What the refusal of a ref ends with. */
  readonly advice: string;
  /** Present if calls are recorded or logged, and other middleware may change or stop one. */
  readonly watch?: WatchArguments;
}

const RULES = { scope: rule.callback, onEvent: rule.callback };

/**
 * Gives the tools of a LangChain agent a claim check. It takes all of the agent's middleware, and returns the list for
 * `createAgent`, so that no ref carries a value past a guard in it.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 * import { withArtifacts } from '@af/langchain';
 * import { createAgent, todoListMiddleware } from 'langchain';
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
 * const middleware = withArtifacts([todoListMiddleware()], { claimCheck });
 * const agent = createAgent({ model: 'anthropic:claude-sonnet-4-5', tools: [], middleware });
 * const { todos } = await agent.invoke({ messages: 'Hello.' }, { configurable: { thread_id: 'chat-1' } });
 * ```
 */
export function withArtifacts<const Middleware extends readonly AnyAgentMiddleware[], Context = unknown>(
  middleware: Middleware,
  options: ArtifactsMiddlewareOptions<Context>,
): readonly [AgentMiddleware<undefined, undefined, unknown, readonly []>, ...Middleware] {
  if (!Array.isArray(middleware))
    refuse("withArtifacts takes the agent's middleware first: withArtifacts([], { claimCheck }).");
  assertHostOptions('withArtifacts', options, RULES);
  const given = middleware as readonly AgentMiddleware[];
  const guards = given.map(guardOf);
  const isGuarded: IsGuarded = (toolName, runtime) => guards.some((guard) => guard?.(toolName, runtime));
  const theirs = given.map((each, index) =>
    guards[index]
      ? withoutFutileApproval(each, (call, runtime) =>
          hidesValue(options.claimCheck, call, isGuarded(call.name, runtime)),
        )
      : each,
  );
  const hasScripts = options.claimCheck.scriptToolName !== undefined;
  const scriptGuards = hasScripts ? [...guards, ...given.map(scriptGuardOf)] : [];
  const isKeptFromScripts: IsGuarded = (toolName, runtime) =>
    scriptGuards.some((guard) => guard?.(toolName, runtime));
  const mayChangeCalls = given.some(({ wrapToolCall }) => wrapToolCall);
  const watcher =
    (options.claimCheck.records || hasScripts) && mayChangeCalls ? argumentWatcher() : undefined;
  const ours = createOurs(options, {
    watch: watcher?.watch,
    isGuarded,
    isKeptFromScripts,
    filters: filtersAmong(given),
    advice: '',
  });
  return [
    ours,
    ...theirs,
    ...(watcher ? [watcher.last] : []),
    ...(hasScripts ? [lastMiddleware()] : []),
  ] as never;
}

/**
 * The claim check as one middleware, for a list that `withArtifacts` cannot be given. It cannot see the others, so a
 * tool takes refs only if the claim check allows it by name.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 * import { artifactsMiddleware } from '@af/langchain';
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), tools: { draw_chart: { passRefs: true } } });
 * const middleware = artifactsMiddleware({ claimCheck });
 * ```
 */
export function artifactsMiddleware<Context = unknown>(
  options: ArtifactsMiddlewareOptions<Context>,
): AgentMiddleware {
  assertHostOptions('artifactsMiddleware', options, RULES);
  if (options.claimCheck.scriptToolName) {
    refuse(
      "artifactsMiddleware cannot see the agent's other middleware, so a script could skip a guard. Use withArtifacts(middleware, { claimCheck }), or a claim check without scripts.",
    );
  }
  const advice = '(For the developer: to allow refs, use withArtifacts(middleware, { claimCheck }).)';
  // Nothing shows what the others remove, so no record has a call's arguments.
  const watch: WatchArguments = () => () => false;
  return createOurs(options, {
    watch,
    isGuarded: () => true,
    isKeptFromScripts: () => true,
    filters: [],
    advice,
  });
}

function createOurs<Context>(
  { claimCheck, scope = scopeOfThread, onEvent }: ArtifactsMiddlewareOptions<Context>,
  { isGuarded, isKeptFromScripts, filters, advice, watch }: Others,
): AgentMiddleware {
  const builtIns = claimCheck.toolsFor({});
  const stored = new StoredResults();
  const steps = new ScriptSteps(claimCheck.scriptToolName);
  // Only a request lists the agent's tools. They are kept for the wording of tickets, and decide nothing else.
  let host: HostSettings = { hasOtherTools: true };

  const scopeOf = (runtime: Runtime<unknown>): ArtifactScope => scope(runtime as Runtime<Context>);
  const open = (runtime: Runtime<unknown>): Conversation =>
    claimCheck.open(scopeOf(runtime), { ...host, signal: runtime.signal, onEvent });

  return createMiddleware({
    name: 'ArtifactsMiddleware',
    tools: builtIns.map((spec) => builtInTool(spec)),

    async wrapModelCall(request, handler) {
      const { runtime } = request;
      refuseTakenNames(builtIns, request.tools);
      const unfiltered = stored.rewrittenIn(request.state.messages);
      if (unfiltered.length > 0) {
        await deleteWithRecords(claimCheck.store, scopeOf(runtime), unfiltered);
        throw new Error(
          "Middleware rewrote a tool's result after it was stored, so the stored copy was deleted. Give LangChain's own filters to withArtifacts(middleware, { claimCheck }), and put yours in a wrapToolCall hook.",
        );
      }
      const offered = toolsForModel(
        claimCheck,
        request,
        (name) => isGuarded(name, runtime),
        (tool) => isDirect(tool) || isKeptFromScripts(tool.name, runtime),
      );
      host = offered.host;
      const messages = await messagesForModel(claimCheck, open(runtime), request.messages);
      const theirs = request.tools.filter((tool) => !builtIns.some(({ name }) => name === tool.name));
      return steps.record(scopeOf(runtime), theirs, (mark) =>
        handler({ ...request, ...offered.changes, messages, ...mark }),
      );
    },

    async wrapToolCall(request, handler) {
      const { toolCall, runtime, state } = request;
      const { name } = toolCall;
      const isGuardedFirst = isGuarded(name, runtime);
      const setting = {
        conversation: open(runtime),
        tool: { name, inputSchema: inputSchemaOf(request.tool), isGuardedFirst },
        builtIn: builtIns.find((spec) => spec.name === name),
        filters,
        watch,
        refusal: hidesValue(claimCheck, toolCall, isGuardedFirst) ? advice : undefined,
        script:
          name === claimCheck.scriptToolName
            ? scriptOf({
                request,
                handler,
                filters,
                isKeptFromScripts,
                watch,
                tools: steps.toolsOf(scopeOf(runtime), toolCall),
              })
            : undefined,
      };
      const { reply, placed } = await answerCall(setting, request, handler);
      const ref = placed.ticket?.ref ?? placed.ref;
      // A filter that was applied may also rewrite its own output, as a custom detector does to a hash.
      if (ref && filters.length === 0) stored.add(state.messages, ref, placed.text);
      return reply;
    },
  });
}

/** Whether the call has a ref, and its tool would take refs but for a guard. It reads no store, so every step agrees. */
function hidesValue(claimCheck: ClaimCheck, { name, args }: ToolCall, isGuardedFirst: boolean): boolean {
  if (claimCheck.toolsFor({}).some((builtIn) => builtIn.name === name)) return false;
  const isHeldBack = claimCheck.passesRefs({ name }) && !claimCheck.passesRefs({ name, isGuardedFirst });
  // Only the values count: an argument of the tool's own may be called `git_ref`.
  return isHeldBack && mayHoldRefs(Object.values(args));
}

function scopeOfThread({ configurable }: Pick<Runtime, 'configurable'>): ArtifactScope {
  const threadId = configurable?.thread_id ?? '';
  if (threadId !== '') return { conversationId: String(threadId) };
  throw new Error(
    'This run has no scope for its artifacts. Invoke it with { configurable: { thread_id } }, or give withArtifacts a scope.',
  );
}
