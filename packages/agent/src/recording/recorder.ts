import { refuse } from '../base/checks.js';
import { clipForRecord } from '../text/clip-for-record.js';
import { RECORDING_VERSION, type Recording, type RecordingSnapshot } from './recording.js';
import type { AgentEvent } from '../events/events.js';
import type { AgentStructure } from '../vocabulary/structure.js';

/** Follows the first run that it hears start, to its end or pause. */
export class Recorder {
  readonly #events: AgentEvent[] = [];
  #snapshot?: RecordingSnapshot;

  constructor(private readonly structure: AgentStructure) {}

  get isDone(): boolean {
    return this.#snapshot !== undefined && this.#snapshot.status !== 'running';
  }

  hear(heard: AgentEvent): void {
    const { runId } = heard.meta;
    if (heard.type === 'agentfootprint.run.start')
      this.#snapshot ??= { runId, status: 'running', presented: [] };
    if (this.#snapshot?.runId !== runId || this.isDone) return;

    const last = this.#events.at(-1);
    if (heard.type === 'agentfootprint.stream.token' && last?.type === heard.type) {
      this.#events[this.#events.length - 1] = {
        ...last,
        payload: { text: last.payload.text + heard.payload.text },
      };
      return;
    }
    const event = bounded(heard);
    this.#events.push(event);
    this.#snapshot = advance(this.#snapshot, event);
  }

  toRecording(): Recording {
    if (!this.#snapshot) refuse('There is nothing to record yet. Run the agent after recordRun(agent).');
    const structure = { version: RECORDING_VERSION, ...this.structure };
    return structuredClone({ snapshot: this.#snapshot, events: this.#events.map(bounded), structure });
  }
}

/** A copy, in which a value that is too long has become the start and end of its text. */
function bounded(event: AgentEvent): AgentEvent {
  const fields = Object.entries(event.payload).flatMap(([name, value]): [string, unknown][] =>
    value === undefined ? [] : [[name, clipForRecord(value)]],
  );
  return { ...event, payload: Object.fromEntries(fields) } as AgentEvent;
}

function advance(snapshot: RecordingSnapshot, { type, payload }: AgentEvent): RecordingSnapshot {
  switch (type) {
    case 'agentfootprint.run.start':
      return payload.message === undefined ? snapshot : { ...snapshot, message: payload.message };
    case 'agentfootprint.artifacts.presented':
      return { ...snapshot, presented: [...snapshot.presented, payload] };
    case 'agentfootprint.run.pause':
      return { ...snapshot, status: 'paused', usage: payload.usage };
    case 'agentfootprint.run.end':
      return { ...snapshot, status: payload.error === undefined ? 'completed' : 'failed', ...payload };
    default:
      return snapshot;
  }
}
