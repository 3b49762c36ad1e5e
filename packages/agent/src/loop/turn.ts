import { errorText } from '../content/result-text.js';
import { emit, notify, type AgentEvent } from '../events.js';
import { orAbort } from './abort.js';
import { userMessage, type RunInput } from './input.js';
import { converse, type Blueprint, type Progress } from './loop.js';
import { scopeOf, type RunOptions } from './options.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { Presentation } from '../built-ins/present.js';
import type { DispatchRun } from '../dispatch/types.js';
import type { LLMMessage, Usage } from './provider.js';

/** The whole outcome of a run. It holds tickets, never payloads. */
export interface Turn {
  readonly output: string;
  readonly runId: string;
  readonly scope: ArtifactScope;
  readonly messages: readonly LLMMessage[];
  readonly presented: readonly Presentation[];
  readonly usage: Usage;
}

export async function takeTurn(
  blueprint: Blueprint,
  input: RunInput,
  options: RunOptions,
  publish: (event: AgentEvent) => void,
): Promise<Turn> {
  const runId = `run_${crypto.randomUUID()}`;
  const progress: Progress = { messages: [], presented: [], usage: { inputTokens: 0, outputTokens: 0 } };
  const run: DispatchRun = {
    runId,
    scope: scopeOf(options, runId),
    signal: options.signal ?? new AbortController().signal,
    onEvent(event) {
      if (event.type === 'agentfootprint.artifacts.presented') progress.presented.push(event.payload);
      publish(event);
      if (options.onEvent) notify(options.onEvent, event);
    },
  };

  emit(run, 'agentfootprint.run.start', { model: blueprint.model });
  try {
    progress.messages.push(await userMessage(input, blueprint.artifacts, run));
    const output = await orAbort(converse(blueprint, progress, run), run.signal);
    emit(run, 'agentfootprint.run.end', { output, usage: progress.usage });
    return { output, runId, scope: run.scope, ...progress };
  } catch (error) {
    emit(run, 'agentfootprint.run.end', { error: errorText(error), usage: progress.usage });
    throw error;
  }
}
