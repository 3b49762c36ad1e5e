import { declaresRefs } from '../claim-check/refs/host-tool.js';
import { failure, fitOutcome, writeOutcome } from '../text/outcome.js';
import { askThrown, checkedApproval, denialByPerson } from '../tools/ask.js';
import {
  checkAnsweredCall,
  checkApprovedCall,
  checkCall,
  middlewareCall,
  type CheckedCall,
} from './admit.js';
import { enforceCeiling } from './ceiling.js';
import { conversationOf, resolveRefs, type CallContext } from './context.js';
import { execute } from './execute.js';
import { withRefsRestored, type Replacement } from './replacement.js';
import { reviewCall, reviewResult } from './review.js';
import { isWaiting, type WaitingCall } from './types.js';
import { waitFor } from './wait.js';
import type { Arguments } from '../claim-check/refs/arguments.js';
import type { CallOutcome } from '../claim-check/scoped/outcome.js';
import type { HostOutcome } from '../vocabulary/model.js';

/** A person's answer to a call's last ask, or their refusal of any. */
export interface Answered {
  readonly waiting: WaitingCall;
  readonly answer: unknown;
}

/** How far a call got before result middleware, and with which arguments. */
interface Attempt {
  readonly args: Arguments;
  readonly state: CallOutcome | WaitingCall;
}

/** Takes one call from its arguments to what the model reads, or on from where it waited. It rejects only on an abort. */
export async function dispatch(
  context: CallContext,
  answered?: Answered,
): Promise<HostOutcome | WaitingCall> {
  const { setup, run, tracker } = context;
  const attempt = answered ? resumeCall(context, answered) : beginCall(context);
  const { args, state } = await attempt.catch((thrown: unknown): Attempt => ({
    args: {},
    state: failure(thrown),
  }));
  run.signal.throwIfAborted();
  if (isWaiting(state)) return state;

  const reviewed = await reviewResult(setup.middleware, middlewareCall(context, args), state);
  const { text, error, images, verbatim } = await writeForModel(context, reviewed);
  const outcome = { text, ...(error && { error }), ...(images && { images }) };
  tracker.end(outcome);
  return verbatim && reviewed === state ? { ...outcome, verbatim } : outcome;
}

async function beginCall(context: CallContext): Promise<Attempt> {
  const { setup, call, tracker } = context;
  const checked = await checkCall(context);
  const { args, isReplaced, approvals, denial } = await reviewCall(
    setup.middleware,
    middlewareCall(context, checked.args),
  );
  if (denial) return { args, state: failure(denial) };

  tracker.start(isReplaced ? undefined : call.args);
  const replacement = isReplaced ? withRefsRestored(args, call.args, checked.passed.args) : {};
  const next =
    approvals.length > 0
      ? waitFor(context, 'approval', approvals, replacement)
      : perform(context, { ...checked, args }, replacement);
  return { args, state: await next.catch(failure) };
}

async function resumeCall(context: CallContext, { waiting, answer }: Answered): Promise<Attempt> {
  const { call, tracker } = context;
  const approval = waiting.kind === 'approval' ? checkedApproval(answer) : undefined;
  const checked = await (approval?.approved ? checkApprovedCall : checkAnsweredCall)(context, waiting);
  tracker.start(waiting.args ? undefined : call.args);

  async function takeAnswer(): Promise<CallOutcome | WaitingCall> {
    if (!approval) return enforceCeiling(checked.tool, { result: answer });
    if (!approval.approved) throw new Error(denialByPerson(call.name, approval.reason));
    return perform(context, checked, waiting);
  }
  return { args: checked.args, state: await takeAnswer().catch(failure) };
}

/** Runs a call that middleware has let through. Each step refuses by throwing what the model should read. */
async function perform(
  context: CallContext,
  { tool, args, passed: { inputs } }: CheckedCall,
  replacement: Replacement,
): Promise<CallOutcome | WaitingCall> {
  await context.beforeRunning?.();
  if (!tool) return conversationOf(context)!.call({ ...context.call, args });
  const resolved = declaresRefs(tool)
    ? await resolveRefs(context, tool, args)
    : { args: { ...args }, inputs };
  try {
    return enforceCeiling(tool, await execute(context, tool, resolved));
  } catch (thrown) {
    const ask = askThrown(thrown);
    if (!ask) throw thrown;
    return waitFor(context, 'question', [ask], replacement);
  }
}

async function writeForModel(context: CallContext, outcome: CallOutcome): Promise<HostOutcome> {
  const { setup, call } = context;
  const isPlaced = setup.placesResults && !setup.hostTools.some(({ name }) => name === call.name);
  if (isPlaced) return conversationOf(context)!.place(call, outcome);
  return fitOutcome(await writeOutcome(call.name, outcome), setup.maxToolResultChars ?? Infinity);
}
