import type { ArtifactMeta, ArtifactRefusal, ArtifactResolution, SweptArtifact } from '@af/artifacts-core';
import type { PauseData } from '../vocabulary/asks.js';
import type { StopReason, Usage } from '../vocabulary/model.js';
import type { Presentation } from '../vocabulary/presentation.js';

interface ToolCallFacts {
  readonly toolCallId: string;
  readonly toolName: string;
  /** Counts the run's calls from 0. It pairs a start with its end, which a model's ids may not. */
  readonly index: number;
  /** Present on a call that a script made: the `toolCallId` of the script's own call. */
  readonly parentToolCallId?: string;
}

/** Every event's type and payload. The artifact events hold metadata only. */
export interface AgentEventMap {
  /** `tool` is absent for what the agent stores itself, such as an attachment. */
  'agentfootprint.artifacts.minted': ArtifactMeta & { readonly tool?: string };
  'agentfootprint.artifacts.resolved': ArtifactResolution;
  'agentfootprint.artifacts.expired': SweptArtifact;
  'agentfootprint.artifacts.refused': ArtifactRefusal;
  'agentfootprint.artifacts.presented': Presentation;
  'agentfootprint.stream.token': { readonly text: string };
  /** Has no `args` if they were invalid, or if middleware replaced or denied them. */
  'agentfootprint.stream.tool_start': ToolCallFacts & { readonly args?: unknown };
  'agentfootprint.stream.tool_end': ToolCallFacts & {
    /** Exactly what the model reads. */
    readonly result: string;
    readonly error?: true;
    readonly durationMs: number;
  };
  /** Has the user's `message`, or the id of the paused run that it `resumes`. */
  'agentfootprint.run.start': {
    readonly model: string;
    readonly message?: string;
    readonly resumes?: string;
  };
  /** Comes in place of `end`. */
  'agentfootprint.run.pause': PauseData & { readonly usage: Usage };
  /** Has `error` in place of `output` if the run threw. */
  'agentfootprint.run.end': {
    readonly output?: string;
    readonly stopReason?: StopReason;
    readonly error?: string;
    readonly usage: Usage;
  };
}

export type AgentEventType = keyof AgentEventMap;

/** One event's type, a family such as `agentfootprint.artifacts.*`, or `*`. */
export type AgentEventPattern =
  AgentEventType | `agentfootprint.${'artifacts' | 'stream' | 'run'}.*` | 'agentfootprint.*' | '*';

type Matching<Pattern> = Pattern extends `${infer Prefix}*`
  ? Extract<AgentEventType, `${Prefix}${string}`>
  : Extract<AgentEventType, Pattern>;

export type AgentEvent<Pattern extends AgentEventPattern = '*'> = {
  [Type in Matching<Pattern>]: {
    readonly type: Type;
    readonly payload: AgentEventMap[Type];
    readonly meta: { readonly runId: string; readonly time: number };
  };
}[Matching<Pattern>];

/** A listener that throws or rejects never breaks a run. */
export type AgentEventListener<Pattern extends AgentEventPattern = '*'> = (
  event: AgentEvent<Pattern>,
) => unknown;

export function matches(pattern: AgentEventPattern, type: AgentEventType): boolean {
  return pattern.endsWith('*') ? type.startsWith(pattern.slice(0, -1)) : pattern === type;
}

/** Calls the listener now, and ignores whatever it throws or rejects with. */
export function notify(listener: AgentEventListener, event: AgentEvent): void {
  new Promise((resolve) => resolve(listener(event))).catch(() => {});
}

/** The run that an event belongs to, and who hears it. */
export interface EventSource {
  readonly runId: string;
  readonly onEvent?: AgentEventListener;
}

export function newRunId(): string {
  return `run_${crypto.randomUUID()}`;
}

export function emit<Type extends AgentEventType>(
  run: EventSource,
  type: Type,
  payload: AgentEventMap[Type],
): void {
  if (run.onEvent)
    notify(run.onEvent, { type, payload, meta: { runId: run.runId, time: Date.now() } } as AgentEvent);
}
