/** Our own agent with scripts, middleware and a few tools. Its scripted model sends one script, and repeats the answer. */
import { Agent, allow, ask, createClaimCheck, defineTool, deny, resultText } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { PNG, sandbox, SCOPE } from './play.js';

const gate = {
  name: 'gate',
  onToolCall: ({ name, args }) => {
    if (name === 'wipe') return deny('Never.');
    return name === 'refund' ? ask({ question: `Refund ${args.id}?` }) : allow();
  },
  onToolResult: ({ name, result }) =>
    name === 'account' ? allow(resultText(result).replace(/sk-\w+/, '[key]')) : allow(),
};

/** Each `agent()` stands for another process: only the two stores are shared. */
export function world(
  code,
  { tools = {}, store = inMemoryArtifacts(), sessions, scripts, options, middleware = gate } = {},
) {
  const made = [];
  const handlers = {
    list: () => Array.from({ length: 50 }, (_, id) => ({ id })),
    refund: ({ id }) => ({ refunded: id }),
    account: () => ({ key: 'sk-secret' }),
    wipe: () => 'Wiped.',
    image: () => PNG,
    ...tools,
  };
  const provider = mock({
    respond: ({ messages }) =>
      messages.at(-1).content === 'Go.'
        ? { toolCalls: [{ name: 'run_script', args: { code } }] }
        : messages.findLast(({ role }) => role === 'tool').content,
  });
  function agent() {
    const claimCheck = createClaimCheck({
      store,
      query: sandbox,
      scripts: { tools: 'all', ...scripts },
      ...options,
    });
    const defined = Object.entries(handlers).map(([name, handler]) =>
      defineTool({
        name,
        description: name,
        execute: (args, ctx) => (made.push([name, args]), handler(args, ctx)),
      }),
    );
    return Agent.create({ provider, artifacts: { claimCheck }, sessions })
      .tool(...defined)
      .toolMiddleware(middleware)
      .build();
  }
  const run = sessions ? { sessionId: SCOPE.conversationId } : { identity: SCOPE };
  return {
    store,
    made,
    agent,
    count: (name) => made.filter(([tool]) => tool === name).length,
    turn: (message = 'Go.', more = {}) => agent().turn(message, { ...run, ...more }),
    resume: ({ checkpoint }, answer) => agent().resumeTurn(JSON.parse(JSON.stringify(checkpoint)), answer),
  };
}
