export { Agent, type AgentBuilder } from './agent.js';
export { PRESENT_TOOL_NAME } from './built-ins/present.js';
export type { Presentation, PresentedResult, PresentSnapshot } from './built-ins/present.js';
export { READ_ARTIFACT_TOOL_NAME } from './built-ins/read-artifact.js';
export type {
  CodeInput,
  CodeOutput,
  CodeRequest,
  CodeResult,
  CodeRunner,
  CodeSession,
} from './code/runner.js';
export { codeRunnerTool, type CodeRunnerToolOptions } from './code/tool.js';
export { isPlacedToolResult, placedResultKind, type PlacedToolResult } from './dispatch/ticket.js';
export type { ArtifactPlacement, ToolCall } from './dispatch/types.js';
export { AgentError, type AgentErrorCode } from './errors.js';
export type {
  AgentEvent,
  AgentEventListener,
  AgentEventMap,
  AgentEventPattern,
  AgentEventType,
} from './events.js';
export type { Attachment, RunInput } from './loop/input.js';
export type { AgentArtifactsOptions, AgentOptions, RunOptions } from './loop/options.js';
export type {
  LLMMessage,
  LLMProvider,
  LLMRequest,
  LLMResponse,
  LLMStreamPart,
  Usage,
} from './loop/provider.js';
export type { AgentStructure } from './loop/blueprint.js';
export type { CompletedTurn, PausedTurn, Turn } from './loop/outcome.js';
export { askHuman, type Approval, type AskComponent, type HumanAsk } from './pause/ask.js';
export { isPaused, type Checkpoint, type Pause, type PauseData } from './pause/checkpoint.js';
export { observeRecording, type ObservedRun, type ObservedStep } from './recording/observe.js';
export { recordRun, type RunRecorder } from './recording/record-run.js';
export type { Recording, RecordingSnapshot } from './recording/recording.js';
export {
  RECORDING_ARTIFACT_KIND,
  RECORDING_MEDIA_TYPE,
  recordingPutInput,
  UnserializableRecordingError,
} from './recording/store.js';
export type { AgentRecordingsOptions, RecordingMintFacts } from './recording/store.js';
export { inMemorySessions, type InMemorySessionsOptions } from './sessions/in-memory.js';
export type { Session, SessionTurn } from './sessions/ledger.js';
export type { SessionStore } from './sessions/store.js';
export { defineSkill, type Skill, type SkillDefinition, type SkillStep } from './skills/define.js';
export type { AgentWarning } from './skills/warnings.js';
export { defineTool, type StandardToolDefinition, type ToolDefinition } from './tools/define.js';
export { allow, ask, deny } from './tools/middleware.js';
export type {
  Allow,
  Ask,
  Deny,
  MiddlewareCall,
  MiddlewareResult,
  ToolMiddleware,
} from './tools/middleware.js';
export type {
  ArgumentPath,
  Credential,
  CredentialProvider,
  CredentialRequest,
  JsonSchema,
  RefFinder,
  Tool,
  ToolContext,
  ToolNeeds,
  ToolResultCeiling,
  ToolSpec,
  ToolWants,
} from './tools/tool.js';
