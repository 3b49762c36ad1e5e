import { allow, deny } from '@af/agent';
import { shelveHistory, withArtifacts } from '@af/ai-sdk';
import { generateText, jsonSchema, stepCountIs, tool } from 'ai';
import { scriptSuite } from './script-suite.js';
import { scripted } from './scripted-model.js';
import { hostSuite, type HostRun } from './suite.js';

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
