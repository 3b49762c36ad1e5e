import { assertOptions, rule } from '@af/agent/internal';
import { metrics, trace, type Meter, type MeterProvider, type TracerProvider } from '@opentelemetry/api';
import { count } from './counters.js';
import { Spans } from './spans.js';
import type { AgentEventListener } from '@af/agent';

const INSTRUMENTATION = '@af/otel';

export interface OtelListenerOptions {
  /** Names the spans of runs, as `gen_ai.agent.name`. */
  readonly agentName?: string;
  /** The model's vendor, such as `anthropic`, as `gen_ai.provider.name`. No event tells it. */
  readonly providerName?: string;
  /** Default: the global one. */
  readonly tracerProvider?: TracerProvider;
  /** Default: the global one. */
  readonly meterProvider?: MeterProvider;
}

/**
 * An `onEvent` for any host. It makes spans for runs and tool calls under the active span, and counts the bytes placed
 * and the refusals. It records no payload, argument, error text or scope. One listener serves any number of runs.
 *
 * @example
 * ```ts
 * import type { Agent } from '@af/agent';
 * import { otelListener } from '@af/otel';
 *
 * declare const agent: Agent;
 *
 * agent.on('*', otelListener({ agentName: 'analyst' }));
 * ```
 */
export function otelListener(options: OtelListenerOptions = {}): AgentEventListener {
  assertOptions('otelListener', options, {
    agentName: rule.text,
    providerName: rule.text,
    tracerProvider: rule.having('getTracer', 'must be a TracerProvider'),
    meterProvider: rule.having('getMeter', 'must be a MeterProvider'),
  });
  const { tracerProvider = trace, meterProvider = metrics } = options;
  const spans = new Spans(tracerProvider.getTracer(INSTRUMENTATION), options);
  // A meter that is taken before the SDK starts stays a no-op, so it is taken at each use.
  const meter = (): Meter => meterProvider.getMeter(INSTRUMENTATION);
  return (event) => {
    spans.hear(event);
    count(event, meter);
  };
}
