import type { CallTracker } from '../../events/track.js';
import type { ToolCall } from '../../vocabulary/tools.js';
import type { CallEnding, CallSteps } from '../call/steps.js';
import type { HostTool } from '../refs/host-tool.js';
import type { CallOutcome } from '../scoped/outcome.js';
import type { LoggedCall } from './log.js';

/** `value`: as a variable would hold it. `raw`: as the tool returned it. `ref`: stored, and not loaded. */
export type ResultForm = 'value' | 'raw' | 'ref';

/** A call that a script makes. */
export interface ScriptCall extends ToolCall {
  /** The id of the script's own call. */
  readonly parentId: string;
  /** It aborts with the script's own call, and at the script's time limit. */
  readonly signal: AbortSignal;
  /** The form in which the script wants the result. */
  readonly form: ResultForm;
  /** Stops the script's clock until this settles, for a tool that waits for a person. */
  readonly notCounting: (wait: Promise<unknown>) => void;
  /** How many of the script's calls to this tool have not ended yet, this one included. */
  readonly unfinished: () => number;
}

/** What a host gives a call of `run_script`, so that the script can reach its tools. */
export interface ScriptHost {
  /** The host's tools. `scripts.tools` says which of them are in reach. Default: the conversation's `tools`. */
  readonly tools?: readonly HostTool[];
  /**
   * The steps of one of the script's calls, as for a direct call. The result goes to the script, so `place` is not used.
   * A tool that `isGuardedFirst` is refused: where the host can run the guard, describe it without that, and give a `guard`.
   * Without a `validate`, the arguments are checked against the tool's `inputSchema`.
   */
  stepsOf(call: ScriptCall): CallSteps;
  /** Hears of a call just before its tool runs, when its status is `unknown`, and at its end. The first is awaited, and a throw stops the call. */
  onCall?(call: LoggedCall): unknown;
  /** Whether a throw, such as a timeout, leaves it unknown what the tool did. */
  isOutcomeUnknown?(thrown: unknown): boolean;
  /** Tells apart the clients of one scope. What an aborted script did is told only to the next script of its own client. */
  readonly clientId?: string;
  /** Publishes the events of a call, for a host that numbers a run's calls itself. */
  track?(call: ScriptCall): CallTracker;
  /** Present if a step may throw `CallPaused`. The script's own call then throws one, with a `PausedScript`. */
  readonly pauses?: { readonly resumed?: Pick<PausedScript, 'journal' | 'report'> };
}

/** A script whose branches all wait for a person. */
export interface PausedScript<State = unknown> {
  /** The ref of what a resume replays. */
  readonly journal: string;
  /** What the script has done so far, for the model. */
  readonly report: string;
  readonly calls: readonly (Pick<LoggedCall, 'id' | 'tool' | 'args'> & { readonly state: State })[];
}

export type CompleteSteps = CallSteps & Required<Pick<CallSteps, 'tool' | 'perform' | 'place'>>;

/** A host, with the conversation's way to run its steps. */
export interface ScriptReach extends ScriptHost {
  readonly tools: readonly HostTool[];
  run(call: ScriptCall, steps: CompleteSteps): Promise<CallEnding>;
  /** Stores a result of the call, and gives its ref. `undefined` if the store failed. */
  keep(
    call: ScriptCall,
    outcome: CallOutcome,
    part: { data: string | Uint8Array; mediaType: string },
  ): Promise<string | undefined>;
}
