import { assertHostOptions, checkMiddleware, checkToolNames, refuse, rule } from '@af/agent/internal';
import { hasRule } from './approval.js';
import { refuseMastraTools } from './mastra.js';
import { OfferedTools } from './offered.js';
import { scriptHostFor } from './script.js';
import { IS_AI_7 } from './version.js';
import { wrapBuiltIn, wrapTool, type ScriptTool } from './wrap.js';
import type { KnownTool } from './declare.js';
import type { SdkTool } from './executable.js';
import type { TicketOutput } from './ticket-output.js';
import type { AgentEventListener, ToolMiddleware, ToolWants } from '@af/agent';
import type { ClaimCheck } from '@af/agent/claim-check';
import type { OptionRules } from '@af/agent/internal';
import type { ArtifactScope } from '@af/artifacts-core';
import type { FlexibleSchema, InferToolInput, InferToolOutput, Tool, ToolSet } from 'ai';

/** Tool name → argument name → the kind of artifact that the model passes there by ref. */
export type ToolSetWants<Tools extends ToolSet> = {
  readonly [Name in keyof Tools]?: { readonly [Argument in keyof InferToolInput<Tools[Name]>]?: string };
};

export interface WithArtifactsOptions<Wants> {
  readonly claimCheck: ClaimCheck;
  /** Whose tickets these are. Wrap the tools once for each conversation. */
  readonly scope: ArtifactScope;
  /**
   * The `toolApproval` of the `ai` 7 call. A rule sees a ref and not its data, so a tool that one covers takes no refs.
   * With `scripts` it is required, since af then applies the rules itself: give `{}` for none.
   */
  readonly toolApproval?: object;
  /** `'whole'` gives a program each tool's own output, if it replays no history from them. Default: `'ticket'`. */
  readonly output?: 'ticket' | 'whole';
  readonly wants?: Wants;
  readonly middleware?: readonly ToolMiddleware[];
  readonly maxToolResultChars?: number;
  readonly onEvent?: AgentEventListener;
}

const RULES: OptionRules<Omit<WithArtifactsOptions<object>, 'claimCheck'>> = {
  scope: rule.any,
  toolApproval: rule.such((value) => Object(value) === value, 'must be a function or an object'),
  output: rule.oneOf('ticket', 'whole'),
  wants: rule.any,
  middleware: rule.listOf(rule.any),
  maxToolResultChars: rule.count(),
  onEvent: rule.callback,
};

/** With `output: 'whole'`: the tools' own types, except that a wanted argument is the ref that the model passed. */
export type WithArtifacts<Tools extends ToolSet, Wants> = {
  [Name in keyof Tools]: Name extends keyof Wants
    ? Retyped<Tools[Name], WithRefs<InferToolInput<Tools[Name]>, Wants[Name]>, InferToolOutput<Tools[Name]>>
    : Tools[Name];
};

/** The same, with outputs that may be tickets. A tool that has no `execute` keeps its type. */
export type WithTickets<Tools extends ToolSet, Wants> = {
  [Name in keyof Tools]: Tools[Name] extends { execute?: undefined }
    ? Tools[Name]
    : Retyped<
        Tools[Name],
        Name extends keyof Wants
          ? WithRefs<InferToolInput<Tools[Name]>, Wants[Name]>
          : InferToolInput<Tools[Name]>,
        TicketOutput<InferToolOutput<Tools[Name]>>
      >;
};

type WithRefs<Input, Wanted> = { [Name in keyof Input]: Name extends keyof Wanted ? string : Input[Name] };

/** `ai` 6 has no `Tool<Input, Output, Context>`, so a tool of `ai` 7 that has a typed context is spelled out. */
type Retyped<
  Own extends SdkTool,
  In,
  Out,
  Options = Parameters<NonNullable<Own['execute']>>[1],
> = string extends keyof Options[keyof Options & 'context']
  ? Tool<In, Out> & Pick<Own, keyof Own & 'experimental_toolCaller'>
  : Pick<Own, keyof Own & ('contextSchema' | 'experimental_toolCaller')> & {
      inputSchema: FlexibleSchema<In>;
      execute: (input: In, options: Options) => Promise<Out>;
    };

