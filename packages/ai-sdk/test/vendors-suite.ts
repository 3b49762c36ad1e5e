import { Agent, codeRunnerTool, createClaimCheck, defineSkill, defineTool } from '@af/agent';
import { aiSdkProvider } from '@af/ai-sdk';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { refIn, ROWS } from './vendor.js';
import { wire } from './wire.js';

const DONE = { parts: [{ text: 'Done.' }] };
const THOUGHT = { thought: 'Let me see.', signature: 'signed-1' };
const BOUND = { error: 'messages.1.content.0: The block is bound to a different conversation.' };
const DROP_BLOCK = { block_binding: { prefix_mismatch_behavior: 'drop_block' } };
const HI = { role: 'user', content: 'Hi.' };

const spyTool = (name, inputSchema?) =>
  defineTool({ name, description: 'Does it.', inputSchema, execute: vi.fn(() => 'ok') });
const historyIn = (body) => JSON.stringify(body.messages ?? body.input ?? body.contents);
const toolsIn = ({ tools }) => tools[0].functionDeclarations ?? tools.map((tool) => tool.function ?? tool);
const schemaOf = (tool) => tool.input_schema ?? tool.parameters ?? tool.parametersJsonSchema;

export const COMPATIBLE = {
  format: 'chat',
  create: (settings) => createOpenAICompatible({ ...settings, name: 'local' })('local-model'),
};

export function clientsOf({ createAnthropic, createOpenAI, createGoogleGenerativeAI }) {
  return [
    { format: 'anthropic', create: (settings) => createAnthropic(settings)('claude-sonnet-5-5') },
    { format: 'responses', create: (settings) => createOpenAI(settings).responses('gpt-5') },
    { format: 'gemini', create: (settings) => createGoogleGenerativeAI(settings)('gemini-2.5-pro') },
  ];
}

