import { AgentError } from '@af/agent';
import { claimCheckFrom, type GivenClaimCheck } from '@af/agent/claim-check';
import { checkMiddleware, checkOptions, checkToolNames } from '@af/agent/dispatch';
import { declareTool } from './declare.js';
import { Host } from './host.js';
import { wrapBuiltIn, wrapTool } from './wrap.js';
import type { AgentEventListener, ArtifactPlacement, ToolMiddleware, ToolWants } from '@af/agent';
import type { TicketOutput } from './ticket-output.js';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { InferToolInput, InferToolOutput, Tool, ToolSet } from 'ai';

/** Tool name → argument name → the kind of artifact that the model passes there by ref. */
export type ToolSetWants<Tools extends ToolSet> = {
  readonly [Name in keyof Tools]?: { readonly [Argument in keyof InferToolInput<Tools[Name]>]?: string };
};

export interface WithArtifactsOptions<Wants> {
  readonly store: ArtifactStore;
  /** Whose tickets these are. Wrap the tools once for each conversation. */
  readonly scope: ArtifactScope;
  readonly placement: ArtifactPlacement;
  readonly wants?: Wants;
  readonly middleware?: readonly ToolMiddleware[];
  readonly maxToolResultChars?: number;
  readonly onEvent?: AgentEventListener;
}

export interface WithClaimCheckOptions<Wants>
  extends Omit<WithArtifactsOptions<Wants>, 'store' | 'placement'>, GivenClaimCheck {}

/** The tools' own types, except that a wanted argument is the ref that the model passed. */
export type WithArtifacts<Tools extends ToolSet, Wants> = {
  [Name in keyof Tools]: Name extends keyof Wants
    ? Tool<WithRefs<InferToolInput<Tools[Name]>, keyof Wants[Name]>, InferToolOutput<Tools[Name]>>
    : Tools[Name];
};

/** The same for `output: 'ticket'`. A tool that has no `execute` keeps its type. */
export type WithTickets<Tools extends ToolSet, Wants> = {
  [Name in keyof Tools]: Tools[Name] extends { execute?: undefined }
    ? Tools[Name]
    : Tool<
        Name extends keyof Wants
          ? WithRefs<InferToolInput<Tools[Name]>, keyof Wants[Name]>
          : InferToolInput<Tools[Name]>,
        TicketOutput<InferToolOutput<Tools[Name]>>
      >;
};

type Options<Wants> = WithArtifactsOptions<Wants> | WithClaimCheckOptions<Wants>;

type WithRefs<Input, Wanted> = {
  [Argument in keyof Input]: Argument extends Wanted ? string : Input[Argument];
};

/**
 * Gives AI SDK tools the claim check. The model gets a ticket for a large result, and with `output: 'ticket'` so does
 * the program. The claim check's own tools, such as `read_artifact`, are added as dynamic tools.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { withArtifacts } from '@af/ai-sdk';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 * import { generateText, stepCountIs, type LanguageModel, type ToolSet } from 'ai';
 *
 * declare const model: LanguageModel, myTools: ToolSet;
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
 * const tools = withArtifacts(myTools, { claimCheck, scope: { conversationId: 'chat-1' }, output: 'ticket' });
 * await generateText({ model, tools, prompt: 'Which orders are late?', stopWhen: stepCountIs(10) });
 * ```
 */
export function withArtifacts<
  Tools extends ToolSet,
  const Wants extends ToolSetWants<Tools> = Record<never, never>,
>(tools: Tools, options: Options<Wants> & { readonly output: 'ticket' }): WithTickets<Tools, Wants>;
/** Without `output`, the program gets each tool's own output, and only the model gets tickets. */
export function withArtifacts<
  Tools extends ToolSet,
  const Wants extends ToolSetWants<Tools> = Record<never, never>,
>(
  tools: Tools,
  options: WithArtifactsOptions<Wants> | WithClaimCheckOptions<Wants>,
): WithArtifacts<Tools, Wants>;
export function withArtifacts(
  tools: ToolSet,
  options: Options<object> & { readonly output?: unknown },
): ToolSet {
  checkOptions('withArtifacts', options as WithClaimCheckOptions<object> & { output?: unknown }, [
    'output',
    'claimCheck',
    'store',
    'scope',
    'placement',
    'wants',
    'middleware',
    'maxToolResultChars',
    'onEvent',
  ]);
  const { scope, middleware = [], maxToolResultChars, onEvent, output } = options;
  const givesTickets = output === 'ticket';
  if (output !== undefined && !givesTickets) {
    throw new AgentError('ERR_INVALID_AGENT_INPUT', "output must be 'ticket', or left out.");
  }
  const claimCheck = claimCheckFrom('withArtifacts', options);
  checkMiddleware(middleware);
  const wants = new Map(Object.entries(options.wants ?? {}) as [string, ToolWants][]);
  const unrunnable = [...wants.keys()].find((name) => !tools[name]?.execute);
  if (unrunnable !== undefined) {
    throw new AgentError(
      'ERR_INVALID_AGENT_INPUT',
      `wants names "${unrunnable}", which is no tool with an execute.`,
    );
  }

  // A vendor fixes the input and output of its own tools, so they get middleware and events, and nothing is placed.
  const isVendors = (name: string): boolean => tools[name]?.type === 'provider' && !wants.has(name);
  const placesNothing = claimCheckFrom('withArtifacts', { store: claimCheck.store });

  const declared = Object.entries(tools).map(([name, tool]) =>
    declareTool(isVendors(name) ? placesNothing : claimCheck, name, tool, wants.get(name)),
  );
  checkToolNames(declared, claimCheck.tools);
  const host = new Host(claimCheck, scope, middleware, { tools: declared, maxToolResultChars, onEvent });
  const vendorHost = new Host(placesNothing, scope, middleware, { onEvent }, host);
  return Object.fromEntries([
    ...declared.map((tool) => [
      tool.name,
      isVendors(tool.name) ? wrapTool(tool, vendorHost, false) : wrapTool(tool, host, givesTickets),
    ]),
    ...claimCheck.tools.map((spec) => [spec.name, wrapBuiltIn(spec, host, givesTickets)]),
  ]) as ToolSet;
}
