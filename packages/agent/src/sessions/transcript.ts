/** A session as a host sees it. */
import { copyJson } from '../base/copy-json.js';
import { pauseAt, writeCheckpoint, type Pause } from '../turns/checkpoint.js';
import { stepMessages } from '../turns/progress.js';
import { historyOf } from './history.js';
import { Replay, type ReplayedTurn } from './replay.js';
import type { ArtifactRef, ArtifactScope } from '@af/artifacts-core';
import type { LLMMessage, StopReason } from '../vocabulary/model.js';
import type { Presentation } from '../vocabulary/presentation.js';
import type { SessionLog } from './entries.js';

export interface SessionTurn {
  readonly messages: readonly LLMMessage[];
  readonly presented: readonly Presentation[];
  readonly recordingRef?: ArtifactRef;
  /** Present if its answer is incomplete. */
  readonly stopReason?: StopReason;
  /**
   * Present if it has neither an answer nor a pause: it `failed`, it was `stopped` by its signal, or it is `open`, which
   * means that it is still running or its process died.
   */
  readonly unfinished?: 'failed' | 'stopped' | 'open';
}

export interface Session {
  /** Those of every turn, in order. */
  readonly messages: readonly LLMMessage[];
  readonly turns: readonly SessionTurn[];
  /** The newest of `pauses`. */
  readonly pause?: Pause;
  /** More than one waits only if turns overlapped. */
  readonly pauses: readonly Pause[];
}

export function transcriptOf(log: Replay, scope: ArtifactScope): Session | null {
  const replayed = log.turns();
  if (replayed.length === 0) return null;
  const turns = replayed.map(sessionTurnOf);
  const pauses = replayed.filter(isPausedTurn).map((turn) => pauseOf(turn, log, scope));
  return copyJson({
    messages: turns.flatMap(({ messages }) => messages),
    turns,
    pauses,
    ...(pauses.length > 0 && { pause: pauses.at(-1) }),
  });
}

export function isPausedTurn({ pause }: ReplayedTurn): boolean {
  return pause !== undefined && !pause.isPassedOver;
}

export function isUnfinished({ progress, pause, hasEnded }: ReplayedTurn): boolean {
  const last = progress.messages.at(-1);
  return !hasEnded && !pause && (last?.role !== 'assistant' || last.toolCalls !== undefined);
}

function sessionTurnOf(turn: ReplayedTurn): SessionTurn {
  const { progress, recordingRef, stopReason, halted } = turn;
  return {
    messages: isPausedTurn(turn) ? progress.messages : [...progress.messages, ...stepMessages(progress)],
    presented: progress.presented,
    ...(recordingRef && { recordingRef }),
    ...(stopReason && { stopReason }),
    ...(isUnfinished(turn) && { unfinished: halted ?? 'open' }),
  };
}

/** A checkpoint has the history with it, and a session keeps that only once. So the checkpoint is made again. */
function pauseOf(turn: ReplayedTurn, log: SessionLog, scope: ArtifactScope): Pause {
  const { runId, sessionId } = turn.pause!;
  const before = (): ReplayedTurn[] =>
    new Replay({ earlier: log.earlier, entries: log.entries.slice(0, turn.after) })
      .turns()
      .filter(({ progress }) => progress.turnId !== turn.replaces);
  const progress = { ...turn.progress, history: turn.history ?? historyOf(before()) };
  return pauseAt(writeCheckpoint({ runId, scope, sessionId, progress }));
}
