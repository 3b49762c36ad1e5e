// Runs in a project where the file adapter has a copy of core to itself.
import { Agent, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import * as core from '@af/artifacts-core';
import { fileArtifacts } from '@af/artifacts-file';

const orphan = { kind: 'note', mediaType: 'text/plain', data: '', parentRefs: [core.mintArtifactRef()] };
const artifacts = fileArtifacts({ directory: 'artifacts' });
const error = await artifacts.put({ conversationId: 'c' }, orphan).catch((thrown) => thrown);

const refusals = [];
const agent = Agent.create({ provider: mock({ replies: [{ toolCalls: [{ name: 'put' }] }, ''] }), artifacts })
  .tool(defineTool({ name: 'put', description: '', execute: (_, ctx) => ctx.artifacts.put(orphan) }))
  .build();
agent.on('agentfootprint.artifacts.refused', ({ payload }) => refusals.push(payload.reason));
await agent.run('Go.');

const recognisedAs = Object.keys(core).filter(
  (name) => name.endsWith('Error') && error instanceof core[name],
);
console.log(
  JSON.stringify({
    isFromAnotherCopy: error.constructor !== core.UnknownParentRefError,
    recognisedAs,
    refusals,
  }),
);
