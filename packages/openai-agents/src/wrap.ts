import { mayHoldRefs } from '@af/agent/claim-check';
import { checkArguments } from '@af/agent/internal';
import { getCurrentSpan, type Span, type SpanData } from '@openai/agents';
import { callOf, runCall, watchForThrow, type Open, type SdkCall, type SdkTool } from './call.js';
import { concluding, hasApprovalPredicate, refusingFirst, report, seeingRefsInPlace } from './guards.js';
import { schemaToCheck } from './schema.js';
import type { CallOutcome, CallSteps, ClaimCheck, HostTool } from '@af/agent/claim-check';

export interface Wrapping {
  readonly own: SdkTool;
  /** The same tool, with the claim check around it. */
  readonly wrapped: SdkTool;
  /** What the claim check must know of it. */
  readonly spec: HostTool;
  /** Whether `wrapped` has since been given another guard or another `invoke`. */
  isChanged(): boolean;
}

const partsOf = ({
  invoke,
  needsApproval,
  inputGuardrails = [],
  outputGuardrails = [],
}: SdkTool): unknown[] => [invoke, needsApproval, ...inputGuardrails, ...outputGuardrails];

export function wrap(own: SdkTool, claimCheck: ClaimCheck, open: Open, isDirectOnly: boolean): Wrapping {
  const { name, description, parameters: inputSchema, inputGuardrails = [], outputGuardrails = [] } = own;
  const hasPredicate = hasApprovalPredicate(own);
  const spec = {
    name,
    description,
    inputSchema,
    isGuardedFirst: hasPredicate || inputGuardrails.length > 0,
    isDirectOnly,
  };
  const awaitingVerdict = new WeakMap<SdkCall, (rejection?: CallOutcome) => Promise<unknown>>();

  function invoke(
    this: SdkTool | void,
    ...[run, input, details]: Parameters<SdkTool['invoke']>
  ): Promise<unknown> {
    // The SDK calls this on the tool that it judged, which may have been given a guard since it was wrapped.
    const isGuardedLater =
      !!this && (this.needsApproval !== own.needsApproval || !!this.inputGuardrails?.length);
    return new Promise((handOver, fail) => {
      const hasRefs = mayHoldRefs(callOf(name, undefined, input).args);
      let hasRun = false;
      const steps: CallSteps = {
        tool: { ...spec, isGuardedFirst: spec.isGuardedFirst || isGuardedLater },
        validate(args) {
          if (wrapped.parameters !== inputSchema) checkArguments(name, schemaToCheck(own, hasRefs), args);
          return args;
        },
        async perform({ args }) {
          hasRun = true;
          // In a run with `tracingDisabled`, a call has no span of its own.
          const span = getCurrentSpan() as Span<SpanData> | null;
          const hasThrown = span?.spanData.type === 'function' ? watchForThrow(span) : undefined;
          const result = await own.invoke(run, hasRefs ? JSON.stringify(args) : input, details);
          return { result, error: hasThrown?.() };
        },
        // The SDK runs the output guardrails once `invoke` has resolved, so the call waits here for their verdict.
        review(outcome) {
          const toolCall = details?.toolCall;
          if (!toolCall || outputGuardrails.length === 0) return outcome;
          handOver(outcome.result);
          return new Promise((goOn) =>
            awaitingVerdict.set(toolCall, (rejection) => (goOn(rejection ?? outcome), kept)),
          );
        },
        // What the tool's `errorFunction` does not catch is meant to end the run.
        passesThrough: () => hasRun,
      };
      const kept = runCall(open(run), own, steps, { ...details, input });
      kept.then(handOver, fail);
    });
  }

  // A predicate gets the arguments as the tool's schema parsed them only while `invoke` is the SDK's own.
  const keepsInvoke = hasPredicate && !claimCheck.passesRefs(spec);
  const wrapped: SdkTool = { ...own, invoke: keepsInvoke ? own.invoke : invoke };
  if (keepsInvoke || outputGuardrails.length > 0) {
    wrapped.outputGuardrails = concluding(own, (data, rejection) => {
      if (keepsInvoke) return report(own, open, data, rejection ?? { result: data.output });
      // After a timeout the call has ended, and the output is the SDK's message.
      return awaitingVerdict.get(data.toolCall)?.(rejection) ?? data.output;
    });
  }

  let parts = partsOf(wrapped);
  function offer(asksForApproval: boolean): void {
    spec.isGuardedFirst ||= asksForApproval;
    wrapped.parameters = claimCheck.offer(spec).inputSchema as SdkTool['parameters'];
    // A strict schema has no optional property, such as `rows_ref`.
    wrapped.strict = own.strict && wrapped.parameters === inputSchema;
    if (!spec.isGuardedFirst) return;
    const { needsApproval, inputGuardrails } = claimCheck.passesRefs(spec)
      ? seeingRefsInPlace(own, spec)
      : refusingFirst(own, spec, open);
    // The SDK takes any function that is not its own for a predicate, and then asks a person about malformed JSON.
    Object.assign(wrapped, { inputGuardrails }, asksForApproval && { needsApproval });
    parts = partsOf(wrapped);
  }
  offer(hasPredicate);
  // Only a promise tells `true` from `false`. It has settled already, so this runs before any run reads the tool.
  if (!hasPredicate) void (own.needsApproval as () => Promise<boolean>)().then(offer);
  const isChanged = (): boolean => partsOf(wrapped).some((part) => !parts.includes(part));
  return { own, wrapped, spec, isChanged };
}
