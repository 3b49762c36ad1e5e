/** What a run adds to its session's log, as it happens. */
import { isRecord } from '../base/checks.js';
import { jsonSchemaCheck, type JsonSchema } from '../base/json-schema.js';
import { COUNT, formatReader, listOf, shape, STRING } from '../base/stored-format.js';
import { MESSAGE, MESSAGES, PRESENTED, type OpenCheckpoint } from '../turns/checkpoint.js';
import { parseSession } from './text.js';
import type { ScriptCallNote } from './script-calls.js';
import type { ArtifactRef } from '@af/artifacts-core';
import type { WaitingCall } from '../dispatch/types.js';
import type { Progress } from '../turns/progress.js';
import type { LLMMessage, StopReason, ToolOutcome, Usage } from '../vocabulary/model.js';
import type { Presentation } from '../vocabulary/presentation.js';

/** Each belongs to the turn that `turn` names. */
export type Entry = { readonly turn: string } & (
  | ({
      /** Begins a turn: with the user's message, or with all that a checkpoint or an unfinished turn had done. */
      readonly type: 'turn';
      /** Its history is what this many entries had made. It passes over the pauses among them. */
      readonly after: number;
      /** The unfinished turn that it retries. */
      readonly replaces?: string;
    } & Pick<Progress, 'messages' | 'step' | 'presented' | 'usage'>)
  | {
      readonly type: 'reply';
      readonly message: LLMMessage;
      readonly usage: Usage;
      readonly stopReason?: StopReason;
    }
  | ({ readonly type: 'call'; readonly presented?: readonly Presentation[] } & CallState)
  | { readonly type: 'pause'; readonly runId: string; readonly sessionId?: string }
  /** Of several answers to one pause, the first in the log counts. */
  | ({ readonly type: 'answer'; readonly pause: string; readonly runId: string } & CallState)
  /** `isRetryable` is the error's: the same request may succeed later. */
  | { readonly type: 'halt'; readonly status: 'failed' | 'stopped'; readonly isRetryable?: true }
  | { readonly type: 'recording'; readonly ref: ArtifactRef }
);

/** What the model would read of one of the last reply's calls if nothing more were saved, or what that call waits for. */
export interface CallState {
  readonly index: number;
  readonly state: ToolOutcome | WaitingCall;
  /** The call is a running script, and one of its own calls has started or ended. */
  readonly scriptCall?: ScriptCallNote;
}

/** A turn of version 1. Its messages are complete, also where it has a checkpoint. */
export interface EarlierTurn {
  readonly id: string;
  readonly messages: LLMMessage[];
  readonly presented: Presentation[];
  readonly recordingRef?: ArtifactRef;
  readonly checkpoint?: OpenCheckpoint;
}

export interface SessionLog {
  readonly earlier: readonly EarlierTurn[];
  readonly entries: readonly Entry[];
}

const CALL_STATE = { index: COUNT, state: shape({}) };
const FIELDS: Record<Entry['type'], Record<string, JsonSchema>> = {
  turn: { after: COUNT, messages: MESSAGES, presented: PRESENTED, usage: shape({}) },
  reply: { message: MESSAGE, usage: shape({}) },
  call: CALL_STATE,
  pause: { runId: STRING },
  answer: { pause: STRING, runId: STRING, ...CALL_STATE },
  halt: { status: STRING },
  recording: { ref: STRING },
};

const SESSION = { noun: 'session', code: 'ERR_UNREADABLE_SESSION' } as const;

const earlierFormat = formatReader<{ turns: EarlierTurn[] }>({
  ...SESSION,
  version: 1,
  versionOf: ({ version }) => version,
  schema: shape({ turns: listOf(shape({ id: STRING, messages: MESSAGES, presented: PRESENTED })) }),
});

const checks = new Map(
  Object.entries(FIELDS).map(([type, fields]) => [type, jsonSchemaCheck(shape({ turn: STRING, ...fields }))]),
);

/**
 * What is damaged or newer is refused by name.
 *
 * @param firstPosition Where the text's first entry stands in its session.
 */
export function readLog(text: string | null, firstPosition = 0): SessionLog {
  const { earlier, entries } = parseSession(text);
  const damaged = entries.findIndex((entry) => !isEntry(entry));
  if (damaged !== -1) earlierFormat.damaged(`at /entries/${firstPosition + damaged}`);
  return {
    earlier: earlier === undefined ? [] : earlierFormat.read(earlier).turns,
    entries: entries as Entry[],
  };
}

function isEntry(entry: unknown): boolean {
  return isRecord(entry) && checks.get(entry.type as string)?.(entry).length === 0;
}
