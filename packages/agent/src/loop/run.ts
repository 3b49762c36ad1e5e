import { isRecord } from '../base/checks.js';
import { orAbort } from '../base/abort.js';
import {
  emit,
  notify,
  type AgentEvent,
  type AgentEventListener,
  type AgentEventMap,
} from '../events/events.js';
import { trackCall, type CallTracker } from '../events/track.js';
import { Recorder } from '../recording/recorder.js';
import { storeRecording } from '../recording/store.js';
import { Ledger } from '../sessions/ledger.js';
import { skillProgress } from '../skills/progress.js';
import { errorText } from '../text/result-text.js';
import { pauseAt, writeCheckpoint } from '../turns/checkpoint.js';
import { converse, type Answer } from './loop.js';
import type { ArtifactRef, ArtifactScope } from '@af/artifacts-core';
import type { CallState } from '../sessions/entries.js';
import type { Progress } from '../turns/progress.js';
import type { LLMMessage, StopReason } from '../vocabulary/model.js';
import type { ToolCall } from '../vocabulary/tools.js';
import type { Blueprint } from './blueprint.js';
import type { RunOptions } from './options.js';
import type { CompletedTurn, PausedTurn, Turn } from './outcome.js';
import type { LoopRun } from './step.js';

/** What an agent gives each of its runs. */
export interface RunHost {
  readonly blueprint: Blueprint;
  readonly publish: AgentEventListener;
  /** The ids of the turns that the agent is running now. */
  readonly running: Set<string>;
}

export interface RunSettings extends Omit<RunOptions, 'identity'> {
  readonly runId: string;
  readonly scope: ArtifactScope;
  /** Present if the run has a session. */
  readonly ledger?: Ledger;
}

/** The settings of a run that may begin. */
export function settingsFor({ sessions }: Blueprint, settings: Omit<RunSettings, 'ledger'>): RunSettings {
  settings.signal?.throwIfAborted();
  return sessions && settings.sessionId !== undefined
    ? { ...settings, ledger: new Ledger(sessions, settings.scope) }
    : settings;
}

/** One stretch of a turn: from its start or an answer, to its end or a pause. */
export class Run implements LoopRun {
  readonly runId: string;
  readonly scope: ArtifactScope;
  readonly signal: AbortSignal;
  readonly evicted = new Set<ArtifactRef>();
  readonly records = { isFlushed: true };
  readonly #recorder?: Recorder;
  #trackedCalls = 0;
  /** How many of the turn's presentations the session has. */
  #savedPresentations: number;

  constructor(
    private readonly host: RunHost,
    private readonly settings: RunSettings,
    readonly progress: Progress,
    readonly earlierRequests = 0,
  ) {
    this.runId = settings.runId;
    this.scope = settings.scope;
    this.signal = settings.signal ?? new AbortController().signal;
    this.#savedPresentations = progress.presented.length;
    if (host.blueprint.recordings) this.#recorder = new Recorder(host.blueprint.structure);
  }

  readonly history = (): LLMMessage[] => [...this.progress.history, ...this.progress.messages];

  readonly onEvent = (event: AgentEvent): void => {
    if (event.type === 'agentfootprint.artifacts.presented') this.progress.presented.push(event.payload);
    if (event.type === 'agentfootprint.artifacts.expired') this.evicted.add(event.payload.ref);
    this.#recorder?.hear(event);
    this.host.publish(event);
    if (this.settings.onEvent) notify(this.settings.onEvent, event);
  };

  track(call: ToolCall): CallTracker {
    return trackCall(this, call, this.#trackedCalls++);
  }

  async saveReply(message: LLMMessage, stopReason?: StopReason): Promise<void> {
    const { turnId: turn, usage } = this.progress;
    await this.settings.ledger?.save({ type: 'reply', turn, message, usage, stopReason });
  }

  async saveCall(call: CallState): Promise<void> {
    const presented = this.progress.presented.slice(this.#savedPresentations);
    this.#savedPresentations += presented.length;
    const turn = this.progress.turnId;
    await this.settings.ledger?.save({
      type: 'call',
      turn,
      ...call,
      ...(presented.length > 0 && { presented }),
    });
  }

  async saveStart(call: CallState): Promise<void> {
    await this.saveCall(call);
    await this.settings.ledger?.confirm(this.progress.turnId);
  }

  /** `open` adds the user's message or the person's answer; the model takes it from there. */
  async drive(
    start: Omit<AgentEventMap['agentfootprint.run.start'], 'model'>,
    open?: () => Promise<unknown>,
  ): Promise<Turn> {
    const { blueprint, running } = this.host;
    const { turnId: turn } = this.progress;
    running.add(turn);
    emit(this, 'agentfootprint.run.start', { model: blueprint.model, ...start });
    try {
      const talk = async (): Promise<Answer | undefined> => {
        await open?.();
        return converse(blueprint, this);
      };
      const answer = await orAbort(talk(), this.signal);
      return await (answer ? this.#complete(answer) : this.#pause());
    } catch (error) {
      const status = this.signal.aborted ? 'stopped' : 'failed';
      const isRetryable = (isRecord(error) && error.isRetryable === true) || undefined;
      await this.settings.ledger?.save({ type: 'halt', turn, status, isRetryable }).catch(() => {});
      emit(this, 'agentfootprint.run.end', { error: errorText(error), usage: this.progress.usage });
      throw error;
    } finally {
      running.delete(turn);
      if (!this.signal.aborted) await blueprint.services.claimCheck?.flush(this.scope);
    }
  }

  async #pause(): Promise<PausedTurn> {
    const { progress } = this;
    const { runId, scope, sessionId, ledger } = this.settings;
    const pause = pauseAt(writeCheckpoint({ runId, scope, sessionId, progress }));
    await ledger?.save({ type: 'pause', turn: progress.turnId, runId, sessionId });
    emit(this, 'agentfootprint.run.pause', { ...pause.pauseData, usage: progress.usage });
    return { ...pause, ...this.#state() };
  }

  async #complete(answer: Answer): Promise<CompletedTurn> {
    const { turnId: turn, usage } = this.progress;
    emit(this, 'agentfootprint.run.end', { ...answer, usage });
    const ref = await this.#storeRecording();
    // Nothing about a recording may change the answer.
    if (ref) await this.settings.ledger?.save({ type: 'recording', turn, ref }).catch(() => {});
    return { ...answer, ...this.#state(), ...(ref && { recordingRef: ref }) };
  }

  async #storeRecording(): Promise<ArtifactRef | undefined> {
    const { recordings, services } = this.host.blueprint;
    if (!recordings || !this.#recorder || !services.claimCheck) return undefined;
    return storeRecording(this.#recorder.toRecording(), recordings, services.claimCheck.store, this);
  }

  #state(): Omit<CompletedTurn, 'output' | 'paused' | 'recordingRef' | 'stopReason'> {
    const { presented, usage } = this.progress;
    const messages = this.history();
    const skills = Array.from(skillProgress(this.host.blueprint.skills, messages), ([{ id }, stepsDone]) => ({
      id,
      stepsDone,
    }));
    return { runId: this.runId, scope: this.scope, messages, presented, usage, skills };
  }
}
