/** For integrations: the pipeline that the agent runs its tools through, without the agent. */
export { createDispatcher, type Dispatcher } from './dispatcher.js';
export type { DispatchArtifacts, DispatcherOptions, DispatchRun, ToolOutcome } from './types.js';
