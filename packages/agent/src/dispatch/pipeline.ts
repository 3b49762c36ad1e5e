import { errorText } from '../content/result-text.js';
import { emit } from '../events.js';
import { enforceCeiling } from './steps/ceiling.js';
import { execute } from './steps/execute.js';
import { acquireNeeds } from './steps/needs.js';
import { reviewCall, reviewResult } from './steps/review.js';
import { truncate } from './steps/truncate.js';
import { findTool, validateArguments } from './steps/validate.js';
import { resolveWants } from './steps/wants.js';
import { writeResult } from './steps/write.js';
import { isBuiltIn } from './types.js';
import type { ActiveCall, DispatchRun, Draft, Setup, ToolCall, ToolOutcome } from './types.js';

/** Takes one call through the eight steps. It rejects only if the run is aborted. */
export async function dispatch(
  setup: Setup,
  { id, name, args }: ToolCall,
  run: DispatchRun,
): Promise<ToolOutcome> {
  const call: ActiveCall = { id, name, run, setup, args: {}, wanted: new Map(), minted: [] };
  const startedAt = Date.now();
  const about = { toolCallId: id, toolName: name };
  emit(run, 'agentfootprint.stream.tool_start', { ...about, args });

  const draft = await produce(call, args).catch((thrown: unknown): Draft => ({
    result: errorText(thrown),
    error: true,
  }));
  run.signal.throwIfAborted();
  const written = await writeResult(call, await reviewResult(call, draft));
  const text = truncate(written, setup.maxToolResultChars).toWellFormed();

  const status = written.error && { error: written.error };
  emit(run, 'agentfootprint.stream.tool_end', {
    ...about,
    result: text,
    ...status,
    durationMs: Date.now() - startedAt,
  });
  return { text, ...status };
}

/** Steps 1 to 5. Each refuses by throwing what the model should read. */
async function produce(call: ActiveCall, given: unknown): Promise<Draft> {
  const tool = findTool(call);
  call.args = await validateArguments(call, tool, given);
  await reviewCall(call);
  if (isBuiltIn(tool)) return { result: await tool.perform(call.args, call) };

  const args = await resolveWants(call, tool);
  const credential = await acquireNeeds(call, tool);
  const result = await execute(call, tool, args, credential);
  enforceCeiling(tool, result);
  return { result };
}
