// One turn of an agent with SQLite stores, printed as JSON: node script-process.js FOLDER MESSAGE, or FOLDER CHECKPOINT ANSWER
// Its scripted model runs a message that starts with "await" as a script. Each call of a tool adds a line to FOLDER/calls.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, allow, ask, createClaimCheck, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { sqliteArtifacts } from '@af/artifacts-sqlite';
import { quickjsRunner } from '@af/runner-quickjs';
import { sqliteSessions } from '@af/sessions-sqlite';

const [folder, text, answer] = process.argv.slice(2);

const handlers = {
  list: () => Array.from({ length: 50 }, (_, id) => ({ id })),
  refund: ({ id }) => ({ refunded: id }),
  tag: ({ isFatal }) => (isFatal ? process.kill(process.pid, 'SIGKILL') : 'Tagged.'),
};
const tools = Object.entries(handlers).map(([name, handler]) =>
  defineTool({
    name,
    description: name,
    execute(args) {
      appendFileSync(join(folder, 'calls'), `${name} ${JSON.stringify(args)}\n`);
      return handler(args);
    },
  }),
);

const provider = mock({
  respond({ messages }) {
    const { role, content } = messages.at(-1);
    return role === 'user' && content.startsWith('await')
      ? { toolCalls: [{ name: 'run_script', args: { code: content } }] }
      : messages.findLast((message) => message.role === 'tool').content;
  },
});
const claimCheck = createClaimCheck({
  store: sqliteArtifacts({ file: join(folder, 'artifacts.db') }),
  query: quickjsRunner(),
  scripts: { tools: 'all' },
});
const sessions = sqliteSessions({ file: join(folder, 'sessions.db') });
const agent = Agent.create({ provider, artifacts: { claimCheck }, sessions })
  .tool(...tools)
  .toolMiddleware({
    name: 'approvals',
    onToolCall: ({ name }) => (name === 'refund' ? ask({ question: 'Refund?' }) : allow()),
  })
  .build();

const turn = answer
  ? agent.resumeTurn(JSON.parse(text), JSON.parse(answer))
  : agent.turn(text, { sessionId: 'chat' });
console.log(JSON.stringify(await turn.catch(({ code }) => ({ code }))));
