import { failure } from '@af/agent/claim-check';
import { tool, ToolGuardrailFunctionOutputFactory as verdicts } from '@openai/agents';
import { toSmartString } from '@openai/agents/utils';
import { placeOutput } from './output.js';
import type { ToolCall } from '@af/agent';
import type { CallOutcome, ClaimCheck, Conversation, Placed } from '@af/agent/claim-check';
import type { FunctionTool, protocol, RunContext, ToolInputParameters } from '@openai/agents';

export type SdkTool = FunctionTool<unknown, ToolInputParameters>;
export type Open = (run: RunContext) => Conversation;
type SdkCall = protocol.FunctionCallItem;
type OutputGuardrail = NonNullable<SdkTool['outputGuardrails']>[number];

/** A call that has started. The first of these ends it. */
interface Started {
  /** Gives what the run keeps in place of the output. */
  finish(output: unknown, inputs?: CallOutcome['inputs']): Promise<unknown>;
  fail(reason: unknown): void;
}

const GUARDRAIL_NAME = 'af_claim_check';

/** The same tool, with the claim check around it. The SDK still asks for approval, and runs the guardrails. */
export function wrap(own: SdkTool, claimCheck: ClaimCheck, open: Open): SdkTool {
  const { name, description, parameters, inputGuardrails = [], outputGuardrails = [] } = own;
  const hasPredicate = hasApprovalPredicate(own);
  const isGuardedFirst = hasPredicate || inputGuardrails.length > 0;
  const spec = { name, description, inputSchema: parameters, isGuardedFirst };
  const offered = { ...own, parameters: claimCheck.offer(spec).inputSchema as SdkTool['parameters'] };
  const awaitingVerdict = new WeakMap<SdkCall, Started>();

  function start(run: RunContext, sdkCall?: SdkCall, signal?: AbortSignal): Started {
    const [conversation, call] = [open(run), callOf(name, sdkCall)];
    const tracker = conversation.track(call);
    tracker.start(call.args);
    let hasEnded = false;
    function end(outcome: Placed): void {
      if (!hasEnded) tracker.end(outcome);
      hasEnded = true;
    }
    const fail = (reason: unknown): void => end({ text: String(failure(reason).result), error: true });
    async function finish(output: unknown, inputs?: CallOutcome['inputs']): Promise<unknown> {
      // A ticket would break the schema that the tool promises, or the program that called it.
      if (own.outputSchema || sdkCall?.caller?.type === 'program') {
        end({ text: toSmartString(output) });
        return output;
      }
      return placeOutput(output, async (result) => {
        const placed = await conversation.place(call, { result, inputs }, { signal });
        end(placed);
        return placed;
      });
    }
    return { finish, fail };
  }

  const invoke: SdkTool['invoke'] = async (run, input, details) => {
    const { toolCall, signal } = details ?? {};
    const started = start(run, toolCall, signal);
    // At a tool's timeout the SDK goes on without it, and the tool may never return.
    const onAbort = (): void => started.fail(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    try {
      const guarded = { ...spec, isGuardedFirst: isGuardedFirst || (await own.needsApproval(run, input)) };
      const resolved = await open(run).resolve(guarded, argumentsIn(input), { signal }).catch(failure);
      signal?.throwIfAborted();
      if ('result' in resolved) {
        started.fail(resolved.result);
        // The output guardrails get the refusal next, and it is not to be placed.
        if (toolCall) awaitingVerdict.set(toolCall, { ...started, finish: (text) => Promise.resolve(text) });
        return resolved.result;
      }
      const { args, inputs } = resolved;
      const output = await own.invoke(
        run,
        Object.keys(inputs).length > 0 ? JSON.stringify(args) : input,
        details,
      );
      signal?.throwIfAborted();
      if (outputGuardrails.length === 0 || !toolCall) return await started.finish(output, inputs);
      awaitingVerdict.set(toolCall, { ...started, finish: (judged) => started.finish(judged, inputs) });
      return output;
    } catch (thrown) {
      started.fail(thrown);
      throw thrown;
    } finally {
      signal?.removeEventListener('abort', onAbort);
    }
  };

  /** Ends the call that it stops. */
  const watched = (guardrail: OutputGuardrail): OutputGuardrail => ({
    ...guardrail,
    async run(data) {
      let isAllowed = false;
      try {
        const verdict = await guardrail.run(data);
        isAllowed = (verdict.behavior?.type ?? 'allow') === 'allow';
        return verdict;
      } finally {
        if (!isAllowed) awaitingVerdict.get(data.toolCall)?.fail(`${guardrail.name} rejected the result.`);
      }
    },
  });

  /** The SDK gets here only with a result that all the others allowed. Rejecting is its one way to replace it. */
  const placing: OutputGuardrail = {
    type: 'tool_output',
    name: GUARDRAIL_NAME,
    async run({ context, toolCall, output }) {
      const started = awaitingVerdict.get(toolCall) ?? start(context, toolCall);
      const kept = await started.finish(output).catch((thrown: unknown) => {
        started.fail(thrown);
        throw thrown;
      });
      return kept === output ? verdicts.allow() : verdicts.rejectContent(kept as string);
    },
  };
  const judged = { ...offered, outputGuardrails: [...outputGuardrails.map(watched), placing] };
  if (!hasPredicate || claimCheck.passesRefs(spec)) {
    return { ...(outputGuardrails.length > 0 ? judged : offered), invoke };
  }

  // A predicate gets the arguments as the tool's schema parsed them only while `invoke` is the SDK's own.
  const refusingRefs: NonNullable<SdkTool['inputGuardrails']>[number] = {
    type: 'tool_input',
    name: GUARDRAIL_NAME,
    async run({ context, toolCall }) {
      const resolved = await open(context).resolve(spec, argumentsIn(toolCall.arguments)).catch(failure);
      return 'result' in resolved ? verdicts.rejectContent(String(resolved.result)) : verdicts.allow();
    },
  };
  return { ...judged, inputGuardrails: [...inputGuardrails, refusingRefs] };
}

/** The SDK makes a function of `needsApproval: true` or `false` too, always with the same source. Any other is a predicate. */
function hasApprovalPredicate({ needsApproval }: SdkTool): boolean {
  const plain = tool({
    name: 'plain',
    description: '',
    parameters: { type: 'object', properties: {}, required: [], additionalProperties: false },
    execute: () => '',
  });
  return String(needsApproval) !== String(plain.needsApproval);
}

export function callOf(name: string, call?: SdkCall): ToolCall {
  return { id: call?.callId ?? '', name, args: argumentsIn(call?.arguments ?? '{}') };
}

/** Text that is no JSON holds no ref, and the SDK tells the model what is wrong with it. */
function argumentsIn(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return {};
  }
}
