/** An `afterModel` or `wrapModelCall` hook can judge a call while its refs are still refs. */
import { AIMessage, ToolMessage, type BaseMessage, type ToolCall } from '@langchain/core/messages';
import * as langchain from 'langchain';
import { hookOf, isPause, type Hook } from './hooks.js';
import { errorMessage } from './messages.js';
import type { AgentMiddleware, Runtime } from 'langchain';

export type IsGuarded = (toolName: string, runtime: Runtime<unknown>) => boolean;

type Approvals = { interruptOn?: Record<string, unknown> } | undefined;

const sourcesOf = ({ afterModel, wrapModelCall }: AgentMiddleware): string =>
  JSON.stringify([String(hookOf(afterModel)), String(wrapModelCall)]);

let harmless: string[] | undefined;

/** LangChain's own middleware is known by the source of its hooks, since any middleware can have its name. */
function judgesNoArguments(middleware: AgentMiddleware): boolean {
  const router = { instructions: 'Unused.', choices: { unused: {} } } as never;
  harmless ??= [
    { name: 'one with neither hook' },
    langchain.anthropicPromptCachingMiddleware(),
    langchain.bedrockPromptCachingMiddleware(),
    langchain.contextEditingMiddleware(),
    langchain.dynamicSystemPromptMiddleware(() => ''),
    langchain.llmToolSelectorMiddleware({}),
    langchain.modelCallLimitMiddleware(),
    langchain.modelFallbackMiddleware(),
    langchain.modelRefusalMiddleware(),
    langchain.modelRetryMiddleware(),
    langchain.modelRouterMiddleware(router),
    langchain.openAIModelRouterMiddleware(router),
    langchain.openAIModerationMiddleware({ model: '' }),
    langchain.piiMiddleware('email'),
    langchain.providerToolSearchMiddleware(),
    langchain.todoListMiddleware(),
    langchain.toolCallLimitMiddleware({ runLimit: 1 }),
    langchain.toolEmulatorMiddleware(),
  ].map((each) => sourcesOf(each as AgentMiddleware));
  return harmless.includes(sourcesOf(middleware));
}

/**
 * `humanInTheLoopMiddleware` keeps its options private, but its hook begins by parsing them with its `contextSchema`.
 * This listens to that one synchronous call. With no messages, the hook then returns and asks nobody.
 */
function approvalsOf({ afterModel, contextSchema }: AgentMiddleware): Approvals {
  const schema = contextSchema as unknown as { parse: (options: Approvals) => unknown };
  const { parse } = schema;
  let approvals: Approvals;
  try {
    schema.parse = (options) => (approvals = options);
    void hookOf(afterModel)?.({ messages: [] }, { context: {} });
  } finally {
    schema.parse = parse;
  }
  return approvals;
}

/** Which tools the middleware may judge by their refs. Whatever is not known to be harmless guards every tool. */
export function guardOf(middleware: AgentMiddleware): IsGuarded | undefined {
  if (judgesNoArguments(middleware)) return undefined;
  if (sourcesOf(middleware) !== sourcesOf(langchain.humanInTheLoopMiddleware({}))) return () => true;
  const approvals = approvalsOf(middleware);
  // With `interruptMode: 'per_call'` this hook does nothing, and `wrapToolCall` shows the person the data.
  if (!approvals) return middleware.wrapToolCall ? undefined : () => true;
  return (toolName, { context }) =>
    [approvals, context as Approvals].some((options) => options?.interruptOn?.[toolName]);
}

/** Which tools a script must not call, because the middleware would count those calls or filter their results. */
export function scriptGuardOf(middleware: AgentMiddleware): IsGuarded | undefined {
  const sourceOf = ({ beforeModel }: AgentMiddleware): string => String(hookOf(beforeModel));
  // af applies the two filters itself, and the others filter nothing.
  const known = [
    { name: 'one with no such hook' },
    langchain.modelCallLimitMiddleware(),
    langchain.openAIModerationMiddleware({ model: '' }),
    langchain.piiMiddleware('email'),
    langchain.summarizationMiddleware({ model: 'unused' }),
  ];
  if (!known.some((each) => sourceOf(each as AgentMiddleware) === sourceOf(middleware))) return () => true;
  const limit = langchain.toolCallLimitMiddleware({ runLimit: 1 }) as AgentMiddleware;
  if (sourcesOf(middleware) !== sourcesOf(limit)) return undefined;
  const limited = /^ToolCallLimitMiddleware\[(.+)\]$/.exec(middleware.name)?.[1];
  return (toolName) => toolName === (limited ?? toolName);
}

/**
 * A copy of the middleware that asks nobody about a reply in which a call will be refused. That call goes on to its
 * refusal. The reply's other calls have then not been approved, so they are answered here and do not run.
 */
export function withoutFutileApproval(
  middleware: AgentMiddleware,
  isRefused: (call: ToolCall, runtime: Runtime<unknown>) => boolean,
): AgentMiddleware {
  const { afterModel } = middleware;
  if (!afterModel) return middleware;
  const hook: Hook = async (state, runtime) => {
    try {
      return await hookOf(afterModel)?.(state, runtime);
    } catch (thrown) {
      const calls = unansweredCalls(state.messages);
      const others = calls.filter((call) => !isRefused(call, runtime));
      if (!isPause(thrown) || others.length === calls.length) throw thrown;
      const text =
        'This call did not run, because another call in the same reply was refused. Make it again.';
      return { messages: others.map((call) => errorMessage(call, text)) };
    }
  };
  const canJumpTo = typeof afterModel === 'function' ? undefined : afterModel.canJumpTo;
  return { ...middleware, afterModel: { hook, canJumpTo } } as AgentMiddleware;
}

function unansweredCalls(messages: readonly BaseMessage[]): ToolCall[] {
  const answered = messages.filter((each) => ToolMessage.isInstance(each)).map((each) => each.tool_call_id);
  const calls = messages.findLast((each) => AIMessage.isInstance(each))?.tool_calls ?? [];
  return calls.filter(({ id = '' }) => !answered.includes(id));
}
