/** The SDK itself asks for approval and runs the guardrails. These fit a call's steps around that. */
import { failure, mayHoldRefs, type CallOutcome, type HostTool } from '@af/agent/claim-check';
import { foldRefArguments } from '@af/agent/internal';
import { tool, ToolGuardrailFunctionOutputFactory as verdicts } from '@openai/agents';
import { callOf, runCall, type Open, type SdkTool } from './call.js';
import type { RunContext, ToolInputGuardrailData, ToolOutputGuardrailData } from '@openai/agents';

type Verdict = ReturnType<typeof verdicts.allow>;
type Guards = Pick<SdkTool, 'needsApproval' | 'inputGuardrails'>;
export const GUARDRAIL_NAME = 'af_claim_check';

/** A tool as the SDK makes it when it is given no options. */
export const plainTool = (): SdkTool =>
  tool({ name: 'plain', description: '', parameters: {} as never, strict: false, execute() {} });

/** The SDK makes a function of `needsApproval: true` or `false` too. Only its source tells it from a predicate. */
export function hasApprovalPredicate({ needsApproval }: SdkTool): boolean {
  return String(needsApproval) !== String(plainTool().needsApproval);
}

/** Runs a call whose outcome is already known. An empty `wants` keeps its arguments from being judged again. */
export function report(
  own: SdkTool,
  open: Open,
  data: ToolInputGuardrailData,
  outcome: CallOutcome,
  { isBeforeGuards = false } = {},
): Promise<unknown> {
  return runCall(
    open(data.context),
    own,
    { tool: { name: own.name, wants: {} }, perform: () => outcome, passedArguments: () => !isBeforeGuards },
    data,
  );
}

/** The tool's guards, changed so that a call with a ref is refused before it reaches any of them. */
export function refusingFirst(own: SdkTool, spec: HostTool, open: Open): Guards {
  // A call that nobody was asked about stays refused, even if its ref expires before the guardrail looks.
  const unasked = new WeakMap<RunContext, Map<string | undefined, CallOutcome | undefined>>();
  async function refusalOf(run: RunContext, args: unknown): Promise<CallOutcome | undefined> {
    if (mayHoldRefs(args))
      return open(run)
        .resolve(spec, args)
        .then(() => undefined, failure);
  }
  async function refuse(data: ToolInputGuardrailData): Promise<Verdict> {
    const { id, args } = callOf(own.name, data.toolCall);
    const refusal = unasked.get(data.context)?.get(id) ?? (await refusalOf(data.context, args));
    unasked.get(data.context)?.delete(id);
    return refusal
      ? verdicts.rejectContent(String(await report(own, open, data, refusal, { isBeforeGuards: true })))
      : verdicts.allow();
  }
  return {
    async needsApproval(run, args, callId) {
      const refusal = await refusalOf(run, args);
      if (refusal) unasked.set(run, new Map(unasked.get(run)).set(callId, refusal));
      return !refusal && own.needsApproval(run, args, callId);
    },
    inputGuardrails: [
      { type: 'tool_input', name: GUARDRAIL_NAME, run: refuse },
      ...(own.inputGuardrails ?? []),
    ],
  };
}

/** The guards of a tool that is allowed refs, changed so that they find the ref of `rows_ref` in `rows`. */
export function seeingRefsInPlace(own: SdkTool, spec: HostTool): Guards {
  function fold(args: unknown): object {
    try {
      return foldRefArguments(spec, args as Record<string, unknown>);
    } catch {
      // The call's own steps refuse it for the same reason.
      return args as object;
    }
  }
  return {
    needsApproval: (run, args, callId) => own.needsApproval(run, fold(args), callId),
    inputGuardrails: own.inputGuardrails?.map((guardrail) => ({
      ...guardrail,
      run({ toolCall, ...data }) {
        const { args } = callOf(own.name, toolCall);
        const folded = mayHoldRefs(args) ? JSON.stringify(fold(args)) : toolCall.arguments;
        return guardrail.run({ ...data, toolCall: { ...toolCall, arguments: folded } });
      },
    })),
  };
}

/**
 * The tool's output guardrails, and then ours. `conclude` is called once: with the rejection of the guardrail that stops
 * the result, or with none if all allow it. It resolves to what the run keeps.
 */
export function concluding(
  { outputGuardrails = [] }: SdkTool,
  conclude: (data: ToolOutputGuardrailData, rejection?: CallOutcome) => unknown,
): typeof outputGuardrails {
  const watched: typeof outputGuardrails = outputGuardrails.map((guardrail) => ({
    ...guardrail,
    async run(data) {
      let verdict;
      try {
        return (verdict = await guardrail.run(data));
      } finally {
        const isAllowed = verdict && (verdict.behavior?.type ?? 'allow') === 'allow';
        if (!isAllowed) await conclude(data, failure(`${guardrail.name} rejected the result.`));
      }
    },
  }));
  async function replace(data: ToolOutputGuardrailData): Promise<Verdict> {
    const kept = await conclude(data);
    // Rejecting is the SDK's one way to replace an output.
    return kept === data.output ? verdicts.allow() : verdicts.rejectContent(kept as string);
  }
  return [...watched, { type: 'tool_output', name: GUARDRAIL_NAME, run: replace }];
}
