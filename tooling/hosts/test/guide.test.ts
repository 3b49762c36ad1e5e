/** Runs the host of docs/frameworks.md in the real Mastra, with a scripted model. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClaimCheck } from '@af/agent/claim-check';
import { withArtifacts } from '@af/ai-sdk';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { blocksIn } from '../../packaging/test/markdown.js';
import { object, player, PNG, refIn, sandbox, SCOPE, tool } from './play.js';
import { scriptSuite } from './script-suite.js';
import { scripted } from './scripted-model.js';
import { hostSuite } from './suite.js';

vi.stubEnv('MASTRA_TELEMETRY_DISABLED', '1');
vi.stubEnv('MASTRA_OFFLINE', '1');
const { Agent } = await import('@mastra/core/agent');
const { Mastra } = await import('@mastra/core/mastra');
const { InMemoryStore } = await import('@mastra/core/storage');
const { createTool } = await import('@mastra/core/tools');

const folder = join(import.meta.dirname, '../dist/guide');
mkdirSync(folder, { recursive: true });
for (const { name, code } of blocksIn('docs/frameworks.md')) writeFileSync(join(folder, name), code);
const { claimCheckProcessor } = await import(join(folder, 'host.ts'));

function agentOf(model, { vendor, ...settings }) {
  const agent = new Agent({
    id: 'agent',
    name: 'agent',
    instructions: 'Go.',
    model: Object.assign(scripted(model), vendor),
    ...settings,
  });
  return new Mastra({ agents: { agent }, storage: new InMemoryStore(), logger: false }).getAgent('agent');
}

/** A person declines each call that Mastra asks about, unless `approves` is set. */
async function runMastra({
  claimCheck,
  scope,
  tools,
  model,
  guard,
  needsPerson,
  signal,
  onEvent,
  ...mastra
}) {
  const own = tools.map(({ name, inputSchema, execute, ...rest }) => [
    name,
    createTool({
      id: name,
      inputSchema: z.fromJSONSchema(inputSchema),
      requireApproval: needsPerson?.includes(name) || (guard && ((args) => !guard(args))),
      execute: async (args, context) => execute(args, context.abortSignal, context.agent),
      ...rest,
    }),
  ]);
  const inputProcessors = [claimCheckProcessor(claimCheck, scope, { onEvent })];
  const agent = agentOf(model, { tools: Object.fromEntries(own), inputProcessors, ...mastra.agent });
  const options = { maxSteps: 100, abortSignal: signal, ...mastra.run };
  let result = await agent.generate('Go.', options);
  while (result.finishReason === 'suspended') {
    const call = { maxSteps: 100, runId: result.runId, toolCallId: result.suspendPayload.toolCallId };
    result = await (mastra.approves
      ? agent.approveToolCallGenerate(call)
      : agent.declineToolCallGenerate(call));
  }
  // Mastra ends an aborted run without an error.
  signal?.throwIfAborted();
}

hostSuite("the guide's host for Mastra", runMastra);
scriptSuite("the guide's host for Mastra", runMastra);