export function vendorsSuite(client) {
  const { format } = client;

  describe.each([true, false])(`${format}, stream: %s`, (stream) => {
    async function setUp(script, { tools = [], settings = {}, artifacts = undefined } = {}) {
      const { model, bodies } = await wire(client, script);
      const provider = aiSdkProvider(model, { stream, ...settings });
      const builder = Agent.create({ provider, artifacts }).tool(...tools);
      return { bodies, provider, builder, agent: builder.build() };
    }
    const cutOffEndings = stream ? ['length', 'none'] : ['length'];

    test.each([
      [undefined, undefined],
      ['novel', undefined],
      ['filter', 'content-filter'],
      ...cutOffEndings.map((end) => [end, 'length']),
    ])('an answer that ends on %s has the stopReason %s', async (end, stopReason) => {
      const { agent } = await setUp([{ parts: [{ text: 'It is' }], end }]);
      const turn = await agent.turn('Hi.');
      expect([turn.output, turn.stopReason]).toEqual(['It is', stopReason]);
    });

    test.each(cutOffEndings)(
      'a call cut off by %s neither runs nor is sent back, and the one before it runs',
      async (end) => {
        const tools = [spyTool('look'), spyTool('pay')];
        const parts = [THOUGHT, { call: 'look' }, { call: 'pay', args: '{"to": "half-writ' }];
        const { agent, bodies } = await setUp([{ parts, end }, DONE], { tools });
        expect(await agent.run('Go.')).toBe('Done.');
        expect(tools.map(({ execute }) => execute.mock.calls.length)).toEqual([1, 0]);
        expect(historyIn(bodies[1])).toContain('pay did not run: your reply was cut off');
        expect(historyIn(bodies[1])).not.toMatch(/half-writ|item_reference/);
        if (format === 'anthropic' || format === 'gemini') expect(historyIn(bodies[1])).toContain('signed-1');
      },
    );

    test.each([undefined, ...cutOffEndings])(
      'reasoning alone, ending on %s, is not sent back',
      async (end) => {
        const { agent, provider, bodies } = await setUp([{ parts: [THOUGHT, { text: '\n' }], end }, DONE]);
        const { messages } = await agent.turn('Hi.');
        await provider.complete({ model: 'm', messages: [...messages, HI] });
        expect(historyIn(bodies[1])).not.toMatch(/"assistant"|"model"|item_reference/);
      },
    );

    test('whole reasoning goes back with the call that it led to', async () => {
      const parts = [THOUGHT, { call: 'look', signature: 'signed-2' }];
      const { agent, bodies } = await setUp([{ parts }, DONE], { tools: [spyTool('look')] });
      await agent.run('Go.');
      const expected = {
        anthropic: /signed-1/,
        responses: /"item_r1_0"/,
        gemini: /signed-1.*signed-2/,
        chat: /Let me see/,
      };
      expect(historyIn(bodies[1])).toMatch(expected[format]);
    });

    test('tools whose names a vendor rejects work under aliases, and keep their names in the agent', async () => {
      const long = 'x'.repeat(60);
      const names = [
        'repo.search',
        'repo search',
        'repo_search',
        '3d',
        '搜索',
        `${long}a${long}`,
        `${long}b${long}`,
      ];
      const tools = names.map((name) => spyTool(name));
      const callEach = (body) => ({ parts: [THOUGHT, ...toolsIn(body).map(({ name }) => ({ call: name }))] });
      const { agent, bodies } = await setUp([callEach, DONE], { tools });
      const { messages } = await agent.turn('Go.');

      const aliases = toolsIn(bodies[0]).map(({ name }) => name);
      expect(new Set(aliases).size).toBe(names.length);
      expect(aliases[2]).toBe('repo_search');
      expect(toolsIn(bodies[0])[4].description).toBe('搜索: Does it.');
      for (const alias of aliases) expect(alias).toMatch(/^[A-Za-z_][\w-]{0,63}$/);
      const sentBack = [...historyIn(bodies[1]).matchAll(/"name":"(.*?)"/g)].map(([, name]) => name);
      expect([...new Set(sentBack)]).toEqual(aliases);
      for (const { execute } of tools) expect(execute).toHaveBeenCalledOnce();
      expect(messages[1].toolCalls.map(({ name }) => name)).toEqual(names);
      expect(JSON.stringify(messages)).not.toContain(aliases[0]);
    });

    if (format === 'anthropic') prefixTests(setUp);
    if (stream) return;

    test('an alias is the same once its tool is gone, and yields to a tool of that very name', async () => {
      const { provider, bodies } = await setUp([DONE, DONE, DONE]);
      const ask = (messages, names) =>
        provider.complete({ model: 'm', messages, tools: names.map((name) => spyTool(name)) });
      await ask([HI], ['repo.search']);
      const [{ name: alias }] = toolsIn(bodies[0]);
      const call = {
        role: 'assistant',
        content: '',
        toolCalls: [{ id: 'c', name: 'repo.search', args: {} }],
      };
      await ask(
        [HI, call, { role: 'tool', content: 'ok', toolCallId: 'c', toolName: 'repo.search' }],
        ['a.b'],
      );
      expect(historyIn(bodies[1])).toContain(`"name":"${alias}"`);
      await ask([HI], ['repo.search', alias]);
      expect(toolsIn(bodies[2]).map(({ name }) => name === alias)).toEqual([false, true]);
    });

    test('a stored reply is sent without its blank text, unfinished reasoning and half-written arguments', async () => {
      const { provider, bodies } = await setUp([DONE]);
      const aiSdkContent = [
        { type: 'text', text: ' \n' },
        { type: 'tool-call', toolCallId: 'c', toolName: 'look', input: '{"to": "half-writ' },
        { type: 'reasoning', text: 'unfinished', providerOptions: { openai: { itemId: 'unfinished' } } },
      ];
      const toolCalls = [{ id: 'c', name: 'look', args: {} }];
      const reply = { role: 'assistant', content: ' \n', toolCalls, providerData: { aiSdkContent } };
      const result = { role: 'tool', content: 'ok', toolCallId: 'c', toolName: 'look' };
      await provider.complete({ model: 'm', messages: [HI, reply, result] });
      expect(historyIn(bodies[0])).toContain('"look"');
      expect(historyIn(bodies[0])).not.toMatch(/ \\n|half-writ|unfinished/);
    });

    test('only the Responses API is told that a tool is not strict, and no provider warns', async () => {
      const warned = vi.fn();
      vi.stubGlobal('AI_SDK_LOG_WARNINGS', warned);
      onTestFinished(() => void vi.unstubAllGlobals());
      const schema = { type: 'object', properties: { limit: { type: 'number' } } };
      const { agent, bodies } = await setUp([DONE], { tools: [spyTool('look', schema)] });
      await agent.run('Go.');
      expect(toolsIn(bodies[0])[0].strict).toBe(format === 'responses' ? false : undefined);
      expect(warned).not.toHaveBeenCalled();
    });

    test("the model is shown how to name run_code's inputs, and that an array may be a ref", async () => {
      const stageInputs = vi.fn();
      const session = {
        stageInputs,
        execute: () => ({ ok: true, stdout: '', stderr: '' }),
        stop: async () => {},
      };
      const runner = { id: 'scripted', language: 'Lua', instructions: '', start: async () => session };
      const rows = { type: 'array', items: { type: 'number' } };
      const tools = [
        codeRunnerTool({ runner }),
        spyTool('sum', { type: 'object', properties: { rows } }),
        defineTool({ name: 'load', description: 'Loads.', execute: () => ROWS }),
      ];
      const claimCheck = createClaimCheck({ store: inMemoryArtifacts(), passRefs: true });
      const runCode = (body) => ({
        parts: [
          { call: 'run_code', args: { code: '', inputs: [{ name: 'rows', ref: refIn(historyIn(body)) }] } },
        ],
      });
      const { agent, bodies } = await setUp([{ parts: [{ call: 'load' }] }, runCode, DONE], {
        tools,
        artifacts: { claimCheck },
      });
      await agent.run('Go.');

      const shown = (name) => schemaOf(toolsIn(bodies[0]).find((tool) => tool.name === name)).properties;
      expect(Object.keys(shown('run_code').inputs.items.properties)).toEqual(['name', 'ref']);
      expect(stageInputs.mock.calls[0][0]).toMatchObject([{ name: 'rows' }]);
      expect(shown('sum')).toEqual({ rows, rows_ref: { type: 'string', description: expect.any(String) } });
    });

    if (format === 'gemini') {
      test('a signature on a blank part goes back', async () => {
        const { provider, bodies } = await setUp([DONE]);
        const signed = {
          type: 'text',
          text: '\n',
          providerOptions: { google: { thoughtSignature: 'signed-1' } },
        };
        const providerData = { aiSdkContent: [{ type: 'text', text: 'Hello.' }, signed] };
        await provider.complete({
          model: 'm',
          messages: [HI, { role: 'assistant', content: 'Hello.', providerData }, HI],
        });
        expect(historyIn(bodies[0])).toContain('signed-1');
      });
    }
  });
}

