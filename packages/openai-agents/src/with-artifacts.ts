import { claimCheckFrom } from '@af/agent/claim-check';
import { checkOptions } from '@af/agent/dispatch';
import { tool, UserError } from '@openai/agents';
import { imageFooter, imageSources } from './images.js';
import { callOf, wrap, type Open, type SdkTool } from './wrap.js';
import type { AgentEventListener, ToolSpec } from '@af/agent';
import type { ClaimCheck, Conversation } from '@af/agent/claim-check';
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
  checkOptions('withArtifacts', options, ['claimCheck', 'scope', 'onEvent']);
  const { scope, onEvent } = options;
  const claimCheck = claimCheckFrom('withArtifacts', options);
  if (!scope) throw new UserError("withArtifacts needs a scope, such as { conversationId: 'chat-1' }.");
  const taken = claimCheck.tools.find((builtIn) => tools.some(({ name }) => name === builtIn.name));
  if (taken) {
    throw new UserError(
      `withArtifacts adds ${taken.name} itself. Rename yours, or wrap these tools only once.`,
    );
  }

  const openIn = (context: unknown): Conversation =>
    claimCheck.open(typeof scope === 'function' ? scope(context as Context) : scope, { onEvent });
  const conversations = new WeakMap<RunContext, Conversation>();
  const open: Open = (run) => {
    if (!conversations.has(run)) conversations.set(run, openIn(run.context));
    return conversations.get(run)!;
  };

  const builtIns = claimCheck.tools.map((spec) => builtInTool(spec, open));
  for (const { invoke } of builtIns) imageSources.set(invoke, openIn);
  const wrapped = tools.map((own) =>
    own.type === 'function' && !isAgentAsTool(own) ? wrap(own as SdkTool, claimCheck, open) : own,
  );
  return [...wrapped, ...builtIns] as Tool<Context>[];
}

/** The SDK finds the agent behind such a tool by the tool's identity, so a copy could not resume a saved run. */
function isAgentAsTool(own: object): boolean {
  return 'on' in own;
}

/** Not strict, since most of its arguments are optional. It checks them itself. */
function builtInTool({ name, description, inputSchema }: ToolSpec, open: Open): SdkTool {
  return tool({
    name,
    description,
    parameters: inputSchema as SdkTool['parameters'] & { additionalProperties: true },
    strict: false,
    errorFunction: null,
    async execute(args, run, details) {
      const call = { ...callOf(name, details?.toolCall), args };
      const { text, images = [] } = await open(run!).run(call, () => undefined, { signal: details?.signal });
      return text + images.map(imageFooter).join('');
    },
  }) as SdkTool;
}
