/** Runs the calls of one reply, and saves how each stands as it goes. */
import { withoutEvictedRef } from '../claim-check/evicted.js';
import { dispatch, type Answered } from '../dispatch/pipeline.js';
import { isWaiting, type DispatchRun, type WaitingCall } from '../dispatch/types.js';
import { noteOf } from '../sessions/script-calls.js';
import { openCalls, type Progress } from '../turns/progress.js';
import { whileRunning } from './interim.js';
import type { CallContext } from '../dispatch/context.js';
import type { Setup } from '../dispatch/setup.js';
import type { CallTracker } from '../events/track.js';
import type { CallState } from '../sessions/entries.js';
import type { LLMMessage, StopReason, ToolOutcome } from '../vocabulary/model.js';
import type { ToolCall } from '../vocabulary/tools.js';

/** What the loop needs of a run. Without a session, saving does nothing. */
export interface LoopRun extends DispatchRun {
  readonly progress: Progress;
  /** How many of the turn's requests to the model count towards `maxIterations` already. */
  readonly earlierRequests: number;
  /** What puts have evicted since `reportEvictions` last looked. */
  readonly evicted: Set<string>;
  track(call: ToolCall): CallTracker;
  saveReply(message: LLMMessage, stopReason?: StopReason): Promise<void>;
  saveCall(call: CallState): Promise<void>;
  /** It resolves only if the call may run. */
  saveStart(call: CallState): Promise<void>;
}

export async function runCall(
  setup: Setup,
  run: LoopRun,
  index: number,
  call: ToolCall,
  answered?: Answered,
): Promise<void> {
  // A call that ran without a trace could be run a second time after a crash.
  const running = { index, state: whileRunning(call, answered?.waiting) };
  const saveStart = (name: string, state: CallState): Promise<void> =>
    run.saveStart(state).catch((cause: unknown) => {
      throw new Error(`${name} did not run: the session could not be saved.`, { cause });
    });
  const context: CallContext = {
    setup,
    run,
    call,
    track: (tracked) => run.track(tracked),
    beforeRunning: () => saveStart(call.name, running),
    onScriptCall(logged) {
      const state = { ...running, scriptCall: noteOf(logged) };
      return logged.status === 'unknown' ? saveStart(logged.tool, state) : run.saveCall(state);
    },
  };
  const outcome = await dispatch(context, answered);
  await settleCall(run, { index, state: stateOf(outcome) });
}

/** Half-written arguments can be valid, and still not what the model meant. */
export function refuseCutOffCall(run: LoopRun, index: number, call: ToolCall): Promise<void> {
  const text = `${call.name} did not run: your reply was cut off while you wrote the call. Write a shorter one.`;
  const state = { text, error: true } as const;
  run.track(call).end(state);
  return settleCall(run, { index, state });
}

/** Once the step's calls have ended: a later result may have taken an earlier one's room in the scope's budget. */
export async function reportEvictions(run: LoopRun): Promise<void> {
  if (run.evicted.size === 0) return;
  for (const [index, { name }] of openCalls(run.progress).entries()) {
    const state = run.progress.step![index];
    if (!state || isWaiting(state)) continue;
    const text = withoutEvictedRef(name, state.text, run.evicted);
    if (text !== state.text) await settleCall(run, { index, state: { ...state, text } });
  }
  run.evicted.clear();
}

function settleCall(run: LoopRun, call: CallState): Promise<void> {
  run.progress.step![call.index] = call.state;
  return run.saveCall(call);
}

/** What a session and a checkpoint keep of a call. */
function stateOf(outcome: ToolOutcome | WaitingCall): ToolOutcome | WaitingCall {
  if (isWaiting(outcome)) return outcome;
  const { text, error, images } = outcome;
  return { text, error, images: images?.map(({ ref, mediaType }) => ({ ref, mediaType })) };
}
