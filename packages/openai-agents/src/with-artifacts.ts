import { assertHostOptions, rule } from '@af/agent/internal';
import { tool, UserError } from '@openai/agents';
import { callOf, type Open, type SdkTool } from './call.js';
import { isDirectOnly, Scripts } from './script.js';
import { imageFooter, imageSources } from './shelve-history.js';
import { wrap, type Wrapping } from './wrap.js';
import type { AgentEventListener, ToolSpec } from '@af/agent';
import type { ClaimCheck, Conversation, HostTool } from '@af/agent/claim-check';
import type { ArtifactScope } from '@af/artifacts-core';
import type { RunContext, Tool } from '@openai/agents';

export interface WithArtifactsOptions<Context = unknown> {
  readonly claimCheck: ClaimCheck;
  /** Whose data it is. For an agent that many people share, give a function of the run's `context`. */
  readonly scope: ArtifactScope | ((context: Context) => ArtifactScope);
  readonly onEvent?: AgentEventListener;
}

/**
 * Your tools, then the claim check's own. A large result becomes a ticket, and a ref in an argument becomes its data.
 * Hosted tools and agents as tools are returned as they are.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 * import { withArtifacts } from '@af/openai-agents';
 * import { Agent, type Tool } from '@openai/agents';
 *
 * declare const myTools: Tool[];
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
 * const tools = withArtifacts(myTools, { claimCheck, scope: { conversationId: 'chat-1' } });
 * const agent = new Agent({ name: 'Analyst', tools });
 * ```
 */
export function withArtifacts<Context = unknown>(
  tools: readonly Tool<Context>[],
  options: WithArtifactsOptions<Context>,
): Tool<Context>[] {
  assertHostOptions('withArtifacts', options, { scope: rule.any, onEvent: rule.callback });
  const { claimCheck, scope, onEvent } = options;
  if (!scope) throw new UserError("withArtifacts needs a scope, such as { conversationId: 'chat-1' }.");

  // An agent's `mcpServers`, handoffs and other tools are not known here.
  const settings = { tools: [] as HostTool[], hasOtherTools: true };
  const openIn = (context: unknown): Conversation =>
    claimCheck.open(typeof scope === 'function' ? scope(context as Context) : scope, {
      ...settings,
      onEvent,
    });
  const conversations = new WeakMap<RunContext, Conversation>();
  const open: Open = (run) => conversations.get(run) ?? conversations.set(run, openIn(run.context)).get(run)!;

  const wrappings: Wrapping[] = [];
  const wrapped = tools.map((own) => {
    // The SDK finds the agent behind an `asTool()` by the tool's identity, so a copy could not resume a saved run.
    if (own.type !== 'function' || 'on' in own) return own;
    const wrapping = wrap(own as SdkTool, claimCheck, open, isDirectOnly(own as SdkTool, tools));
    wrappings.push(wrapping);
    settings.tools.push(wrapping.spec);
    return wrapping.wrapped;
  });
  const builtIns = claimCheck.toolsFor(settings).map((spec, index) => {
    if (tools.some(({ name }) => name === spec.name)) {
      throw new UserError(
        `withArtifacts adds ${spec.name} itself. Rename yours, or wrap these tools only once.`,
      );
    }
    const builtIn = builtInTool(
      spec,
      open,
      spec.name === claimCheck.scriptToolName ? new Scripts(wrappings) : undefined,
    );
    imageSources.set(builtIn.invoke, openIn);
    // By then `wrap` has learnt which tools have `needsApproval: true`.
    queueMicrotask(() => (builtIn.description = claimCheck.toolsFor(settings)[index]!.description));
    return builtIn;
  });
  return [...wrapped, ...builtIns] as Tool<Context>[];
}

/** Not strict, since most of its arguments are optional. It checks them itself. */
function builtInTool({ name, description, inputSchema }: ToolSpec, open: Open, scripts?: Scripts): SdkTool {
  return tool({
    name,
    description,
    parameters: inputSchema as SdkTool['parameters'] & { additionalProperties: true },
    strict: false,
    errorFunction: null,
    inputGuardrails: scripts && [scripts.guardrail],
    async execute(args, run, details) {
      const call = { ...callOf(name, details?.toolCall), args };
      const script = await scripts?.begin(run!, details);
      const step = { signal: details?.signal, script: script?.host };
      const { text, images = [] } = (await open(run!).runSteps(call, {}, step)).placed;
      script?.throwIfRunEnded();
      return text + images.map(imageFooter).join('');
    },
  }) as SdkTool;
}
