import { allow, deny } from '@af/agent';
import { shelveHistory, withArtifacts } from '@af/ai-sdk';
import { generateText, jsonSchema, stepCountIs, tool } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { scriptSuite } from './script-suite.js';
import { hostSuite, type HostRun } from './suite.js';

function seen({ type, value }) {
  if (type !== 'content') return { text: typeof value === 'string' ? value : JSON.stringify(value) };
  const [{ text }, ...files] = value;
  return { text, images: files.map(({ data }) => data.data) };
}

function scripted(model: HostRun['model']) {
  return new MockLanguageModelV4({
    async doGenerate({ tools, prompt, abortSignal }) {
      abortSignal?.throwIfAborted();
      const parts = prompt.flatMap(({ role, content }) => (role === 'tool' ? content : []));
      const reply = model({ tools, results: parts.map(({ output }) => seen(output)) });
      const content =
        typeof reply === 'string'
          ? [{ type: 'text', text: reply }]
          : reply.map(({ name, args }, index) => ({
              type: 'tool-call',
              toolCallId: `call_${parts.length + index}`,
              toolName: name,
              input: JSON.stringify(args),
            }));
      const finishReason = { unified: typeof reply === 'string' ? 'stop' : 'tool-calls' };
      return { content, finishReason, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };
    },
  });
}

const runWith =
  (output?: 'whole') =>
  ({ claimCheck, scope, tools, model, guard, needsPerson, signal, onEvent }: HostRun) => {
    const own = tools.map(({ name, description, inputSchema, execute }) => [
      name,
      tool({
        description,
        inputSchema: jsonSchema(inputSchema),
        execute: (args, { abortSignal }) => execute(args, abortSignal),
      }),
    ]);
    const middleware = guard && [
      { name: 'guard', onToolCall: ({ args }) => (guard(args) ? allow() : deny('no')) },
    ];
    const toolApproval = Object.fromEntries((needsPerson ?? []).map((name) => [name, 'user-approval']));
    return generateText({
      model: scripted(model),
      tools: withArtifacts(Object.fromEntries(own), {
        claimCheck,
        scope,
        toolApproval,
        output,
        middleware,
        onEvent,
      }),
      toolApproval,
      prepareStep: shelveHistory(claimCheck),
      stopWhen: stepCountIs(100),
      abortSignal: signal,
      prompt: 'Go.',
    });
  };

for (const output of [undefined, 'whole'] as const)
  hostSuite(`the AI SDK, output: ${output}`, runWith(output));
scriptSuite('the AI SDK', runWith());
