import { LRUCache } from 'lru-cache';
import { trackCall, type CallTracker } from '../events/track.js';
import { dispatch } from './pipeline.js';
import { checkedSetup, servicesFrom, specsOf } from './setup.js';
import type { HostOutcome } from '../vocabulary/model.js';
import type { ToolCall, ToolSpec } from '../vocabulary/tools.js';
import type { DispatcherOptions, DispatchRun, HostCall } from './types.js';

/** Nothing tells a dispatcher that a run is over, so it counts calls only for the runs that it saw last. */
const MAX_COUNTED_RUNS = 1000;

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

/**
 * Runs tools from `defineTool` as the agent does, for a host that has its own loop.
 *
 * @example
 * ```ts
 * import { createClaimCheck, defineTool } from '@af/agent';
 * import { createDispatcher } from '@af/agent/dispatch';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 *
 * const dispatcher = createDispatcher({
 *   tools: [defineTool({ name: 'now', description: 'The time.', execute: () => new Date() })],
 *   artifacts: { claimCheck: createClaimCheck({ store: inMemoryArtifacts() }) },
 * });
 * const { text, error } = await dispatcher.dispatch(
 *   { id: 'call_1', name: 'now', args: {} },
 *   { scope: { conversationId: 'chat-1' }, runId: 'run-1', signal: AbortSignal.timeout(60_000) },
 * );
 * ```
 */
export function createDispatcher(options: DispatcherOptions): Dispatcher {
  const { tools, middleware = [] } = options;
  const setup = checkedSetup({
    ...servicesFrom(options),
    tools: [...tools],
    internalTools: [],
    middleware,
    canPause: false,
  });
  const callCounts = new LRUCache<string, number>({ max: MAX_COUNTED_RUNS });
  return {
    tools: specsOf(setup),
    dispatch(call, run) {
      function track(tracked: ToolCall): CallTracker {
        const index = callCounts.get(run.runId) ?? 0;
        callCounts.set(run.runId, index + 1);
        return trackCall(run, tracked, index);
      }
      return dispatch({ setup, run, call, track }) as Promise<HostOutcome>;
    },
  };
}
