import { isRecord } from '../base/checks.js';
import { copyJson } from '../base/copy-json.js';
import { COUNT, formatReader, listOf, shape, STRING } from '../base/stored-format.js';
import { waitingCallsOf } from '../dispatch/script-pause.js';
import { nextWaiting, openCalls, type Progress } from './progress.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { PauseData } from '../vocabulary/asks.js';

const VERSION = 1;

/** A paused turn, as plain JSON. Whoever can change it can change what the run does next, so keep it on the server. */
export interface Checkpoint {
  readonly version: number;
  /** The run that paused. */
  readonly runId: string;
  readonly scope: ArtifactScope;
  readonly sessionId?: string;
  /** Private to `resume`. */
  readonly progress: unknown;
}

export interface OpenCheckpoint extends Checkpoint {
  readonly progress: Progress;
}

export interface Pause {
  readonly paused: true;
  readonly checkpoint: Checkpoint;
  readonly pauseData: PauseData;
}

/** Takes what `run`, `turn`, `resume` or `resumeTurn` resolved to. */
export function isPaused<Outcome>(outcome: Outcome): outcome is Outcome & Pause {
  return isRecord(outcome) && outcome.paused === true;
}

export const MESSAGE = shape(
  { role: { enum: ['user', 'assistant', 'tool'] }, content: STRING },
  { toolCalls: listOf(shape({ id: STRING, name: STRING })) },
);
export const MESSAGES = listOf(MESSAGE);
export const PRESENTED = listOf(shape({ ref: STRING, as: STRING, snapshot: shape({}) }));

const ASKS = listOf(shape({ question: STRING }), 1);
const WAITING = shape(
  { kind: { enum: ['question', 'approval'] }, asks: ASKS },
  {
    args: shape({}),
    script: shape({
      journal: STRING,
      report: STRING,
      calls: listOf(shape({ id: STRING, tool: STRING, state: shape({ asks: ASKS }) }), 1),
    }),
  },
);

const format = formatReader<OpenCheckpoint>({
  noun: 'checkpoint',
  code: 'ERR_UNREADABLE_CHECKPOINT',
  version: VERSION,
  versionOf: ({ version }) => version,
  schema: shape(
    {
      runId: STRING,
      scope: shape({ conversationId: STRING }, { tenant: STRING, principal: STRING }),
      progress: shape({
        turnId: STRING,
        history: MESSAGES,
        messages: MESSAGES,
        step: listOf({ anyOf: [WAITING, shape({ text: STRING })] }),
        presented: PRESENTED,
        usage: shape({ inputTokens: COUNT, outputTokens: COUNT }),
      }),
    },
    { sessionId: STRING },
  ),
});

export function writeCheckpoint(state: Omit<OpenCheckpoint, 'version'>): Checkpoint {
  return copyJson({ version: VERSION, ...state });
}

/** A private copy of the checkpoint, and what it waits for. */
export function openCheckpoint(stored: unknown): { checkpoint: OpenCheckpoint; pauseData: PauseData } {
  const checkpoint = format.read(stored);
  const { progress } = checkpoint;
  const next = openCalls(progress).length === progress.step?.length ? nextWaiting(progress) : undefined;
  const ask = next?.waiting.asks[0];
  if (!ask) return format.damaged('it has no call that waits');
  const { kind, script } = next.waiting;
  const calls = script && { calls: waitingCallsOf(script) };
  return {
    checkpoint,
    pauseData: { kind, ...ask, toolName: next.call.name, toolCallId: next.call.id, ...calls },
  };
}

export function pauseAt(checkpoint: Checkpoint): Pause {
  return { paused: true, checkpoint, pauseData: openCheckpoint(checkpoint).pauseData };
}
