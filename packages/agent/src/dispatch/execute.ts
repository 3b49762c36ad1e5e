import { bindArtifacts, unconfiguredArtifacts } from '@af/artifacts-core';
import { declaresRefs } from '../claim-check/refs/host-tool.js';
import { originOf, publishFact } from '../events/publish.js';
import { credentialsFor, type CallCredentials } from './credentials.js';
import type { ArtifactEventFact, ArtifactMeta, ToolArtifacts } from '@af/artifacts-core';
import type { ResolvedArguments } from '../claim-check/refs/arguments.js';
import type { CallOutcome } from '../claim-check/scoped/outcome.js';
import type { Credential, Tool, ToolContext } from '../tools/tool.js';
import type { CallContext } from './context.js';

/** Acquires what the tool `needs`, and runs it. */
export async function execute(
  context: CallContext,
  tool: Tool,
  { args, inputs }: ResolvedArguments,
): Promise<CallOutcome> {
  const { setup, run, call } = context;
  const credentials = credentialsFor(context);
  const credential = await acquireNeeds(tool, credentials);
  run.signal.throwIfAborted();

  const stored: ArtifactMeta[] = [];
  const ctx: ToolContext = {
    artifacts: toolArtifacts(context, (meta) => stored.push(meta)),
    hasArtifacts: setup.claimCheck !== undefined,
    ...(declaresRefs(tool) && { wanted: inputs }),
    credentials: { getCredential: credentials.getCredential },
    ...(credential !== undefined && { credential }),
    runId: run.runId,
    toolCallId: call.id,
    signal: run.signal,
    identity: Object.freeze({ ...run.scope }),
  };
  try {
    const result = await (call.execute ? call.execute(args, ctx) : tool.execute(args, ctx));
    return { result, inputs, stored };
  } catch (thrown) {
    throw credentials.conceal(thrown, 'failed');
  }
}

async function acquireNeeds({ needs }: Tool, credentials: CallCredentials): Promise<Credential | undefined> {
  if (!needs) return undefined;
  try {
    return await credentials.getCredential({ service: needs.credential, scopes: needs.scopes });
  } catch (thrown) {
    throw credentials.conceal(thrown, 'did not run');
  }
}

function toolArtifacts(
  { setup, run, call }: CallContext,
  onMinted: (meta: ArtifactMeta) => void,
): ToolArtifacts {
  const onEvent = (fact: ArtifactEventFact): void => {
    if (fact.type === 'minted') onMinted(fact);
    publishFact(run, fact, call.name);
  };
  const store = setup.claimCheck?.store;
  return store
    ? bindArtifacts(store, run.scope, { origin: originOf(run, call.id), onEvent })
    : unconfiguredArtifacts({ onEvent });
}
