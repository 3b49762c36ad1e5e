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
  /** The position of the entry that began it, or -1 for a turn of version 1. */
  readonly position: number;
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
  /** It failed for a cause other than its message, such as a rate limit. */
  isRetryable?: true;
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

/** It can go on with later entries. What it gives out is its own, and changes with them: copy what must last. */
export class Replay implements SessionLog {
  readonly earlier: readonly EarlierTurn[];
  readonly #entries: Entry[] = [];
  readonly #turns: Map<string, ReplayedTurn>;
  readonly #waiting: Set<ReplayedTurn>;
  /** Each pause's run → the run that answered it, or `undefined` while none has. */
  readonly #answers = new Map<string, string | undefined>();
  /** The turns that some run has tried to retry. */
  readonly #retried = new Set<string>();

  constructor({ earlier, entries }: SessionLog) {
    this.earlier = earlier;
    this.#turns = new Map(earlier.map((turn) => [turn.id, fromVersion1(turn)]));
    this.#waiting = new Set([...this.#turns.values()].filter(({ pause }) => pause));
    this.add(entries);
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** The turns whose pause can still be answered. */
  get waiting(): readonly ReplayedTurn[] {
    return [...this.#waiting];
  }

  add(entries: readonly Entry[]): void {
    for (const entry of entries) {
      const position = this.#entries.push(entry) - 1;
      const turn = this.#turns.get(entry.turn);
      if (entry.type === 'turn') this.#begin(entry, position);
      // An entry has no turn if the session was deleted while that turn ran.
      else if (turn && !turn.isReplaced) this.#advance(turn, entry, position);
    }
  }

  /** Without those that a retry has taken up. */
  turns(): ReplayedTurn[] {
    return [...this.#turns.values()].filter(({ isReplaced }) => !isReplaced).map(withScriptCallsTold);
  }

  /** The turns that began after so many entries, or `undefined` if the later entries may have changed an earlier turn. */
  turnsAddedAfter(count: number): ReplayedTurn[] | undefined {
    const added: ReplayedTurn[] = [];
    for (let position = count; position < this.#entries.length; position++) {
      const turn = this.#turns.get(this.#entries[position]!.turn);
      if (!turn || turn.position < count || turn.replaces !== undefined) return undefined;
      if (turn.position === position) added.push(withScriptCallsTold(turn));
    }
    return added;
  }

  /** The turn has begun, and no retry has taken it up. */
  has(turnId: string): boolean {
    const turn = this.#turns.get(turnId);
    return turn !== undefined && !turn.isReplaced;
  }

  wasRetried(turnId: string): boolean {
    return this.#retried.has(turnId) && !this.has(turnId);
  }

  /** The run that answered the pause of this run, if one has. */
  answerTo(pausedRunId: string): string | undefined {
    return this.#answers.get(pausedRunId);
  }

  #begin(
    { turn: id, after, replaces, messages, step, presented, usage }: Entry & { type: 'turn' },
    position: number,
  ): void {
    if (replaces !== undefined) this.#retried.add(replaces);
    const replaced = replaces === undefined ? undefined : this.#turns.get(replaces);
    // Of two runs that raced to begin the same turn, the first has it.
    if (this.#turns.has(id) || replaced?.isReplaced) return;
    // A turn that saved more while its retry began is still running.
    if ((replaced?.lastSaved ?? -1) >= after) return;
    if (replaced) replaced.isReplaced = true;
    for (const turn of this.#waiting) {
      if (turn.pause!.position >= after) continue;
      turn.pause!.isPassedOver = true;
      this.#waiting.delete(turn);
    }
    const progress = {
      ...newProgress(id, []),
      messages: [...messages],
      step: step && [...step],
      presented: [...presented],
      usage,
    };
    this.#turns.set(id, { progress, position, after, replaces });
  }

  #advance(turn: ReplayedTurn, entry: Exclude<Entry, { type: 'turn' }>, position: number): void {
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
        if (this.#answers.has(entry.runId)) return;
        this.#answers.set(entry.runId, undefined);
        turn.pause = { runId: entry.runId, sessionId: entry.sessionId, position };
        this.#waiting.add(turn);
        return;
      case 'answer':
        if (turn.pause?.runId !== entry.pause || !this.#waiting.delete(turn)) return;
        this.#answers.set(entry.pause, entry.runId);
        turn.pause = undefined;
        if (progress.step) progress.step[entry.index] = entry.state;
        return;
      case 'halt':
        turn.halted = entry.status;
        turn.isRetryable = entry.isRetryable;
        return;
      case 'recording':
        turn.recordingRef = entry.ref;
    }
  }
}

function noteScriptCall(turn: ReplayedTurn, { index, scriptCall }: CallState): void {
  if (!scriptCall) return void turn.scriptCalls?.delete(index);
  turn.scriptCalls ??= new Map();
  turn.scriptCalls.set(
    index,
    (turn.scriptCalls.get(index) ?? new Map<string, ScriptCallNote>()).set(scriptCall.id, scriptCall),
  );
}

function withScriptCallsTold(turn: ReplayedTurn): ReplayedTurn {
  const { progress, scriptCalls } = turn;
  if (!scriptCalls) return turn;
  const step = progress.step?.map((state, index) => {
    const notes = scriptCalls.get(index);
    return notes ? withScriptCalls(state as ToolOutcome, [...notes.values()]) : state;
  });
  return { ...turn, progress: { ...progress, step } };
}

function fromVersion1({ id, messages, presented, recordingRef, checkpoint }: EarlierTurn): ReplayedTurn {
  if (!checkpoint)
    return {
      progress: { ...newProgress(id, []), messages: [...messages], presented: [...presented] },
      position: -1,
      after: 0,
      recordingRef,
      hasEnded: true,
    };
  const { runId, sessionId, progress } = openCheckpoint(checkpoint).checkpoint;
  return {
    progress: { ...progress, history: [] },
    position: -1,
    after: 0,
    history: progress.history,
    pause: { runId, sessionId, position: -1 },
  };
}
