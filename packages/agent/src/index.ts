export { Agent, type AgentBuilder } from './agent.js';
export { PRESENT_TOOL_NAME } from './built-ins/present.js';
export type { Presentation, PresentedResult, PresentSnapshot } from './built-ins/present.js';
export { READ_ARTIFACT_TOOL_NAME } from './built-ins/read-artifact.js';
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
export type { Turn } from './loop/turn.js';
export { defineTool, type StandardToolDefinition, type ToolDefinition } from './tools/define.js';
export { allow, deny } from './tools/middleware.js';
export type { Allow, Deny, MiddlewareCall, MiddlewareResult, ToolMiddleware } from './tools/middleware.js';
export type {
  Credential,
  CredentialProvider,
  CredentialRequest,
  JsonSchema,
  Tool,
  ToolContext,
  ToolNeeds,
  ToolResultCeiling,
  ToolSpec,
  ToolWants,
} from './tools/tool.js';
