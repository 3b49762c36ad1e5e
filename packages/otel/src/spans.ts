import { context, SpanStatusCode, trace, type Context, type Span, type Tracer } from '@opentelemetry/api';
import { Waiting } from './waiting.js';
import type { AgentEvent } from '@af/agent';

/** A model can make up a tool's name and a call's id, at any length. */
const MAX_NAME_CHARS = 128;

type Outcome = 'completed' | 'failed' | 'paused' | 'unfinished';
type CallEvent = AgentEvent<'agentfootprint.stream.tool_start' | 'agentfootprint.stream.tool_end'>;

interface Names {
  readonly agentName?: string;
  readonly providerName?: string;
}

interface Call {
  readonly name: string;
  readonly id: string;
  readonly runId: string;
  readonly startTime: number;
  readonly parent: Context;
  /** A script's span is made early, since it is the parent of its calls' spans. */
  span?: Span;
}

interface Run {
  readonly span: Span;
  /** The parent of its calls. */
  readonly context: Context;
  readonly calls: Waiting<Call>;
}

/**
 * Turns events into spans by the GenAI conventions. A call that is paused may have no `tool_end`, and most
 * hosts have no `run.end` either. So a call's span is made only once it is over, and none is ever left open.
 */
export class Spans {
  readonly #tracer: Tracer;
  readonly #names: Names;
  readonly #runs = new Waiting<Run>((run) => this.#endRun(run, 'unfinished', Date.now()));
  readonly #callsWithoutRun = this.#newCalls();

  constructor(tracer: Tracer, names: Names) {
    this.#tracer = tracer;
    this.#names = names;
  }

  hear(event: AgentEvent): void {
    switch (event.type) {
      case 'agentfootprint.run.start':
        return this.#startRun(event);
      case 'agentfootprint.run.pause':
        return this.#hearRunEnd(event, 'paused');
      case 'agentfootprint.run.end':
        return this.#hearRunEnd(event, event.payload.error === undefined ? 'completed' : 'failed');
      case 'agentfootprint.stream.tool_start':
        return this.#startCall(event);
      case 'agentfootprint.stream.tool_end': {
        const call = this.#callsOf(event).take(keyOf(event));
        if (call) this.#recordCall(call, event.payload.error ? 'failed' : 'completed', event.meta.time);
      }
    }
  }

  #startRun({ payload, meta }: AgentEvent<'agentfootprint.run.start'>): void {
    const { agentName, providerName } = this.#names;
    const span = this.#tracer.startSpan(agentName ? `invoke_agent ${agentName}` : 'invoke_agent', {
      startTime: meta.time,
      attributes: {
        'gen_ai.operation.name': 'invoke_agent',
        'gen_ai.agent.name': agentName,
        'gen_ai.provider.name': providerName,
        'gen_ai.request.model': payload.model,
        'af.run.id': meta.runId,
        'af.run.resumes': payload.resumes,
      },
    });
    this.#runs.add(meta.runId, {
      span,
      context: trace.setSpan(context.active(), span),
      calls: this.#newCalls(),
    });
  }

  #hearRunEnd(
    { payload: { usage }, meta }: AgentEvent<'agentfootprint.run.pause' | 'agentfootprint.run.end'>,
    outcome: Outcome,
  ): void {
    const run = this.#runs.take(meta.runId);
    if (!run) return;
    // Usage counts the whole turn, so the run that goes on from a pause reports this run's too.
    if (outcome !== 'paused') {
      run.span.setAttribute('gen_ai.usage.input_tokens', usage.inputTokens);
      run.span.setAttribute('gen_ai.usage.output_tokens', usage.outputTokens);
    }
    this.#endRun(run, outcome, meta.time);
  }

  #endRun({ span, calls }: Run, outcome: Outcome, time: number): void {
    for (const call of calls.values())
      this.#recordCall(call, outcome === 'paused' ? 'paused' : 'unfinished', time);
    end(span, outcome, time);
  }

  #startCall(event: CallEvent): void {
    const { payload, meta } = event;
    this.#callsOf(event).add(keyOf(event), {
      name: payload.toolName.slice(0, MAX_NAME_CHARS),
      id: payload.toolCallId.slice(0, MAX_NAME_CHARS),
      runId: meta.runId,
      startTime: meta.time,
      parent: this.#scriptContext(event) ?? this.#runs.get(meta.runId)?.context ?? context.active(),
    });
  }

  #scriptContext(event: CallEvent): Context | undefined {
    const parentId = event.payload.parentToolCallId?.slice(0, MAX_NAME_CHARS);
    if (parentId === undefined) return undefined;
    const calls = [...this.#callsOf(event).values()];
    const script = calls.findLast(({ id, runId }) => id === parentId && runId === event.meta.runId);
    return script && trace.setSpan(script.parent, (script.span ??= this.#startSpan(script)));
  }

  #recordCall(call: Call, outcome: Outcome, time: number): void {
    end(call.span ?? this.#startSpan(call), outcome, time);
  }

  #startSpan({ name, id, runId, startTime, parent }: Call): Span {
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': name,
      'gen_ai.tool.call.id': id,
      'af.run.id': runId,
    };
    return this.#tracer.startSpan(`execute_tool ${name}`, { startTime, attributes }, parent);
  }

  #callsOf({ meta }: CallEvent): Waiting<Call> {
    return this.#runs.get(meta.runId)?.calls ?? this.#callsWithoutRun;
  }

  /** Nothing tells how long a call that is given up ran, so its span has no length. */
  #newCalls(): Waiting<Call> {
    return new Waiting((call) => this.#recordCall(call, 'unfinished', call.startTime));
  }
}

function keyOf({ payload, meta }: CallEvent): string {
  return `${payload.index} ${meta.runId}`;
}

function end(span: Span, outcome: Outcome, time: number): void {
  span.setAttribute('af.outcome', outcome);
  // An error's text may quote data, so the span gets the conventions' word for an error of no known type.
  if (outcome === 'failed')
    span.setAttribute('error.type', '_OTHER').setStatus({ code: SpanStatusCode.ERROR });
  span.end(time);
}
