import { dispatch } from './pipeline.js';
import { createSetup, specsOf } from './setup.js';
import type { ToolSpec } from '../tools/tool.js';
import type { DispatcherOptions, DispatchRun, HostCall, HostOutcome } from './types.js';

/** The one way from a tool call to what the model reads. It knows nothing of any model loop. */
export interface Dispatcher {
  /** What to offer the model: the given tools, then the built-in ones. */
  readonly tools: readonly ToolSpec[];
  /**
   * A call that fails, or that needs a person's answer, resolves to an errored outcome. It rejects only if the run is
   * aborted.
   */
  readonly dispatch: (call: HostCall, run: DispatchRun) => Promise<HostOutcome>;
}

export function createDispatcher(options: DispatcherOptions): Dispatcher {
  const setup = { ...createSetup(options), canPause: false };
  return {
    tools: specsOf(setup),
    dispatch: (call, run) => dispatch(setup, call, run) as Promise<HostOutcome>,
  };
}
