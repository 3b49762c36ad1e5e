/** The life of a tool call, for every host. */
import { orAbort } from '../../base/abort.js';
import { errorText } from '../../text/result-text.js';
import { failure } from '../../text/outcome.js';
import { declaresRefs, type HostTool } from '../refs/host-tool.js';
import { argumentsOf } from './arguments.js';
import type { CallTracker } from '../../events/track.js';
import type { ToolCall } from '../../vocabulary/tools.js';
import type { Arguments, ResolvedArguments } from '../refs/arguments.js';
import type { CallOutcome } from '../scoped/outcome.js';
import type { CallEnding, CallRecorder, CallSteps, RecordedEnding } from './steps.js';

/** A host's steps, together with those that the claim check adds. */
export interface CallLife<Outcome extends CallOutcome> extends CallSteps<Outcome> {
  readonly tool: NonNullable<CallSteps['tool']>;
  readonly signal: AbortSignal;
  readonly tracker: CallTracker;
  /** Absent unless the claim check has `records`. */
  readonly recorder: CallRecorder | undefined;
  readonly resolve: (tool: HostTool, args: Arguments) => Promise<ResolvedArguments>;
  readonly perform: NonNullable<CallSteps<Outcome>['perform']>;
  readonly place: NonNullable<CallSteps['place']>;
}

/** A step throws this to leave a call open until a person answers. The run that resumes the call publishes its end. */
export class CallPaused<State> extends Error {
  constructor(readonly state: State) {
    super('The call waits for a person.');
  }
}

/** How far a call got before its review. */
interface Attempt<Outcome extends CallOutcome> extends Pick<CallEnding<Outcome>, 'performed' | 'thrown'> {
  readonly args: Arguments;
  readonly outcome: CallOutcome;
}

/**
 * Takes a call from its `tool_start` to its `tool_end`. A failure becomes what the model reads. It rejects on an abort,
 * without waiting for the tool, and with a throw that passes through or that comes from `review` or `place`.
 */
export async function runCall<Outcome extends CallOutcome>(
  call: ToolCall,
  life: CallLife<Outcome>,
): Promise<CallEnding<Outcome>> {
  const { signal, tracker, recorder } = life;
  // A record never fails its call.
  const record = (ending: RecordedEnding): Promise<void> | undefined => recorder?.end(ending).catch(() => {});
  const endWith = (reason: unknown): void => tracker.end({ text: errorText(reason), error: true });
  try {
    const { outcome, ...ending } = await orAbort(settle(call, life), signal, () => endWith(signal.reason));
    tracker.end(ending.placed);
    if (recorder) await record({ placed: ending.placed, outcome });
    return ending;
  } catch (reason) {
    if (reason instanceof CallPaused) recorder?.forget();
    else {
      endWith(reason);
      // What was thrown has not been through a review, so the record leaves it out.
      void record({});
    }
    throw reason;
  }
}

async function settle<Outcome extends CallOutcome>(
  call: ToolCall,
  life: CallLife<Outcome>,
): Promise<CallEnding<Outcome> & { readonly outcome: CallOutcome }> {
  const { args, outcome, ...ending } = await attempt(call, life);
  life.signal.throwIfAborted();
  const reviewed = (await life.review?.(outcome, args)) ?? outcome;
  life.signal.throwIfAborted();
  const placed = await life.place(reviewed);
  if (reviewed.result === outcome.result) return { ...ending, placed, outcome: reviewed };
  const { verbatim, ...rewritten } = placed;
  return { ...ending, placed: rewritten, outcome: reviewed, isChanged: true };
}

async function attempt<Outcome extends CallOutcome>(
  call: ToolCall,
  life: CallLife<Outcome>,
): Promise<Attempt<Outcome>> {
  const { signal, tracker, recorder } = life;
  let args: Arguments = {};
  let inputs: CallOutcome['inputs'];
  function start(isShown: boolean): void {
    tracker.start(isShown ? call.args : undefined);
    if (isShown) recorder?.showArguments(life.passedArguments);
  }
  try {
    // Only a guard can make the arguments a secret, so without one even a refused call is published with them.
    if (!life.guard) start(true);
    const tool = typeof life.tool === 'function' ? await life.tool() : life.tool;
    const given = argumentsOf(call.name, call.args);

    // A model can put any value behind a ref, so passed refs become data before the schema and the guard judge them.
    const passed = declaresRefs(tool) ? { args: given, inputs: {} } : await life.resolve(tool, given);
    args = (await life.validate?.(passed.args)) ?? passed.args;
    signal.throwIfAborted();
    const verdict = (await life.guard?.(args)) ?? {};
    args = verdict.args ?? args;
    if (verdict.denial !== undefined) throw new Error(verdict.denial);
    start(!verdict.args);
    await verdict.approval?.();

    const resolved = declaresRefs(tool) ? await life.resolve(tool, args) : { ...passed, args };
    ({ inputs } = resolved);
    signal.throwIfAborted();
    const performed = await life.perform(resolved);
    return { args, outcome: { inputs, ...performed }, performed };
  } catch (thrown) {
    if (thrown instanceof CallPaused || life.passesThrough?.(thrown)) throw thrown;
    return { args, outcome: { ...failure(thrown), ...(inputs && { inputs }) }, thrown };
  }
}
