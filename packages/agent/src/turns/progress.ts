import { failedAfter } from '../dispatch/script-pause.js';
import { isWaiting, type WaitingCall } from '../dispatch/types.js';
import type { LLMMessage, LLMResponse, ToolOutcome, Usage } from '../vocabulary/model.js';
import type { Presentation } from '../vocabulary/presentation.js';
import type { ToolCall } from '../vocabulary/tools.js';

/** How far a turn has come. It is plain JSON, and it is all that a checkpoint needs. */
export interface Progress {
  /** The id of the run that began the turn. */
  readonly turnId: string;
  /** The session's earlier turns. */
  readonly history: readonly LLMMessage[];
  /** This turn's own. */
  readonly messages: LLMMessage[];
  /** For each call of the last message, until all have an outcome. `null` stands for one that has none yet. */
  step?: (ToolOutcome | WaitingCall | null)[];
  readonly presented: Presentation[];
  usage: Usage;
}

export function newProgress(turnId: string, history: readonly LLMMessage[]): Progress {
  return { turnId, history, messages: [], presented: [], usage: { inputTokens: 0, outputTokens: 0 } };
}

/** Adds the model's reply, and opens a step for its calls. */
export function noteResponse(
  progress: Progress,
  { content, toolCalls, providerData, usage }: LLMResponse,
): LLMMessage {
  const message: LLMMessage = {
    role: 'assistant',
    content,
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(providerData !== undefined && { providerData }),
  };
  progress.messages.push(message);
  progress.step = message.toolCalls?.map(() => null);
  progress.usage = {
    inputTokens: progress.usage.inputTokens + tokenCount(usage?.inputTokens),
    outputTokens: progress.usage.outputTokens + tokenCount(usage?.outputTokens),
  };
  return message;
}

/** A provider may give an estimate, or `NaN` for a count that it lacks. A checkpoint holds only whole numbers. */
function tokenCount(given = 0): number {
  return Number.isFinite(given) && given > 0 ? Math.round(given) : 0;
}

/** Adds the open calls' results to the messages. */
export function closeStep(progress: Progress): void {
  progress.messages.push(...stepMessages(progress));
  delete progress.step;
}

export function openCalls({ messages, step }: Progress): readonly ToolCall[] {
  return (step && messages.at(-1)?.toolCalls) ?? [];
}

/** The first call that waits for a person. Several are asked one at a time, in order. */
export function nextWaiting(
  progress: Progress,
): { index: number; call: ToolCall; waiting: WaitingCall } | undefined {
  for (const [index, call] of openCalls(progress).entries()) {
    const waiting = progress.step?.[index];
    if (waiting && isWaiting(waiting)) return { index, call, waiting };
  }
  return undefined;
}

/** The step of a run that has stopped: a call that had not started by then never will. */
export function stoppedStep(progress: Progress): Progress['step'] {
  return (
    progress.step && openCalls(progress).map(({ name }, index) => progress.step![index] ?? neverStarted(name))
  );
}

function neverStarted(toolName: string): ToolOutcome {
  return { text: `${toolName} did not run: the run stopped first.`, error: true };
}

/** A message for each open call. A model refuses a history in which a call has none, so an unfinished one says so. */
export function stepMessages(progress: Progress): LLMMessage[] {
  return openCalls(progress).map(({ id, name }, index) => {
    const state = progress.step?.[index] ?? neverStarted(name);
    const { text, error, images } = isWaiting(state) ? failedAfter(state, 'Nobody answered.') : state;
    return {
      role: 'tool',
      content: text,
      toolCallId: id,
      toolName: name,
      ...(error && { error }),
      ...(images && { images }),
    };
  });
}
