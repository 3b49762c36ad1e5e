import { type CallOutcome, type CallSteps, type ScriptCall, type ScriptHost } from '@af/agent/claim-check';
import { callDirectly } from '@af/agent/internal';
import { answerThrow, endsRun, isDirect, outcomeIn, type Handler } from './answers.js';
import { answerIn, steersRun, type Reply } from './command.js';
import { applyFilters } from './filters.js';
import { isPause, type Hook } from './hooks.js';
import { inputSchemaOf } from './model-request.js';
import { SIGNAL } from './script-steps.js';
import type { IsGuarded } from './guards.js';
import type { StructuredToolInterface } from '@langchain/core/tools';
import type { ToolCallRequest } from 'langchain';
import type { WatchArguments } from './passed-arguments.js';

export interface Script {
  readonly host: ScriptHost;
  /** Throws what would have ended the run, had the script's call been a direct one. */
  throwIfRunEnded(): void;
}

interface ScriptSetting {
  /** Of the script's own call. */
  readonly request: ToolCallRequest;
  readonly handler: Handler;
  readonly tools?: readonly StructuredToolInterface[];
  readonly filters: readonly Hook[];
  readonly isKeptFromScripts: IsGuarded;
  readonly watch?: WatchArguments;
}

/** A `Command` has no effect from within a script, and middleware may rely on its effect. So it ends the script. */
class LostCommand extends Error {}

/** Each call of the script goes through the later middleware, as a direct one does. */
export function scriptOf({
  request,
  handler,
  tools = [],
  filters,
  isKeptFromScripts,
  watch,
}: ScriptSetting): Script {
  const { runtime } = request;
  const endings: unknown[] = [];

  async function perform(
    { id, name, signal }: ScriptCall,
    args: Record<string, unknown>,
  ): Promise<CallOutcome> {
    const inner = {
      ...request,
      tool: tools.find((tool) => tool.name === name),
      toolCall: { type: 'tool_call', id, name, args } as const,
      runtime: { ...runtime, signal },
      [SIGNAL]: signal,
    };
    const run = async (): Promise<Reply> => handler(inner);
    const reply = await run()
      .catch((thrown: unknown) => answerThrow(thrown, inner))
      .catch((thrown: unknown) => {
        // A resume would run the whole script again.
        if (isPause(thrown)) throw callDirectly(name);
        endings.push(thrown);
        throw thrown;
      });
    if (!steersRun(reply, id)) return outcomeIn(answerIn(reply, id));
    throw new LostCommand(
      `The script was stopped: ${name} was called, but its change to the agent's state cannot be applied from a script. Call it directly.`,
    );
  }

  function stepsOf(call: ScriptCall): CallSteps {
    let werePassed = (): boolean => !watch;
    return {
      // A LangChain tool checks its own arguments.
      validate: (args) => args,
      perform({ args }) {
        if (watch) werePassed = watch(args);
        return perform(call, args);
      },
      review: (outcome) => applyFilters(filters, outcome, runtime),
      passesThrough: (thrown) => thrown instanceof LostCommand || endsRun(thrown),
      passedArguments: () => werePassed(),
    };
  }
  const specs = tools.map((tool) => ({
    name: tool.name,
    inputSchema: inputSchemaOf(tool),
    isGuardedFirst: isKeptFromScripts(tool.name, runtime),
    isDirectOnly: isDirect(tool),
  }));
  return {
    host: { tools: specs, stepsOf },
    throwIfRunEnded() {
      if (endings.length > 0) throw endings[0];
    },
  };
}
