export { AgentError, type AgentErrorCode } from './base/errors.js';
export type { JsonSchema } from './base/json-schema.js';
export { createClaimCheck } from './claim-check/create.js';
export type { ClaimCheckOptions } from './claim-check/options.js';
export { RUN_SCRIPT_TOOL_NAME } from './claim-check/scripts/settings.js';
export { isPlacedToolResult, placedResultKind, type PlacedToolResult } from './claim-check/scoped/ticket.js';
export { PRESENT_TOOL_NAME, type PresentedResult } from './claim-check/tools/present.js';
export { QUERY_ARTIFACT_TOOL_NAME } from './claim-check/tools/query-artifact.js';
export { READ_ARTIFACT_TOOL_NAME } from './claim-check/tools/read-artifact.js';
export type { ClaimCheck, Conversation } from './claim-check/types.js';
export { codeRunnerTool, type CodeRunnerToolOptions } from './code/tool.js';
export type { ArtifactPlacement } from './dispatch/types.js';
export type {
  AgentEvent,
  AgentEventListener,
  AgentEventMap,
  AgentEventPattern,
  AgentEventType,
} from './events/events.js';
export { Agent, type AgentBuilder } from './loop/agent.js';
export type { Attachment, RunInput } from './loop/input.js';
export type { AgentArtifactsOptions, AgentOptions, RunOptions } from './loop/options.js';
export type { CompletedTurn, PausedTurn, Turn } from './loop/outcome.js';
export { recordRun, type RunRecorder } from './loop/record-run.js';
export { observeRecording, type ObservedRun, type ObservedStep } from './recording/observe.js';
export type { Recording, RecordingSnapshot } from './recording/recording.js';
export {
  RECORDING_ARTIFACT_KIND,
  RECORDING_MEDIA_TYPE,
  recordingPutInput,
  UnserializableRecordingError,
  type AgentRecordingsOptions,
  type RecordingMintFacts,
} from './recording/store.js';
export type {
  CodeHost,
  CodeInput,
  CodeOutput,
  CodeRequest,
  CodeResult,
  CodeRunner,
  CodeSession,
  CodeStream,
  HostReply,
} from './runner/runner.js';
export { inMemorySessions, type InMemorySessionsOptions } from './sessions/in-memory.js';
export type { ErasableSessionStore, SessionChanges, SessionReader, SessionStore } from './sessions/store.js';
export { sessionText } from './sessions/text.js';
export type { Session, SessionTurn } from './sessions/transcript.js';
export { defineSkill, type Skill, type SkillDefinition, type SkillStep } from './skills/define.js';
export type { AgentWarning } from './skills/warnings.js';
export { resultText } from './text/result-text.js';
export { askHuman, type Approval } from './tools/ask.js';
export { defineTool, type StandardToolDefinition, type ToolDefinition } from './tools/define.js';
export {
  allow,
  ask,
  deny,
  type Allow,
  type Ask,
  type Deny,
  type MiddlewareCall,
  type MiddlewareResult,
  type ToolMiddleware,
} from './tools/middleware.js';
export type {
  Credential,
  CredentialProvider,
  CredentialRequest,
  Tool,
  ToolContext,
  ToolNeeds,
  ToolResultCeiling,
} from './tools/tool.js';
export { isPaused, type Checkpoint, type Pause } from './turns/checkpoint.js';
export type { ArtifactMember, ArtifactReader, ArtifactView, ReaderInput } from './views/reader.js';
export type { AskComponent, HumanAsk, PauseData, WaitingScriptCall } from './vocabulary/asks.js';
export type {
  LLMImage,
  LLMMessage,
  LLMProvider,
  LLMRequest,
  LLMResponse,
  LLMStreamPart,
  StopReason,
  StoredAttachment,
  Usage,
} from './vocabulary/model.js';
export type { Presentation, PresentSnapshot } from './vocabulary/presentation.js';
export type { AgentStructure } from './vocabulary/structure.js';
export type { ArgumentPath, RefFinder, ToolCall, ToolSpec, ToolWants } from './vocabulary/tools.js';
