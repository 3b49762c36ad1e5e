import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blocksIn } from '../../packaging/test/markdown.js';
import { scriptSuite } from './script-suite.js';
import { hostSuite } from './suite.js';

const folder = join(import.meta.dirname, '../dist/guide');
mkdirSync(folder, { recursive: true });
for (const { name, code } of blocksIn('docs/frameworks.md')) writeFileSync(join(folder, name), code);
const { withClaimCheck } = await import(join(folder, 'host.ts'));

// The guide's framework is only types, so this is its loop.
async function runGuide({ claimCheck, scope, tools, model, guard, needsPerson = [], signal, onEvent }) {
  const own = tools.map(({ inputSchema, execute, ...tool }) => ({
    ...tool,
    parameters: inputSchema,
    approve: needsPerson.includes(tool.name) ? () => false : guard,
    run: async (args, call) => execute(args, call.signal),
  }));
  const host = withClaimCheck(own, claimCheck, scope, { onEvent });
  const history = [];
  for (;;) {
    const results = (await host.beforeRequest(history))
      .filter(({ role }) => role === 'tool')
      .map(({ content, images }) => ({ text: content, images: images?.map(({ data }) => data) }));
    const reply = model({
      tools: host.tools.map((tool) => ({ ...tool, inputSchema: tool.parameters })),
      results,
    });
    if (typeof reply === 'string') return reply;
    history.push({ role: 'assistant', content: '', toolCalls: reply.map((call) => ({ ...call, id: '' })) });
    for (const { name, args } of reply) {
      const tool = host.tools.find((each) => each.name === name);
      const { text, images } =
        tool.approve?.(args) === false ? { text: 'Denied.' } : await tool.run(args, { id: '', signal });
      history.push({ role: 'tool', content: text, toolName: name, images });
    }
  }
}

hostSuite("the guide's host", runGuide);
scriptSuite("the guide's host", runGuide);
