export { bindArtifacts, unconfiguredArtifacts } from './binding.js';
export type { BindArtifactsOptions, ToolArtifactPutInput, ToolArtifacts } from './binding.js';
export {
  ArtifactBackendError,
  ArtifactError,
  ArtifactIntegrityError,
  InvalidArtifactError,
  UnknownParentRefError,
  UnreadableArtifactFileError,
  UnreadableArtifactStoreError,
  type ArtifactBackendFault,
} from './errors.js';
export { refusalFor } from './events.js';
export type {
  ArtifactEventFact,
  ArtifactEventSink,
  ArtifactOp,
  ArtifactRefusal,
  ArtifactRefusalReason,
  ArtifactResolution,
} from './events.js';
export { ARTIFACT_LIMITS } from './limits.js';
export { listAll } from './list-all.js';
export type * from './port.js';
export { ARTIFACT_REF_PREFIX, isArtifactRef, mintArtifactRef } from './ref.js';
export { assertConversationScope, conversationOfRecords, recordsScopeOf } from './records-scope.js';
export { watchRemovals, type RemovalWatcher } from './removals.js';
export { assertArtifactScope } from './scope.js';
export {
  canGetArtifactStream,
  canPutArtifactStream,
  canStreamArtifacts,
  type StreamingArtifactStore,
} from './streaming.js';
