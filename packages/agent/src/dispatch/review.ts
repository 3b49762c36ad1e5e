import { isError } from '../base/realms.js';
import { isRecord } from '../base/checks.js';
import { errorText } from '../text/result-text.js';
import { cannotAsk } from './wait.js';
import type { GuardVerdict } from '../claim-check/call/steps.js';
import type { Arguments } from '../claim-check/refs/arguments.js';
import type { CallOutcome } from '../claim-check/scoped/outcome.js';
import type { RawOutcome } from '../text/outcome.js';
import type { Allow, Ask, Deny, MiddlewareCall, ToolMiddleware } from '../tools/middleware.js';
import type { HumanAsk } from '../vocabulary/asks.js';

/** The two steps of a call that middleware takes. */
export interface MiddlewareSteps {
  readonly guard: (args: Arguments) => Promise<GuardVerdict>;
  readonly review: (outcome: CallOutcome, args: Arguments) => Promise<CallOutcome>;
}

/** @param putToPerson Resolves only if the call may run. Default: the call is refused, since nobody can be asked. */
export function middlewareSteps(
  middleware: readonly ToolMiddleware[],
  call: Omit<MiddlewareCall, 'args'>,
  putToPerson: (asks: readonly HumanAsk[]) => Promise<unknown> = () => Promise.reject(cannotAsk(call.name)),
): MiddlewareSteps {
  return {
    async guard(given) {
      const { args, isReplaced, approvals, denial } = await reviewCall(middleware, { ...call, args: given });
      const approval = approvals.length > 0 ? () => putToPerson(approvals) : undefined;
      return { args: isReplaced ? args : undefined, denial, approval };
    },
    review: (outcome, args) => reviewResult(middleware, { ...call, args }, outcome),
  };
}

/** What middleware made of a call. */
export interface CallReview {
  /** As the last hook left them. */
  readonly args: Record<string, unknown>;
  readonly isReplaced: boolean;
  /** What a person must approve before the call runs. */
  readonly approvals: readonly HumanAsk[];
  /** If the call must not run: what the model reads. */
  readonly denial?: string;
}

/** Hears each `onToolCall` in turn. Each sees the arguments that the one before left. */
export async function reviewCall(
  middleware: readonly ToolMiddleware[],
  call: MiddlewareCall,
): Promise<CallReview> {
  const approvals: HumanAsk[] = [];
  let current = { args: call.args, isReplaced: false };
  const denied = (reason: string): CallReview => ({
    ...current,
    approvals,
    denial: `${call.name} was denied: ${reason}`,
  });
  for (const hooks of middleware) {
    if (!hooks.onToolCall) continue;
    const verdict = await consult(hooks, ['allow', 'deny', 'ask'], () =>
      hooks.onToolCall?.({ ...call, args: current.args }),
    );
    if (verdict.verdict === 'deny') return denied(verdict.reason);
    if (verdict.verdict === 'ask') approvals.push(verdict.ask);
    if (verdict.verdict === 'ask' || verdict.replacement === undefined) continue;
    if (!isRecord(verdict.replacement))
      return denied(`middleware "${hooks.name}" must replace arguments with an object.`);
    current = { args: verdict.replacement, isReplaced: true };
  }
  return { ...current, approvals };
}

/**
 * Hears each `onToolResult`. Store or show nothing of a result, or of an error, before this. An outcome that no hook
 * changed comes back as the same object.
 */
export async function reviewResult(
  middleware: readonly ToolMiddleware[],
  call: MiddlewareCall,
  given: CallOutcome,
): Promise<CallOutcome> {
  const outcome = await hearResultHooks(middleware, call, given);
  // An image goes with the answer that names it.
  if (given.images && outcome.result !== given.result) return { ...outcome, images: undefined };
  if (given.note === undefined || outcome.error) return outcome;
  // A query can print what a hook is there to remove, so its note is judged as a result too.
  const note = await hearResultHooks<RawOutcome>(middleware, call, { result: given.note });
  return { ...outcome, note: errorText(note.result) };
}

async function hearResultHooks<Outcome extends RawOutcome>(
  middleware: readonly ToolMiddleware[],
  call: MiddlewareCall,
  given: Outcome,
): Promise<Outcome> {
  let outcome = given;
  for (const hooks of middleware) {
    if (!hooks.onToolResult) continue;
    const { result, error } = outcome;
    const verdict = await consult(hooks, ['allow', 'deny'], () =>
      hooks.onToolResult?.({ ...call, result, ...(error && { error }) }),
    );
    if (verdict.verdict === 'deny') {
      outcome = {
        ...outcome,
        result: `The result of ${call.name} was withheld: ${verdict.reason}`,
        error: true,
      };
    } else if ('replacement' in verdict) {
      outcome = { ...outcome, result: verdict.replacement };
    }
  }
  return outcome;
}

/** Fails closed. What a hook throws may quote what it was there to remove, so only the error's name is kept. */
async function consult(
  { name }: ToolMiddleware,
  accepted: readonly string[],
  hook: () => unknown,
): Promise<Allow | Deny | Ask> {
  try {
    const verdict = (await hook()) as Allow | Deny | Ask | undefined;
    if (verdict && accepted.includes(verdict.verdict)) return verdict;
    return { verdict: 'deny', reason: `middleware "${name}" must return ${accepted.join('() or ')}().` };
  } catch (error) {
    return {
      verdict: 'deny',
      reason: `middleware "${name}" threw${isError(error) ? ` (${error.name})` : ''}.`,
    };
  }
}
