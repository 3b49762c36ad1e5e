import { AgentError } from '../base/errors.js';
import { conversationOf } from '../dispatch/context.js';
import { closeStep, nextWaiting, noteResponse } from '../turns/progress.js';
import { askModel } from './ask-model.js';
import { reportEvictions, refuseCutOffCall, runCall, type LoopRun } from './step.js';
import type { Setup } from '../dispatch/setup.js';
import type { LLMMessage, LLMResponse, StopReason } from '../vocabulary/model.js';
import type { Blueprint } from './blueprint.js';

export interface Answer {
  readonly output: string;
  readonly stopReason?: StopReason;
}

/** Asks the model and runs its calls until it answers. Resolves to `undefined` if a call waits for a person. */
export async function converse(blueprint: Blueprint, run: LoopRun): Promise<Answer | undefined> {
  const { provider, model, maxIterations } = blueprint;
  const { progress, signal } = run;
  let requests = run.earlierRequests;
  let wasCutOff = false;
  while (!nextWaiting(progress)) {
    closeStep(progress);
    if (++requests > maxIterations) throw outOfIterations(maxIterations);

    signal.throwIfAborted();
    const history = [...progress.history, ...progress.messages];
    const { systemPrompt, tools, setup } = blueprint.offer(history);
    const messages = await forRequest(history, setup, run);
    const response = await askModel(provider, { model, systemPrompt, messages, tools, signal }, run);
    signal.throwIfAborted();

    // A model that was cut off in a call gets one chance to write a shorter one.
    const stopReason = stopReasonOf(response);
    const isFinal =
      response.toolCalls.length === 0 || stopReason === 'content-filter' || (stopReason && wasCutOff);
    if (isFinal) {
      await run.saveReply(noteResponse(progress, withoutCalls(response)), stopReason);
      return { output: response.content, ...(stopReason && { stopReason }) };
    }
    wasCutOff = stopReason !== undefined;

    await run.saveReply(noteResponse(progress, response));
    const cutOffIndex = wasCutOff ? response.toolCalls.length - 1 : -1;
    await allOnceSettled(
      response.toolCalls.map((call, index) =>
        index === cutOffIndex ? refuseCutOffCall(run, index, call) : runCall(setup, run, index, call),
      ),
    );
    await reportEvictions(run);
  }
  return undefined;
}

/** As `Promise.all`, but a failure waits for the rest, so that no tool starts or runs after its run has ended. */
async function allOnceSettled(calls: readonly Promise<void>[]): Promise<void> {
  await Promise.allSettled(calls);
  await Promise.all(calls);
}

/** The history as the model is sent it. The stored one never changes. */
async function forRequest(
  history: readonly LLMMessage[],
  setup: Setup,
  run: LoopRun,
): Promise<readonly LLMMessage[]> {
  // Vendors reject a message with nothing in it, and reasoning alone counts as nothing.
  const said = history.filter(
    ({ role, content, toolCalls }) => role !== 'assistant' || toolCalls || content.trim(),
  );
  const messages = setup.claimCheck?.shelve(said) ?? said;
  const hasImages = messages.some(({ images }) => images);
  return (hasImages && (await conversationOf({ setup, run })?.loadImages(messages))) || messages;
}

function stopReasonOf({ stopReason }: LLMResponse): StopReason | undefined {
  return stopReason === 'length' || stopReason === 'content-filter' ? stopReason : undefined;
}

/** A call with no result would spoil the history, and `providerData` may repeat it. */
function withoutCalls(response: LLMResponse): LLMResponse {
  return response.toolCalls.length === 0 ? response : { ...response, toolCalls: [], providerData: undefined };
}

function outOfIterations(max: number): AgentError {
  const message = `The model was still calling tools after ${max} requests. Raise maxIterations, or narrow the task.`;
  return new AgentError('ERR_MAX_ITERATIONS', message);
}
