/** The claim check, without the agent: for a host that runs its own tools. */
export { failure } from '../text/outcome.js';
export { payloadBytes, payloadText } from '../text/payload.js';
export type { ArtifactReader, ArtifactView, ReaderInput } from '../views/reader.js';
export { viewPayload, type PayloadView } from '../views/view-payload.js';
export type { CallEnding, CallSteps, GuardVerdict } from './call/steps.js';
export { createClaimCheck } from './create.js';
export { refFooter } from './footer.js';
export type { ClaimCheckOptions, HostSettings } from './options.js';
export type { Placed } from './place.js';
export type { ResolvedArguments } from './refs/arguments.js';
export type { DescribedRef } from './refs/describe-refs.js';
export type { HostTool } from './refs/host-tool.js';
export { mayHoldRefs } from './refs/find-refs.js';
export type { CallOutcome } from './scoped/outcome.js';
export { isPlacedToolResult, placedResultKind, type PlacedToolResult } from './ticket.js';
export { READ_ARTIFACT_TOOL_NAME } from './tools/read-artifact.js';
export type { ClaimCheck, Conversation, ConversationOptions } from './types.js';
