import { emit, type EventSource } from './events.js';
import type { ToolOutcome } from '../vocabulary/model.js';
import type { ToolCall } from '../vocabulary/tools.js';

/** Publishes one call's `tool_start` and `tool_end`, each at most once. */
export interface CallTracker {
  /** Call it once guards have passed the call. Leave out arguments that a guard replaced: they may hold a secret. */
  start(args?: unknown): void;
  /** Publishes the start too, without arguments, if the call never got that far. */
  end(outcome: ToolOutcome): void;
}

/** @param index How many calls the run made before this one. */
export function trackCall(
  run: EventSource,
  { id, name, parentId }: Pick<ToolCall, 'id' | 'name'> & { readonly parentId?: string },
  index: number,
): CallTracker {
  const about = {
    toolCallId: id,
    toolName: name,
    index,
    ...(parentId !== undefined && { parentToolCallId: parentId }),
  };
  const startedAt = Date.now();
  let hasStarted = false;
  let hasEnded = false;

  function start(args?: unknown): void {
    if (hasStarted) return;
    hasStarted = true;
    emit(run, 'agentfootprint.stream.tool_start', args === undefined ? about : { ...about, args });
  }

  return {
    start,
    end({ text, error }) {
      start();
      if (hasEnded) return;
      hasEnded = true;
      const durationMs = Date.now() - startedAt;
      const ending = { ...about, result: text, ...(error && { error }), durationMs };
      emit(run, 'agentfootprint.stream.tool_end', ending);
    },
  };
}
