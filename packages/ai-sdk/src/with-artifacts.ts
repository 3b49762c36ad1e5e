import { AgentError } from '@af/agent';
import { checkOptions, createDispatcher } from '@af/agent/dispatch';
import { assertArtifactScope } from '@af/artifacts-core';
import { dynamicTool, jsonSchema } from 'ai';
import { declareTool } from './declare.js';
import { reusing } from './reusing-store.js';
import { wrapTool, type Host } from './wrap.js';
import type { AgentEventListener, ArtifactPlacement, ToolMiddleware, ToolSpec, ToolWants } from '@af/agent';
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

/** The tools' own types, except that a wanted argument is the ref that the model passed. */
export type WithArtifacts<Tools extends ToolSet, Wants> = {
  [Name in keyof Tools]: Name extends keyof Wants
    ? Tool<WithRefs<InferToolInput<Tools[Name]>, keyof Wants[Name]>, InferToolOutput<Tools[Name]>>
    : Tools[Name];
};

type WithRefs<Input, Wanted> = {
  [Argument in keyof Input]: Argument extends Wanted ? string : Input[Argument];
};

/**
 * Gives AI SDK tools the claim check. The program still gets each tool's own output; the model gets a ticket for a
 * large one. `read_artifact` and `present` are added as dynamic tools.
 */
export function withArtifacts<
  Tools extends ToolSet,
  const Wants extends ToolSetWants<Tools> = Record<never, never>,
>(tools: Tools, options: WithArtifactsOptions<Wants>): WithArtifacts<Tools, Wants> {
  checkOptions('withArtifacts', options, [
    'store',
    'scope',
    'placement',
    'wants',
    'middleware',
    'maxToolResultChars',
    'onEvent',
  ]);
  const { store, scope, placement, middleware = [], maxToolResultChars, onEvent } = options;
  assertArtifactScope(scope);
  const wants = new Map(Object.entries(options.wants ?? {}) as [string, ToolWants][]);
  const idle = [...wants.keys()].find((name) => !tools[name]?.execute);
  if (idle !== undefined) {
    throw new AgentError(
      'ERR_INVALID_AGENT_INPUT',
      `wants names "${idle}", which is no tool with an execute.`,
    );
  }

  const declared = Object.entries(tools).map(([name, tool]) => declareTool(name, tool, wants.get(name)));
  const shared = { tools: declared.map(({ tool }) => tool), maxToolResultChars };
  const live = createDispatcher({ ...shared, artifacts: { store, placement }, middleware });
  const runId = `run_${crypto.randomUUID()}`;
  const never = new AbortController().signal;
  const host: Host = {
    dispatch: (call, signal = never) => live.dispatch(call, { scope, runId, signal, onEvent }),
    replay: (call) =>
      createDispatcher({
        ...shared,
        // The call has run already, so only what follows step 4 applies.
        tools: declared.map(({ tool }) => (tool.name === call.name ? { ...tool, ...RAN_ALREADY } : tool)),
        artifacts: { store: reusing(store), placement },
        middleware: middleware.filter((hooks) => hooks.onToolResult !== undefined).map(withoutCallHook),
      }).dispatch(call, { scope, runId, signal: never }),
    reviewsCalls: middleware.some((hooks) => hooks.onToolCall !== undefined),
  };

  return Object.fromEntries([
    ...declared.map((each) => [each.tool.name, wrapTool(each, host)]),
    ...live.tools.slice(declared.length).map((spec) => [spec.name, builtIn(spec, host)]),
  ]) as WithArtifacts<Tools, Wants>;
}

const RAN_ALREADY = { wants: undefined, validate: (value: unknown) => ({ value }) };

function withoutCallHook(hooks: ToolMiddleware): ToolMiddleware {
  return { name: hooks.name, onToolResult: (call) => hooks.onToolResult!(call) };
}

function builtIn({ name, description, inputSchema }: ToolSpec, host: Host): ToolSet[string] {
  return dynamicTool({
    description,
    inputSchema: jsonSchema(inputSchema),
    async execute(args, { toolCallId, abortSignal }) {
      const { text, error } = await host.dispatch({ id: toolCallId, name, args }, abortSignal);
      if (error) throw new Error(text);
      return text;
    },
  });
}
