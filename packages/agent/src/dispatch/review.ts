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

/** Resolves only if the call may run. */
type PutToPerson = (asks: readonly HumanAsk[]) => Promise<unknown>;

/** @param putToPerson Default: the call is refused, since nobody can be asked. */
export function middlewareSteps(
  middleware: readonly ToolMiddleware[],
  call: Omit<MiddlewareCall, 'args'>,
  putToPerson: PutToPerson = () => Promise.reject(cannotAsk(call.name)),
): MiddlewareSteps {
  return {
    guard: (args) => reviewCall(middleware, { ...call, args }, putToPerson),
    review: (outcome, args) => reviewResult(middleware, { ...call, args }, outcome),
  };
}

/** Hears each `onToolCall` in turn. Each sees the arguments that the one before left. */
async function reviewCall(
  middleware: readonly ToolMiddleware[],
  call: MiddlewareCall,
  putToPerson: PutToPerson,
): Promise<GuardVerdict> {
  const asks: HumanAsk[] = [];
  let args: Arguments | undefined;
  const denied = (reason: string): GuardVerdict => ({ args, denial: `${call.name} was denied: ${reason}` });
  for (const hooks of middleware) {
    if (!hooks.onToolCall) continue;
    const verdict = await consult(hooks, ['allow', 'deny', 'ask'], () =>
      hooks.onToolCall?.({ ...call, args: args ?? call.args }),
    );
    if (verdict.verdict === 'deny') return denied(verdict.reason);
    if (verdict.verdict === 'ask') asks.push(verdict.ask);
    if (verdict.verdict === 'ask' || verdict.replacement === undefined) continue;
    if (!isRecord(verdict.replacement))
      return denied(`middleware "${hooks.name}" must replace arguments with an object.`);
    args = verdict.replacement;
  }
  return { args, approval: asks.length > 0 ? () => putToPerson(asks) : undefined };
}

/** Hears each `onToolResult`. An outcome that no hook changed comes back as the same object. */
async function reviewResult(
  middleware: readonly ToolMiddleware[],
  call: MiddlewareCall,
  given: CallOutcome,
): Promise<CallOutcome> {
  const outcome = await hearResultHooks(middleware, call, given);
  // An image goes with the answer that names it.
  if (given.images && outcome.result !== given.result) return { ...outcome, images: undefined };
  if (given.note === undefined || given.error) return outcome;
  // A query can print what a hook is there to remove, so its note is judged as a result too.
  const note = await hearResultHooks<RawOutcome>(middleware, call, { result: given.note });
  if (!outcome.error) return { ...outcome, note: errorText(note.result) };
  // An error is shown without a note, and the model must learn what a script did even if its result is withheld.
  return note.error
    ? outcome
    : { ...outcome, result: `${errorText(outcome.result)}\n${errorText(note.result)}` };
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
