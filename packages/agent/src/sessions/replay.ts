/** Turns a session's log into the state of each of its turns. */
import { openCheckpoint } from '../turns/checkpoint.js';
import { closeStep, newProgress, type Progress } from '../turns/progress.js';
import { withScriptCalls, type ScriptCallNote } from './script-calls.js';
import type { ArtifactRef } from '@af/artifacts-core';
import type { LLMMessage, StopReason, ToolOutcome } from '../vocabulary/model.js';
import type { CallState, EarlierTurn, Entry, SessionLog } from './entries.js';

export interface ReplayedTurn {
  /** Its `history` is empty: `historyOf` works that out. */
  readonly progress: Progress;
  /** How many entries made its history. */
  readonly after: number;
  /** The turn that it retries, which is no part of its history. */
  readonly replaces?: string;
  /** Only a pause of version 1 has its history with it. */
  readonly history?: readonly LLMMessage[];
  /** What it waits for, or last waited for. `position` is that of the entry. */
  pause?: {
    readonly runId: string;
    readonly sessionId?: string;
    readonly position: number;
    isPassedOver?: true;
  };
  halted?: 'failed' | 'stopped';
  stopReason?: StopReason;
  recordingRef?: ArtifactRef;
  /** A retry has taken it up. */
  isReplaced?: true;
  /** By the index of each script that has no outcome yet: the last note on each of its calls. */
  scriptCalls?: Map<number, Map<string, ScriptCallNote>>;
  /** The position of its last entry. */
  lastSaved?: number;
  /** Version 1 saved a turn only once it had ended, and did not say how. */
  readonly hasEnded?: true;
}

export interface Replayed {
  readonly turns: readonly ReplayedTurn[];
  /** Each pause's run → the run that answered it, or `undefined` while none has. */
  readonly answers: ReadonlyMap<string, string | undefined>;
}

export function replay({ earlier, entries }: SessionLog): Replayed {
  const turns = new Map(earlier.map((turn) => [turn.id, fromVersion1(turn)]));
  const waiting = new Set([...turns.values()].filter(({ pause }) => pause));
  const answers = new Map<string, string | undefined>();

  function begin({
    turn: id,
    after,
    replaces,
    messages,
    step,
    presented,
    usage,
  }: Entry & { type: 'turn' }): void {
    const replaced = replaces === undefined ? undefined : turns.get(replaces);
    // Of two runs that raced to begin the same turn, the first has it.
    if (turns.has(id) || replaced?.isReplaced) return;
    // A turn that saved more while its retry began is still running.
    if ((replaced?.lastSaved ?? -1) >= after) return;
    if (replaced) replaced.isReplaced = true;
    for (const turn of waiting) {
      if (turn.pause!.position >= after) continue;
      turn.pause!.isPassedOver = true;
      waiting.delete(turn);
    }
    const progress = {
      ...newProgress(id, []),
      messages: [...messages],
      step: step && [...step],
      presented: [...presented],
      usage,
    };
    turns.set(id, { progress, after, replaces });
  }

  function advance(turn: ReplayedTurn, entry: Exclude<Entry, { type: 'turn' }>, position: number): void {
    const { progress } = turn;
    turn.lastSaved = position;
    switch (entry.type) {
      case 'reply':
        closeStep(progress);
        delete turn.scriptCalls;
        progress.messages.push(entry.message);
        progress.step = entry.message.toolCalls?.map(() => null);
        progress.usage = entry.usage;
        turn.stopReason = entry.stopReason;
        return;
      case 'call':
        if (progress.step) progress.step[entry.index] = entry.state;
        progress.presented.push(...(entry.presented ?? []));
        noteScriptCall(turn, entry);
        return;
      case 'pause':
        if (answers.has(entry.runId)) return;
        answers.set(entry.runId, undefined);
        turn.pause = { runId: entry.runId, sessionId: entry.sessionId, position };
        waiting.add(turn);
        return;
      case 'answer':
        if (turn.pause?.runId !== entry.pause || !waiting.delete(turn)) return;
        answers.set(entry.pause, entry.runId);
        turn.pause = undefined;
        if (progress.step) progress.step[entry.index] = entry.state;
        return;
      case 'halt':
        turn.halted = entry.status;
        return;
      case 'recording':
        turn.recordingRef = entry.ref;
    }
  }

  for (const [position, entry] of entries.entries()) {
    const turn = turns.get(entry.turn);
    if (entry.type === 'turn') begin(entry);
    // An entry has no turn if the session was deleted while that turn ran.
    else if (turn && !turn.isReplaced) advance(turn, entry, position);
  }
  for (const turn of turns.values()) tellScriptCalls(turn);
  return { turns: [...turns.values()].filter(({ isReplaced }) => !isReplaced), answers };
}

function noteScriptCall(turn: ReplayedTurn, { index, scriptCall }: CallState): void {
  if (!scriptCall) return void turn.scriptCalls?.delete(index);
  turn.scriptCalls ??= new Map();
  turn.scriptCalls.set(
    index,
    (turn.scriptCalls.get(index) ?? new Map<string, ScriptCallNote>()).set(scriptCall.id, scriptCall),
  );
}

function tellScriptCalls({ progress: { step }, scriptCalls }: ReplayedTurn): void {
  for (const [index, notes] of scriptCalls ?? [])
    if (step) step[index] = withScriptCalls(step[index] as ToolOutcome, [...notes.values()]);
}

function fromVersion1({ id, messages, presented, recordingRef, checkpoint }: EarlierTurn): ReplayedTurn {
  if (!checkpoint)
    return {
      progress: { ...newProgress(id, []), messages: [...messages], presented: [...presented] },
      after: 0,
      recordingRef,
      hasEnded: true,
    };
  const { runId, sessionId, progress } = openCheckpoint(checkpoint).checkpoint;
  return {
    progress: { ...progress, history: [] },
    after: 0,
    history: progress.history,
    pause: { runId, sessionId, position: -1 },
  };
}
