// One step of a conversation, in a process of its own: node travel-agent.js FOLDER STEP JSON
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, askHuman, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { sqliteArtifacts } from '@af/artifacts-sqlite';
import { sqliteSessions } from '@af/sessions-sqlite';

const [folder, step, json] = process.argv.slice(2);
const { options, checkpoint, scope, writer } = JSON.parse(json);

const pick = defineTool({
  name: 'pick',
  description: 'Asks for a city.',
  async execute(_args, { artifacts }) {
    appendFileSync(join(folder, 'calls'), 'pick\n');
    const data = {
      options: Array.from({ length: 200 }, (_, i) => ({ id: `c${i}`, label: `City number ${i}` })),
    };
    const { ref } = await artifacts.put({ kind: 'ui/props', mediaType: 'application/json', data });
    askHuman({ question: 'Which city?', component: { componentId: 'option-picker', propsRef: ref } });
  },
});
const count = defineTool({
  name: 'count',
  description: 'Counts what the scope holds.',
  execute: async (_args, { artifacts }) => (await artifacts.list()).artifacts.length,
});
const provider = mock({
  respond({ messages }) {
    const { role, toolName, content } = messages.at(-1);
    if (role === 'user') return content === 'Book a trip.' ? { toolCalls: [{ name: 'pick' }] } : 'Noted.';
    if (toolName === 'pick') return { toolCalls: [{ name: 'count' }] };
    return `Booked ${messages.at(-3).content}, with ${content} artifact in scope.`;
  },
});
const sessions = sqliteSessions({ file: join(folder, 'sessions.db') });
const artifacts = sqliteArtifacts({ file: join(folder, 'artifacts.db') });
const agent = Agent.create({ provider, artifacts, sessions }).tool(pick, count).build();

const steps = {
  start: () => agent.run('Book a trip.', options),
  resume: () => agent.resume(checkpoint, 'c7', options),
  resumeSession: async () => agent.resume((await agent.session(scope)).pause.checkpoint, 'c7', options),
  view: () => agent.session(scope),
  chat: () => Promise.all(Array.from({ length: 10 }, (_, i) => agent.run(`${writer}-${i}`, options))),
};
console.log(JSON.stringify(await steps[step]()));
await sessions.close();
await artifacts.close();
