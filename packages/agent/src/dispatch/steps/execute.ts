import { bindArtifacts, unconfiguredArtifacts } from '@af/artifacts-core';
import { originOf, publishFact } from '../publish.js';
import { credentialsFor } from './needs.js';
import type { ArtifactEventFact, ToolArtifacts } from '@af/artifacts-core';
import type { Credential, Tool, ToolContext } from '../../tools/tool.js';
import type { ActiveCall } from '../types.js';

/** Step 4. */
export function execute(
  call: ActiveCall,
  tool: Tool,
  args: unknown,
  credential: Credential | undefined,
): unknown {
  const { run, setup, wanted } = call;
  run.signal.throwIfAborted();
  const ctx: ToolContext = {
    artifacts: artifactsFor(call),
    hasArtifacts: setup.artifacts !== undefined,
    ...((tool.wants ?? tool.findRefs) && { wanted: Object.fromEntries(wanted) }),
    credentials: credentialsFor(call),
    ...(credential !== undefined && { credential }),
    runId: run.runId,
    toolCallId: call.id,
    signal: run.signal,
    identity: run.scope,
  };
  return call.execute ? call.execute(args, ctx) : tool.execute(args, ctx);
}

function artifactsFor(call: ActiveCall): ToolArtifacts {
  const onEvent = (fact: ArtifactEventFact): void => {
    if (fact.type === 'minted') call.minted.push(fact);
    publishFact(call.run, fact, call.name);
  };
  const store = call.setup.artifacts?.store;
  return store
    ? bindArtifacts(store, call.run.scope, { origin: originOf(call), onEvent })
    : unconfiguredArtifacts({ onEvent });
}
