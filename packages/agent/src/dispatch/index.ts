/** Runs tools from `defineTool` as the agent does, without the agent. */
export type { HostOutcome } from '../vocabulary/model.js';
export { createDispatcher, type Dispatcher } from './dispatcher.js';
export type { DispatchArtifacts, DispatcherOptions, DispatchRun, HostCall } from './types.js';
