/** The SDK never sees a script's calls, so what it would do before and around each is done here. */
import { callDirectly } from '@af/agent/internal';
import { asSchema, type ToolSet } from 'ai';
import { declareTool, type KnownTool } from './declare.js';
import { lastOf, modelOutputOf, type CallOptions, type Executable } from './executable.js';
import { hookSteps, type Host } from './host.js';
import { outcomeIn } from './model-output.js';
import { keptReach } from './reach.js';
import { judgeByRule } from './rules.js';
import type { OfferedTools } from './offered.js';
import type { CallSteps, ScriptCall, ScriptHost } from '@af/agent/claim-check';

/** Gives the host of one script, from the options of that script's own call. */
export function scriptHostFor(
  host: Host & { readonly offered: OfferedTools },
  known: readonly KnownTool[],
  sources: ToolSet,
  toolApproval: object = {},
): (options: CallOptions) => Promise<ScriptHost> {
  // The guards run here, after refs have become data.
  const tools = known.map((tool) => ({ ...tool, hasRule: false, isGuardedFirst: false }));
  const declarations = new Map(
    tools.map((tool) => [tool.name, declareTool(host, tool, sources[tool.name]!)]),
  );
  const ruled = new Set(known.filter(({ hasRule }) => hasRule).map(({ name }) => name));

  function stepsOf(call: ScriptCall, outer: CallOptions, contexts: ReadonlyMap<string, unknown>): CallSteps {
    const { id: toolCallId, name, signal: abortSignal } = call;
    const own = sources[name] as Executable;
    const declared = declarations.get(name)!;
    const hooks = hookSteps(host, { ...call, args: {}, isByCode: true });
    let options: CallOptions;
    return {
      tool: () => declared.describe(Object(call.args) as Record<string, unknown>),
      validate: (args) => declared.validateUnchecked(args),
      async guard(input) {
        if (own.contextSchema && !contexts.has(name)) throw callDirectly(name);
        const checked =
          own.contextSchema && (await asSchema(own.contextSchema).validate?.(contexts.get(name)));
        if (checked?.success === false) throw checked.error;
        const context = checked ? checked.value : contexts.get(name);
        options = { ...outer, toolCallId, abortSignal, context };
        await own.onInputAvailable?.({ ...options, input });
        if (ruled.has(name))
          await judgeByRule(toolApproval, { name, input, options, hasContext: contexts.has(name) });
        else if (
          typeof own.needsApproval === 'function'
            ? await own.needsApproval(input, options)
            : own.needsApproval
        )
          throw callDirectly(name);
        return hooks.guard?.(input);
      },
      async perform(resolved) {
        const input = await declared.toInput(resolved);
        const output = await lastOf(own.execute(input, options));
        // `toModelOutput` may be there to keep a part from the model, which could otherwise return it from a script.
        return outcomeIn(await modelOutputOf(own, { toolCallId, input, output }));
      },
      review: hooks.review,
    };
  }

  return async (options) => {
    const contexts = new Map(host.offered.contexts);
    // A script that comes with no messages is run by the program itself.
    const names =
      host.offered.names ??
      (options.messages?.length ? await keptReach(host, options) : Object.keys(sources));
    return {
      tools: tools.filter(({ name }) => names.includes(name)),
      stepsOf: (call) => stepsOf(call, options, contexts),
    };
  };
}