/**
 * Gives AI SDK tools the claim check. The model and the program get a ticket for a large result. The claim check's own
 * tools, such as `read_artifact`, are added as dynamic tools.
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
 * const tools = withArtifacts(myTools, { claimCheck, scope: { conversationId: 'chat-1' } });
 * await generateText({ model, tools, prompt: 'Which orders are late?', stopWhen: stepCountIs(10) });
 * ```
 */
export function withArtifacts<
  Tools extends ToolSet,
  const Wants extends ToolSetWants<Tools> = Record<never, never>,
>(
  tools: Tools,
  options: WithArtifactsOptions<Wants> & { readonly output?: 'ticket' },
): WithTickets<Tools, Wants>;
/** With `output: 'whole'` the program gets each tool's own output, and only the model gets tickets. */
export function withArtifacts<
  Tools extends ToolSet,
  const Wants extends ToolSetWants<Tools> = Record<never, never>,
>(tools: Tools, options: WithArtifactsOptions<Wants>): WithArtifacts<Tools, Wants>;
export function withArtifacts(tools: ToolSet, options: WithArtifactsOptions<object>): ToolSet {
  assertHostOptions('withArtifacts', options, RULES);
  refuseMastraTools(tools);
  const { claimCheck, scope, toolApproval, middleware = [], maxToolResultChars, onEvent } = options;
  checkMiddleware(middleware);
  if (claimCheck.scriptToolName && IS_AI_7 && !toolApproval) {
    refuse(
      "With scripts, withArtifacts needs the call's toolApproval, or a script would skip its rules. Give toolApproval: {} if there are none.",
    );
  }
  const wants = new Map(Object.entries(options.wants ?? {}) as [string, ToolWants][]);
  const unrunnable = [...wants.keys()].find((name) => !tools[name]?.execute);
  if (unrunnable !== undefined) refuse(`wants names "${unrunnable}", which is no tool with an execute.`);

  const known = Object.entries(tools).map(([name, tool]) =>
    knownTool(name, tool, hasRule(toolApproval, name), wants.get(name)),
  );
  // The call may also have tools that were never wrapped.
  const settings = { tools: known, hasOtherTools: true, maxToolResultChars };
  const builtIns = claimCheck.toolsFor(settings);
  checkToolNames(known, builtIns);
  const runId = `run_${crypto.randomUUID()}`;
  const conversation = claimCheck.open(scope, { ...settings, runId, onEvent });
  const givesTickets = options.output !== 'whole';
  const offered = claimCheck.scriptToolName ? new OfferedTools() : undefined;
  const host = {
    claimCheck,
    conversation,
    scope,
    runId,
    middleware,
    givesTickets,
    offered,
    written: new WeakMap(),
  };
  const scriptOf = (name: string): ScriptTool | undefined =>
    offered && name === claimCheck.scriptToolName
      ? {
          hostFor: scriptHostFor({ ...host, offered }, known, tools, toolApproval),
          hasRule: hasRule(toolApproval, name),
        }
      : undefined;
  const watched = (name: string, tool: SdkTool): SdkTool => offered?.watch(name, tool) ?? tool;
  function wrap(tool: KnownTool): SdkTool {
    const wrapped = wrapTool(host, tool, tools[tool.name]!);
    return tool.isDirectOnly ? wrapped : watched(tool.name, wrapped);
  }
  return Object.fromEntries([
    ...known.map((tool) => [tool.name, wrap(tool)]),
    ...builtIns.map((spec) => [spec.name, watched(spec.name, wrapBuiltIn(host, spec, scriptOf(spec.name)))]),
  ]) as ToolSet;
}

function knownTool(name: string, tool: SdkTool, hasRule: boolean, wants?: ToolWants): KnownTool {
  // The program or the vendor reads these inputs. In code mode's, a ref is meant for a tool that the code calls.
  const isDirectOnly = !tool.execute || tool.type === 'provider' || 'experimental_toolCaller' in tool;
  const takesNoRefs = isDirectOnly && !wants;
  const isGuardedFirst = hasRule || Boolean(tool.needsApproval);
  return { name, wants, hasRule, isGuardedFirst, isDirectOnly, ...(takesNoRefs && { findRefs: () => [] }) };
}
