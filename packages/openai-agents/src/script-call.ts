/** The runner never sees a script's calls, so what it would do before and after each is done here. */
import {
  failure,
  mayHoldRefs,
  type CallOutcome,
  type CallSteps,
  type ScriptCall,
} from '@af/agent/claim-check';
import { callDirectly, checkArguments } from '@af/agent/internal';
import {
  invokeFunctionTool,
  runToolInputGuardrails,
  runToolOutputGuardrails,
  ToolTimeoutError,
  withFunctionSpan,
} from '@openai/agents';
import { contentOf, watchForThrow, type SdkCall, type SdkTool } from './call.js';
import { hasApprovalPredicate, plainTool } from './guards.js';
import { schemaToCheck } from './schema.js';
import type { ToolInputGuardrailData } from '@openai/agents';

interface ScriptRun extends Pick<ToolInputGuardrailData, 'context' | 'agent'> {
  /** Takes each throw that is meant to end the run. */
  readonly endings: unknown[];
  /** An earlier call of the script may have switched the tool off. */
  readonly isOn: () => Promise<boolean>;
}

export function scriptCallSteps(own: SdkTool, call: ScriptCall, run: ScriptRun): CallSteps {
  const { id: callId, name, signal } = call;
  const { context, agent, endings } = run;
  let toolCall: SdkCall;
  /** A tripwire, a guard's own throw, and what the tool's `errorFunction` does not catch. */
  async function orEndRun<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (thrown) {
      const isAnswered = thrown instanceof ToolTimeoutError && own.timeoutBehavior !== 'raise_exception';
      if (!signal.aborted && !isAnswered) endings.push(thrown);
      throw thrown;
    }
  }

  return {
    validate(args) {
      checkArguments(name, own.strict ? schemaToCheck(own, mayHoldRefs(call.args)) : own.parameters, args);
      return args;
    },
    async guard(args) {
      toolCall = { type: 'function_call', callId, name, arguments: JSON.stringify(args) };
      if (!(await orEndRun(run.isOn))) return { denial: `${name} did not run: it is switched off now.` };
      if (context.isToolApproved({ toolName: name, callId }) === false)
        return { denial: `${name} did not run: a person has rejected all calls to it.` };
      const judged = hasApprovalPredicate(own) ? await parsedBy(own, toolCall.arguments) : args;
      if (await orEndRun(() => own.needsApproval(context, judged, callId))) throw callDirectly(name);
      const guardrails = own.inputGuardrails;
      const verdict = await orEndRun(() => runToolInputGuardrails({ guardrails, context, agent, toolCall }));
      return verdict.type === 'reject' ? { denial: verdict.message } : {};
    },
    perform: () => orEndRun(() => invoke(own, context, { toolCall, signal })),
    async review(outcome) {
      if (!('hasRun' in outcome)) return outcome;
      const { result: toolOutput } = outcome;
      const guardrails = own.outputGuardrails;
      const kept = await orEndRun(() =>
        runToolOutputGuardrails({ guardrails, context, agent, toolCall, toolOutput }),
      );
      return Object.is(kept, toolOutput) ? { ...outcome, result: contentOf(kept) } : failure(kept);
    },
    passesThrough: (thrown) => endings.includes(thrown),
  };
}

/** A predicate judges the arguments as the tool's schema gives them, and only the SDK's core can apply that schema. */
async function parsedBy(own: SdkTool, json: string): Promise<unknown> {
  const core = await import('@openai/agents-core/utils/internal').catch(() => undefined);
  // Another copy of the core would know no tool's schema.
  if (!core?.prepareFunctionToolInput(plainTool(), '{}')) throw callDirectly(own.name);
  const result = core.prepareFunctionToolInput(own, json)?.result ?? {
    success: true,
    value: JSON.parse(json) as unknown,
  };
  if (!result.success)
    throw new Error(`${own.name} did not run: the arguments do not fit its schema. ${String(result.error)}`);
  if (!core.hasInspectableFunctionToolArguments(result.value)) throw callDirectly(own.name);
  return result.value;
}

async function invoke(
  own: SdkTool,
  runContext: ScriptRun['context'],
  details: { toolCall: SdkCall; signal: AbortSignal },
): Promise<CallOutcome & { hasRun: true }> {
  let hasThrown!: () => true | undefined;
  const [ending] = await withFunctionSpan(
    (span) => {
      hasThrown = watchForThrow(span);
      const input = details.toolCall.arguments;
      // The span would record a throw's message, even in a run whose traces must hold no data.
      return Promise.allSettled([
        invokeFunctionTool({
          tool: { ...own, timeoutBehavior: 'raise_exception' },
          runContext,
          input,
          details,
        }),
      ]);
    },
    { data: { name: own.name } },
  );
  if (ending.status === 'rejected') throw ending.reason;
  return { result: ending.value, error: hasThrown(), hasRun: true };
}