function prefixTests(setUp) {
  const thinkingAs = (thinking) => ({ settings: { providerOptions: { anthropic: { thinking } } } });
  const LOOK = { parts: [THOUGHT, { call: 'look' }] };

  test('unsigned reasoning is not sent back', async () => {
    const parts = [{ thought: 'unsigned' }, { call: 'look' }];
    const { agent, bodies } = await setUp([{ parts }, DONE], { tools: [spyTool('look')] });
    await agent.run('Go.');
    expect(bodies[1].messages[1].content).toMatchObject([{ type: 'tool_use' }]);
  });

  test.each([
    [undefined, {}],
    [
      { type: 'adaptive', display: 'summarized' },
      { type: 'adaptive', display: 'summarized' },
    ],
    [{ type: 'enabled', budgetTokens: 1024 }, { type: 'adaptive' }],
  ])('a skill goes through its steps for one refused request, with thinking %j', async (given, sent) => {
    let firstPrefix;
    const ifUnchanged = (reply) => (body) => {
      const prefix = JSON.stringify([body.system, body.tools]);
      firstPrefix ??= prefix;
      return prefix === firstPrefix || body.thinking?.block_binding ? reply : BOUND;
    };
    const open = { parts: [THOUGHT, { call: 'read_skill', args: { id: 'looking' } }] };
    const { builder, bodies } = await setUp([open, LOOK, LOOK, DONE].map(ifUnchanged), thinkingAs(given));
    const steps = [{ tool: 'look', note: 'Look.' }];
    const skill = defineSkill({
      id: 'looking',
      description: 'Looks.',
      body: 'Look.',
      tools: [spyTool('look')],
      steps,
    });
    expect(await builder.skill(skill).build().run('Go.')).toBe('Done.');
    expect(bodies.map(({ thinking }) => Boolean(thinking?.block_binding))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(bodies[3].thinking).toEqual({ ...sent, ...DROP_BLOCK });
    expect(historyIn(bodies[3])).toContain('signed-1');
  });

  test.each([
    ['is not available', { type: 'between_tools' }, [BOUND]],
    ['does not help', undefined, [BOUND, BOUND]],
  ])('where the option %s, earlier reasoning is left out', async (_, thinking, refusals) => {
    const script = [LOOK, ...refusals, LOOK, DONE];
    const { agent, bodies } = await setUp(script, { tools: [spyTool('look')], ...thinkingAs(thinking) });
    expect(await agent.run('Go.')).toBe('Done.');
    for (const body of bodies.slice(-2)) {
      expect([body.thinking, historyIn(body).includes('signed-1')]).toEqual([thinking, false]);
    }
  });

  test.each([
    ['another 400', undefined, [{ error: 'prompt is too long' }]],
    ['a refusal that the caller asked for', { blockBinding: { prefixMismatchBehavior: 'error' } }, [BOUND]],
    ['a refusal that no retry fixes', undefined, [BOUND, BOUND, BOUND]],
  ])('%s fails the run', async (_, thinking, script) => {
    const { agent, bodies } = await setUp(script, thinkingAs(thinking));
    await expect(agent.run('Go.')).rejects.toThrow(script[0].error);
    expect(bodies).toHaveLength(script.length);
  });
}
