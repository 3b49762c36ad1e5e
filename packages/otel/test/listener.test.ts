import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, askHuman, defineTool } from '@af/agent';
import { createClaimCheck } from '@af/agent/claim-check';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { otelListener } from '@af/otel';
import { context, metrics, ROOT_CONTEXT, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base';
import { afterEach, beforeEach, expect, test } from 'vitest';

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

const ROWS = 'SECRET row\n'.repeat(2000);
const SCOPE = { tenant: 'SECRET tenant', principal: 'SECRET user', conversationId: 'SECRET chat' };
let onEvent, exporter, reader, started;

// The listener is made before the SDK starts, as one at the top of a module is.
beforeEach(() => {
  onEvent = otelListener({ agentName: 'analyst', providerName: 'scripted' });
  [exporter, reader, started] = [new InMemorySpanExporter(), new Reader(), 0];
  const counting = { onStart: () => started++, onEnd() {} };
  trace.setGlobalTracerProvider(
    new BasicTracerProvider({ spanProcessors: [counting, new SimpleSpanProcessor(exporter)] }),
  );
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
});

// In every test, each span that started has ended, and nothing marked SECRET is recorded.
afterEach(async () => {
  const recorded = spans().map(({ name, attributes, status, events }) => [name, attributes, status, events]);
  const text = JSON.stringify([recorded, await counters()]);
  trace.disable();
  metrics.disable();
  expect(recorded).toHaveLength(started);
  expect(text).not.toContain('SECRET');
});

const spans = () => exporter.getFinishedSpans();
const outcomes = () => spans().map(({ name, attributes }) => `${name}: ${attributes['af.outcome']}`);
const named = (name) => spans().find((span) => span.name === name);
const parentOf = (child) =>
  spans().find((span) => span.spanContext().spanId === child.parentSpanContext?.spanId);
const under = (name, work) =>
  trace.getTracer('app').startActiveSpan(name, (span) => work().finally(() => span.end()));

async function counters() {
  const all = (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
  return Object.fromEntries(
    all.map(({ descriptor, dataPoints }) => [
      descriptor.name,
      dataPoints.map((p) => [p.value, p.attributes]),
    ]),
  );
}

/** Runs an agent whose scripted model calls the tool `name` once, and then does `finish`. */
function runAgent(name, execute, { finish = () => 'SECRET answer', signal = undefined } = {}) {
  const usage = { inputTokens: 10, outputTokens: 1 };
  const provider = mock({
    respond: ({ messages }) =>
      messages.at(-1).role === 'tool'
        ? { content: finish(), usage }
        : { toolCalls: [{ id: 'c1', name, args: { text: 'SECRET argument' } }], usage },
  });
  const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
  const agent = Agent.create({ provider, model: 'scripted-1', artifacts: { claimCheck } })
    .tool(defineTool({ name, description: name, execute }))
    .build();
  agent.on('*', onEvent);
  return Object.assign(agent.run('SECRET question', { identity: SCOPE, signal }), { agent });
}

/** A host with a loop of its own, which has no run events. */
function openHost(options = {}) {
  const conversation = createClaimCheck({ store: inMemoryArtifacts() }).open(SCOPE, { onEvent, ...options });
  const run = (name, execute, args = { text: 'SECRET argument' }) =>
    conversation.run({ id: 'c1', name, args }, execute);
  return { conversation, run };
}

const fail = () => {
  throw new Error('SECRET error');
};

test('a run and its call are spans by the GenAI conventions, under the active one', async () => {
  await under('request', () => runAgent('load', () => ROWS));
  const [call, run, request] = spans();
  expect([parentOf(call), parentOf(run)]).toEqual([run, request]);
  expect(outcomes().slice(0, 2)).toEqual(['execute_tool load: completed', 'invoke_agent analyst: completed']);
  expect(run.attributes).toMatchObject({
    'gen_ai.operation.name': 'invoke_agent',
    'gen_ai.agent.name': 'analyst',
    'gen_ai.provider.name': 'scripted',
    'gen_ai.request.model': 'scripted-1',
    'gen_ai.usage.input_tokens': 20,
    'gen_ai.usage.output_tokens': 2,
  });
  expect(call.attributes).toMatchObject({
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': 'load',
    'gen_ai.tool.call.id': 'c1',
  });
  expect(await counters()).toEqual({
    'af.artifacts.placed': [[ROWS.length, { 'gen_ai.tool.name': 'load' }]],
  });
});

test('a call and a run that throw are errors', async () => {
  await expect(runAgent('load', fail, { finish: fail })).rejects.toThrow();
  expect(spans().map(({ status, attributes }) => [status.code, attributes['error.type']])).toEqual(
    Array(2).fill([SpanStatusCode.ERROR, '_OTHER']),
  );
});

test("a pause ends its spans, and a turn's tokens are counted once", async () => {
  const running = runAgent('ask', () => askHuman({ question: 'SECRET question' }));
  const { checkpoint } = await running;
  expect(outcomes()).toEqual(['execute_tool ask: paused', 'invoke_agent analyst: paused']);
  await running.agent.resume(checkpoint, 'SECRET reply', { identity: SCOPE });
  expect(spans().at(-1).attributes['af.run.resumes']).toBe(spans()[1].attributes['af.run.id']);
  expect(spans().flatMap(({ attributes }) => attributes['gen_ai.usage.input_tokens'] ?? [])).toEqual([20]);
});

test('an abort ends the spans of the run and of the call that it cut short', async () => {
  const stop = new AbortController();
  await expect(runAgent('wait', () => new Promise(() => stop.abort()), stop)).rejects.toThrow();
  expect(outcomes()).toEqual(['execute_tool wait: failed', 'invoke_agent analyst: failed']);
});

test.each([
  ['our agent', runAgent, (call) => parentOf(parentOf(call))],
  ['a host without run events', (name, execute) => openHost().run(name, execute), parentOf],
])('concurrent runs keep their own parents in %s', async (_, run, requestOf) => {
  let release;
  const bothStarted = new Promise((resolve) => (release = resolve));
  let waiting = 0;
  const meet = () => (++waiting === 2 && release('ok'), bothStarted);
  await Promise.all(['a', 'b'].map((name) => under(name, () => run(name, meet))));
  expect(['a', 'b'].map((name) => requestOf(named(`execute_tool ${name}`)).name)).toEqual(['a', 'b']);
});

test('a call has the time and the parent of its start, wherever it ends', async () => {
  const tracker = openHost().conversation.track({ id: 'c1', name: 'load' });
  await under('request', async () => tracker.start());
  const afterStart = Date.now();
  await sleep(5);
  context.with(ROOT_CONTEXT, () => tracker.end({ text: 'SECRET result' }));
  const call = named('execute_tool load');
  expect(parentOf(call).name).toBe('request');
  expect(call.startTime[0] * 1000 + Math.round(call.startTime[1] / 1e6)).toBeLessThanOrEqual(afterStart);
});

test('without run events, an error ends its span, and an abort or an interrupt leaves none open', async () => {
  const stop = new AbortController();
  const { run, conversation } = openHost({ signal: stop.signal });
  await run('load', fail);
  conversation.track({ id: 'c2', name: 'interrupted' }).start();
  await expect(run('wait', () => (stop.abort(), stop.signal.throwIfAborted()))).rejects.toThrow();
  expect(outcomes()[0]).toBe('execute_tool load: failed');
  expect(spans()).toHaveLength(started);
});

test('at most 4,096 calls wait for their end, and each call has one span', () => {
  const { conversation } = openHost();
  const trackers = Array.from({ length: 4098 }, (_, n) => conversation.track({ id: 'c', name: `t${n}` }));
  for (const tracker of trackers) tracker.start();
  expect(outcomes()).toEqual(['execute_tool t0: unfinished', 'execute_tool t1: unfinished']);
  for (const tracker of trackers) tracker.end({ text: '' });
  expect(spans()).toHaveLength(4098);
});

test("the span of a script's call has the script's span as its parent", () => {
  const { conversation } = openHost();
  const script = conversation.track({ id: 's', name: 'run_script' });
  script.start();
  conversation.track({ id: 's.1', name: 'refund', parentId: 's' }).end({ text: '' });
  script.end({ text: '' });
  expect(parentOf(named('execute_tool refund')).name).toBe('execute_tool run_script');
  expect(spans()).toHaveLength(2);
});

test('counts refusals by their reason', async () => {
  await openHost().run('read_artifact', fail, { ref: `art_${'a'.repeat(22)}` });
  expect((await counters())['af.artifacts.refusals']).toEqual([
    [1, { 'af.artifact.operation': expect.any(String), 'af.refusal.reason': 'missing-or-expired' }],
  ]);
});

test('uses the providers that it is given, and refuses an unknown option', async () => {
  const [own, ownReader] = [new InMemorySpanExporter(), new Reader()];
  onEvent = otelListener({
    tracerProvider: new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(own)] }),
    meterProvider: new MeterProvider({ readers: [ownReader] }),
  });
  await runAgent('load', () => ROWS);
  expect(own.getFinishedSpans().map(({ name }) => name)).toEqual(['execute_tool load', 'invoke_agent']);
  expect((await ownReader.collect()).resourceMetrics.scopeMetrics).toHaveLength(1);
  expect([spans(), await counters()]).toEqual([[], {}]);
  expect(() => otelListener({ tracer: {} })).toThrow('"tracer"');
});
