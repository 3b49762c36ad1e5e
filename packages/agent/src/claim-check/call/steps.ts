import type { Placed } from '../scoped/placed.js';
import type { Arguments, ResolvedArguments } from '../refs/arguments.js';
import type { HostTool } from '../refs/host-tool.js';
import type { CallOutcome } from '../scoped/outcome.js';

type Awaitable<Value> = Value | PromiseLike<Value>;

/** What a guard made of a call. An empty verdict lets the call run as it is. */
export interface GuardVerdict {
  /** The arguments to use in place of those that were judged. Events leave them out, since they may hold a secret. */
  readonly args?: Arguments;
  /** If the call must not run: what the model reads. */
  readonly denial?: string;
  /** Awaited after `tool_start`. The call runs only if this resolves. */
  readonly approval?: () => Promise<unknown>;
}

/**
 * The steps of a call that belong to its host, in the order in which they run. A step up to `perform` stops the call by
 * throwing what the model should read.
 */
export interface CallSteps<Outcome extends CallOutcome = CallOutcome> {
  /** The tool that is called. Default: the one of that name among the conversation's `tools`. */
  readonly tool?: HostTool | (() => Awaitable<HostTool>);
  /** Applies the tool's own schema, and gives the arguments as it converts them. Passed refs are data by now. */
  readonly validate?: (args: Arguments) => Awaitable<Arguments>;
  /** Judges what the tool will get. Only an argument that `wants` or `findRefs` names is still a ref. */
  readonly guard?: (args: Arguments) => Awaitable<GuardVerdict | undefined>;
  /** Runs the tool. Leave it out for a built-in tool, or get that tool's outcome from `conversation.call`. */
  readonly perform?: (resolved: ResolvedArguments) => Awaitable<Outcome>;
  /** Judges a result or an error before anything of it is stored or shown. */
  readonly review?: (outcome: CallOutcome, args: Arguments) => Awaitable<CallOutcome>;
  /** Gives what the model reads, for a result that must not become a ticket. Default: `conversation.place`. */
  readonly place?: (outcome: CallOutcome) => Awaitable<Placed>;
  /** For a host whose guards run outside `guard`: whether they passed the arguments as they were. If not, a record leaves them out. */
  readonly passedArguments?: () => boolean;
  /** Whether a throw is the framework's way to pause, retry or end a run. The call then ends, and the throw goes on. */
  readonly passesThrough?: (thrown: unknown) => boolean;
}

export interface CallEnding<Outcome extends CallOutcome = CallOutcome> {
  /** What the model reads. */
  readonly placed: Placed;
  /** What `perform` gave. It is absent if the call was stopped, or threw. */
  readonly performed?: Outcome;
  /** What stopped the call. */
  readonly thrown?: unknown;
  /** Present if `review` replaced the result. The host must then show nothing of `performed` or `thrown`. */
  readonly isChanged?: true;
}

export interface RecordedEnding {
  /** Absent if the call was stopped. */
  readonly placed?: Placed;
  /** As `review` left it. */
  readonly outcome?: CallOutcome;
}

/** Writes the record of one call. */
export interface CallRecorder {
  /** The record has the model's arguments only if this was called, and `isAllowed` is true when the call ends. */
  showArguments(isAllowed?: () => boolean): void;
  end(ending: RecordedEnding): Promise<void>;
  /** In place of `end`, for a call that waits for a person. The run that resumes it records it. */
  forget(): void;
}
