// Prints how many megabytes the process's peak grows while an agent places 60 MB in the folder that it is given.
import assert from 'node:assert/strict';
import { Agent, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { fileArtifacts } from '@af/artifacts-file';
import { MB, sales } from './data.js';

const rows = sales(60 * MB);
const agent = Agent.create({
  provider: mock({ replies: [{ toolCalls: [{ name: 'load' }] }, 'Done.'] }),
  artifacts: {
    store: fileArtifacts({ directory: process.argv.at(-1)! }),
    placement: { maxInlineChars: 2000 },
  },
})
  .tool(defineTool({ name: 'load', description: 'Loads.', execute: () => rows }))
  .build();

gc!();
const before = process.memoryUsage.rss();
assert.match((await agent.turn('Go.')).messages[2]!.content, /"placed":true/);
console.log((process.resourceUsage().maxRSS * 1024 - before) / MB);
