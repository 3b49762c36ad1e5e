import { bindArtifacts } from '@af/artifacts-core';
import { emit } from '../events.js';
import { shorten } from '../content/cut.js';
import type { ArtifactEventFact, ArtifactOrigin, ArtifactStore, ToolArtifacts } from '@af/artifacts-core';
import type { ActiveCall, DispatchRun } from './types.js';

const MAX_ORIGIN_ID_CHARS = 128;

/** Publishes what a binding reports as one of the run's events. */
export function publishFact(run: DispatchRun, { type, ...payload }: ArtifactEventFact, tool?: string): void {
  const named = type === 'minted' && tool !== undefined ? { ...payload, tool } : payload;
  emit(run, `agentfootprint.artifacts.${type}`, named);
}

/** For what the agent stores itself, outside any call. */
export function bindToRun(store: ArtifactStore, run: DispatchRun): ToolArtifacts {
  return bindArtifacts(store, run.scope, {
    origin: { runId: run.runId },
    onEvent: (fact) => publishFact(run, fact),
  });
}

/** A model may make an id of any length, and the ticket has a limit. */
export function originOf({ id, run }: ActiveCall): ArtifactOrigin {
  return { runId: run.runId, toolCallId: shorten(id, MAX_ORIGIN_ID_CHARS) };
}
