import { Agent, allow, defineTool, deny } from '@af/agent';
import { mock } from '@af/agent/testing';
import { scriptSuite } from './script-suite.js';
import { hostSuite } from './suite.js';

function runAgent({ claimCheck, scope, tools, model, guard = () => true, signal, onEvent }) {
  const provider = mock({
    respond({ tools, messages }) {
      const results = messages
        .filter(({ role }) => role === 'tool')
        .map(({ content, images }) => ({ text: content, images: images?.map(({ data }) => data) }));
      const reply = model({ tools, results });
      return typeof reply === 'string' ? reply : { toolCalls: reply };
    },
  });
  return Agent.create({ provider, artifacts: { claimCheck }, maxIterations: 100 })
    .tool(
      ...tools.map((tool) => defineTool({ ...tool, execute: (args, ctx) => tool.execute(args, ctx.signal) })),
    )
    .toolMiddleware({ name: 'guard', onToolCall: ({ args }) => (guard(args) ? allow() : deny('no')) })
    .build()
    .run('Go.', { identity: scope, signal, onEvent });
}

hostSuite('our agent', runAgent);
// Where a call needs a person, our agent pauses the script: see agent-scripts.test.ts.
scriptSuite('our agent', runAgent, { pauses: true });
