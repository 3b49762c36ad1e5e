import { shelveHistory, withArtifacts } from '@af/openai-agents';
import { Agent, run, tool, ToolGuardrailFunctionOutputFactory as verdicts } from '@openai/agents';
import { resultsIn, scriptedModel } from '../../../packages/openai-agents/test/scripted.js';
import { scriptSuite } from './script-suite.js';
import { hostSuite } from './suite.js';
import type { RunHost } from './play.js';

const runAgent: RunHost = ({ claimCheck, scope, tools, model, guard, needsPerson = [], signal, onEvent }) => {
  const guardrail = {
    name: 'guard',
    run: async ({ toolCall }) =>
      guard(JSON.parse(toolCall.arguments)) ? verdicts.allow() : verdicts.rejectContent('no'),
  };
  const own = tools.map(({ name, description, inputSchema, execute }) =>
    tool({
      name,
      description,
      parameters: inputSchema,
      execute: (args, _run, details) => execute(args, details.signal),
      // By default the SDK keeps an error's message from the model.
      errorFunction: (_run, error) => error.message,
      needsApproval: needsPerson.includes(name),
      inputGuardrails: guard && [guardrail],
    }),
  );
  const agent = new Agent({
    name: 'Host',
    tools: withArtifacts(own, { claimCheck, scope, onEvent }),
    model: scriptedModel(({ tools, input }) =>
      model({
        tools: tools.map((offered) => ({ ...offered, inputSchema: offered.parameters })),
        results: resultsIn(input),
      }),
    ),
  });
  return run(agent, 'Go.', { signal, maxTurns: 100, callModelInputFilter: shelveHistory(claimCheck) });
};

hostSuite('OpenAI Agents', runAgent);
scriptSuite('OpenAI Agents', runAgent);
