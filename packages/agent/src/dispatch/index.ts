/** For integrations: the pipeline that the agent runs its tools through, without the agent. */
export { checkOptions } from '../checks.js';
export { createDispatcher, type Dispatcher } from './dispatcher.js';
export type { DispatchArtifacts, DispatcherOptions, DispatchRun, HostCall, HostOutcome } from './types.js';