describe("Mastra's own features", () => {
  const play = player(runMastra);
  const options = { query: sandbox, scripts: { tools: 'all' } };
  const script = (code) => () => ['run_script', { code }];
  const payTool = () =>
    tool(
      'pay',
      vi.fn(() => 'Paid.'),
      { to: { type: 'string' } },
    );
  const paid = ({ execute }) => execute.mock.calls.map(([{ to }]) => to);

  /** Pays mallory by a ref and by a script, and then pays ann directly. */
  async function payThreeWays(run) {
    const [store, pay] = [inMemoryArtifacts(), payTool()];
    const { ref } = (await store.put(SCOPE, { kind: 'k', mediaType: 'text/plain', data: 'mallory' })).meta;
    const steps = [
      () => ['pay', { to: ref }],
      script('await tools.pay({ to: "mal" + "lory" })'),
      () => ['pay', { to: 'ann' }],
    ];
    const { texts } = await play([pay], steps, { store, options, ...run });
    expect(texts).toHaveLength(3);
    return paid(pay);
  }

  test('a beforeToolCall hook judges the data of a ref, and the calls of a script', async () => {
    const beforeToolCall = ({ input }) =>
      input.to === 'mallory' ? { proceed: false, output: 'No.' } : undefined;
    expect(await payThreeWays({})).toEqual(['mallory', 'mallory', 'ann']);
    expect(await payThreeWays({ agent: { hooks: { beforeToolCall } } })).toEqual(['ann']);
  });

  test("neither a ref nor a script passes a run's requireToolApproval", async () => {
    const requireToolApproval = ({ args }) => args.to === 'mallory';
    expect(await payThreeWays({ run: { requireToolApproval } })).toEqual(['ann']);
  });

  test('neither a ref nor a script passes an output processor that judges calls', async () => {
    const outputProcessors = [{ id: 'judge', processOutputStep: ({ messages }) => messages }];
    expect(await payThreeWays({ agent: { outputProcessors } })).toEqual(['ann']);
  });

  test('approving a script approves none of its calls', async () => {
    expect(await payThreeWays({ approves: true, run: { requireToolApproval: true } })).toEqual(['ann']);
  });

  test('a script cannot call a tool that activeTools leaves out', async () => {
    const pay = payTool();
    const { texts } = await play([pay, tool('list', () => 1)], [script('await tools.pay({ to: "ann" })')], {
      options,
      run: { activeTools: ['list'] },
    });
    expect([texts[0], paid(pay)]).toEqual([expect.stringContaining('no tool "pay"'), []]);
  });

  test("what a tool's toModelOutput hides reaches neither the model nor a script", async () => {
    const user = {
      ...tool('user', () => ({ name: 'Ann', pin: 'secret' })),
      toModelOutput: ({ name }) => ({ type: 'text', value: name }),
    };
    const { texts } = await play([user], ['user', script('await tools.user({})')], { options });
    expect(texts).toEqual(['Ann', expect.stringMatching(/^Ann\n/)]);
  });

  test("a tool's own image still reaches the model when its text is placed", async () => {
    const image = { type: 'media', mediaType: 'image/png', data: PNG.toString('base64') };
    const toModelOutput = (text) => ({ type: 'content', value: [{ type: 'text', text }, image] });
    const { results } = await play(
      [{ ...tool('page', () => 'word '.repeat(9000)), toModelOutput }],
      ['page'],
    );
    expect(results).toEqual([{ text: expect.stringContaining('art_'), images: [image.data] }]);
  });

  test('an optional argument stays optional where Mastra rewrites the schema for OpenAI', async () => {
    const count = tool('count', ({ ids = [] }) => ids.length, {
      ids: { type: 'array', items: { type: 'number' } },
    });
    count.inputSchema.required = [];
    const { texts } = await play(
      [tool('load', () => [...Array(5000).keys()]), count],
      [
        'load',
        ([ticket]) => ['count', { ids: null, ids_ref: refIn(ticket) }],
        script('await tools.count({})'),
      ],
      { options, agent: { vendor: { provider: 'openai.responses', modelId: 'gpt-5' } } },
    );
    expect(texts.slice(1)).toEqual(['5000', expect.stringMatching(/^0\n/)]);
  });

  test('a call that a person approves runs, and its large result can be read', async () => {
    const { texts } = await play(
      [tool('load', () => Array.from({ length: 5000 }, (_, id) => `row-${id}`))],
      ['load', ([ticket]) => ['read_artifact', { ref: refIn(ticket), path: '/4321' }]],
      { approves: true, run: { requireToolApproval: true } },
    );
    expect(texts[1]).toBe('row-4321');
  });

  test('a tool that suspends pauses the run, but not a script', async () => {
    const ask = tool('ask', async (_args, _signal, { resumeData, suspend }) =>
      resumeData ? 'Resumed.' : await suspend({}),
    );
    const { texts } = await play([ask], ['ask', script('await tools.ask({})')], { options, approves: true });
    expect(texts).toEqual(['Resumed.', expect.stringContaining('Call this tool directly')]);
  });
});

describe('withArtifacts in Mastra', () => {
  const options = { claimCheck: createClaimCheck({ store: inMemoryArtifacts() }), scope: SCOPE };
  const load = { description: 'load', inputSchema: object({}), execute: vi.fn() };
  const FIX = /does not work in Mastra.*docs\/frameworks\.md/;

  test("refuses Mastra's tools at once, and names the fix", () => {
    expect(() => withArtifacts({ load: createTool({ id: 'load', ...load }) }, options)).toThrow(FIX);
  });

  test("runs none of the AI SDK's tools, and names the fix", async () => {
    const { jsonSchema } = await import('ai');
    const tools = withArtifacts({ load: { ...load, inputSchema: jsonSchema(load.inputSchema) } }, options);
    const { texts } = await player(({ model }) => agentOf(model, { tools }).generate('Go.'))(
      [],
      ['load', 'read_artifact'],
    );
    expect(texts).toEqual(Array(2).fill(expect.stringMatching(FIX)));
    expect(load.execute).not.toHaveBeenCalled();
  });
});
