import { emit } from '../events.js';
import type { ActiveCall, DispatchRun, ToolOutcome } from './types.js';

const callsByRun = new WeakMap<DispatchRun, number>();

/** Publishes a call's `tool_start` and `tool_end`. */
export interface Reporter {
  /** Once step 1 has passed: arguments that middleware replaced or denied may hold what it was there to remove. */
  start(args: unknown): void;
  end(outcome: ToolOutcome): void;
}

export function reporterFor(call: ActiveCall): Reporter {
  const { run } = call;
  const about = { toolCallId: call.id, toolName: call.name, index: callsByRun.get(run) ?? 0 };
  callsByRun.set(run, about.index + 1);
  const startedAt = Date.now();
  let hasStarted = false;
  return {
    start(args) {
      hasStarted = true;
      emit(run, 'agentfootprint.stream.tool_start', call.hasReplacedArgs ? about : { ...about, args });
    },
    end({ text, ...status }) {
      if (!hasStarted) emit(run, 'agentfootprint.stream.tool_start', about);
      const durationMs = Date.now() - startedAt;
      emit(run, 'agentfootprint.stream.tool_end', { ...about, result: text, ...status, durationMs });
    },
  };
}
