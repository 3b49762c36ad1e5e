// A program reads an attachment as a staged file, and what it writes comes back as an artifact.
import { Agent, codeRunnerTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { localCodeRunner } from '@af/runner-local';

const code = `
  import { readFileSync, writeFileSync } from 'node:fs';
  const { log } = JSON.parse(process.env.AF_STAGED_INPUTS);
  const errors = readFileSync(log, 'utf8').split('\\n').filter((line) => line.startsWith('ERROR'));
  writeFileSync(process.env.AF_OUTPUT_DIR + '/errors.log', errors.join('\\n'));
  console.log(errors.length, 'errors');`;

// A scripted model: it runs the program on the attachment, and repeats what it reads.
const provider = mock({
  respond({ messages }) {
    const { role, content } = messages.at(-1)!;
    const log = /art_\w+/.exec(content)?.[0];
    return role === 'tool' ? content : { toolCalls: [{ name: 'run_code', args: { code, inputs: { log } } }] };
  },
});

const agent = Agent.create({ provider, artifacts: inMemoryArtifacts() })
  .tool(codeRunnerTool({ runner: localCodeRunner({ language: 'javascript' }) }))
  .build();

const data = Array.from({ length: 100_000 }, (_, i) => `${i % 100 ? 'INFO' : 'ERROR'} request ${i}`).join(
  '\n',
);
console.log(await agent.run({ message: 'Extract the errors.', attachments: [{ name: 'app.log', data }] }));
