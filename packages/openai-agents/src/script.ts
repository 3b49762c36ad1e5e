import { ToolGuardrailFunctionOutputFactory as verdicts, ToolTimeoutError } from '@openai/agents';
import { GUARDRAIL_NAME } from './guards.js';
import { scriptCallSteps } from './script-call.js';
import type { SdkCall, SdkTool } from './call.js';
import type { Wrapping } from './wrap.js';
import type { ScriptHost } from '@af/agent/claim-check';
import type { RunContext, ToolInputGuardrailData } from '@openai/agents';

interface Script {
  readonly host: ScriptHost;
  /** Throws what would have ended the run, had the script's call been a direct one. */
  throwIfRunEnded(): void;
}

/** A tool that the model must first load, may not call itself, or knows only by its namespace. */
export function isDirectOnly(tool: SdkTool, tools: readonly { name: string }[]): boolean {
  const isAmbiguous = tools.some((other) => other !== tool && other.name === tool.name);
  return isAmbiguous || !!tool.deferLoading || tool.allowedCallers?.includes('direct') === false;
}

/** The scripts of one `withArtifacts`. */
export class Scripts {
  readonly #agents = new WeakMap<SdkCall, ToolInputGuardrailData['agent']>();

  /** For `run_script`. Only a guardrail is told which agent made a call. */
  readonly guardrail = {
    name: GUARDRAIL_NAME,
    run: ({ toolCall, agent }: ToolInputGuardrailData) => {
      this.#agents.set(toolCall, agent);
      return Promise.resolve(verdicts.allow());
    },
  };

  constructor(private readonly wrappings: readonly Wrapping[]) {}

  async begin(context: RunContext, details?: { toolCall?: SdkCall }): Promise<Script | undefined> {
    const agent = details?.toolCall && this.#agents.get(details.toolCall);
    if (!agent) return undefined;
    // A copy of a wrapped tool, or a change to one, may add a guard that a script would skip.
    const isOn = async (each: Wrapping): Promise<boolean> =>
      agent.tools.includes(each.wrapped) && !each.isChanged() && isEnabled(each.wrapped, context, agent);
    const inReach = new Map<string, Wrapping>();
    for (const each of this.wrappings) if (await isOn(each)) inReach.set(each.own.name, each);

    const endings: unknown[] = [];
    return {
      host: {
        // The guards run in each call's steps, after refs have become data.
        tools: [...inReach.values()].map(({ spec }) => ({ ...spec, isGuardedFirst: false })),
        stepsOf(call) {
          const wrapping = inReach.get(call.name)!;
          return scriptCallSteps(wrapping.own, call, { context, agent, endings, isOn: () => isOn(wrapping) });
        },
        isOutcomeUnknown: (thrown) => thrown instanceof ToolTimeoutError,
      },
      throwIfRunEnded() {
        if (endings.length > 0) throw endings[0];
      },
    };
  }
}

/** As the SDK reads it: a tool that `tool()` did not make may have a boolean, or nothing. */
async function isEnabled(tool: SdkTool, ...args: Parameters<SdkTool['isEnabled']>): Promise<boolean> {
  return typeof tool.isEnabled === 'function' ? tool.isEnabled(...args) : tool.isEnabled !== false;
}
