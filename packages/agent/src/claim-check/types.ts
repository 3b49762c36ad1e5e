import type { ArtifactMeta, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { AgentEventListener } from '../events/events.js';
import type { CallTracker } from '../events/track.js';
import type { NamedFile } from '../text/file.js';
import type { LLMMessage } from '../vocabulary/model.js';
import type { ToolCall, ToolSpec } from '../vocabulary/tools.js';
import type { Attached } from './attach.js';
import type { CallEnding, CallRecorder, CallSteps } from './call/steps.js';
import type { HostSettings } from './call/host-settings.js';
import type { Placed } from './scoped/placed.js';
import type { Arguments, ResolvedArguments } from './refs/arguments.js';
import type { DescribedRef } from './refs/describe-refs.js';
import type { HostTool } from './refs/host-tool.js';
import type { RecordSettings } from './scoped/context.js';
import type { CallOutcome } from './scoped/outcome.js';
import type { CallIdentity, ResultPut } from './scoped/put.js';
import type { Claim } from './scoped/refusal.js';
import type { ScriptCall, ScriptHost } from './scripts/host.js';
import type { PlacedToolResult } from './scoped/ticket.js';

/** Decides what a model sees of data, and turns refs back into data. It knows no loop, so any host can use it. */
export interface ClaimCheck {
  readonly store: ArtifactStore;
  /** The `list` option. If it is `false`, a host must not list the scope's artifacts to the model either. */
  readonly list: boolean;
  /** The `records` option. */
  readonly records: boolean;
  /** The name of `run_script`, if there is a `scripts` option. A host that cannot see all its guards must then refuse to start. */
  readonly scriptToolName?: string;
  /** The built-in tools, for a host that passes refs to every other tool. Offer them to the model beside your own. */
  readonly tools: readonly ToolSpec[];
  /** The same, with a description that says which of this host's tools take refs. Give `open` the same settings. */
  toolsFor(host: HostSettings): ToolSpec[];
  /** One of the host's tools, as the model should see it. */
  readonly offer: (tool: HostTool & ToolSpec) => ToolSpec;
  /** Whether any argument of this tool may be a ref. If so, resolve its arguments before a guard judges them. */
  passesRefs(tool: HostTool): boolean;
  /** A longer result of this tool gets a ticket. With no name: of any tool that has no limit of its own. */
  maxInlineCharsOf(toolName?: string): number;
  /**
   * The messages as a request should have them, within `history.maxTokens`. Give it the whole history each time, and keep
   * that as it is. A shelved result has one line as its `content`, and no `images`. Every other message is the same object,
   * in the same place. It does no I/O, and the same messages always give the same request.
   */
  readonly shelve: <Message extends LLMMessage>(messages: readonly Message[]) => Message[];
  /** Waits for the scope's records that are still being written, for at most five seconds. It never rejects. */
  flush(scope: ArtifactScope): Promise<void>;
  /** It does no I/O, so open one for each request if that suits the host. */
  open(scope: ArtifactScope, options?: ConversationOptions): Conversation;
}

export interface ConversationOptions extends HostSettings {
  readonly signal?: AbortSignal;
  readonly onEvent?: AgentEventListener;
  /** For events and each artifact's `origin`. Default: a new one. */
  readonly runId?: string;
  /** Gives the whole history, as `shelve` takes it. A shelved result that the store has lost is then read from there. */
  readonly history?: () => readonly LLMMessage[];
  /** For a claim check that has `records`. */
  readonly records?: RecordSettings;
}

export interface StepOptions {
  /** In place of the conversation's, for a host that has a signal for each call. */
  readonly signal?: AbortSignal;
  /** For a call of `run_script`: how the script's calls are run. */
  readonly script?: ScriptHost;
}

export interface RunOptions extends StepOptions {
  /** Short for `script`: runs any of the conversation's `tools`, with data in place of refs. */
  readonly runTool?: (call: ScriptCall & { readonly args: Arguments }) => unknown;
}

/**
 * The claim check in one scope. `run` does all that a call needs, and `runSteps` does so with steps of the host's own.
 * `resolve`, `call` and `place` are single steps of those two.
 */
export interface Conversation {
  /**
   * Answers a built-in tool itself. For any other it calls `execute`, with data in place of refs. Resolves to what the
   * model reads, also of a failure, and rejects only on an abort.
   */
  run(call: ToolCall, execute: (args: Arguments) => unknown, options?: RunOptions): Promise<Placed>;
  /** The same, for a host that also validates, guards or reviews a call. It rejects too with a throw that passes through. */
  runSteps<Outcome extends CallOutcome = CallOutcome>(
    call: ToolCall,
    steps: CallSteps<Outcome>,
    options?: StepOptions,
  ): Promise<CallEnding<Outcome>>;
  /** Each ref in a call's arguments, with its label, size and preview, to show a person what they approve. */
  describeRefs(args: unknown, options?: StepOptions): Promise<DescribedRef[]>;
  /** Puts data in place of refs. If one does not redeem, it rejects with what the model should read. */
  resolve(tool: HostTool, args: unknown, options?: StepOptions): Promise<ResolvedArguments>;
  /** Runs a built-in tool. Give its outcome to `place`, as any other. It rejects only on an abort. */
  call(call: ToolCall, options?: StepOptions): Promise<CallOutcome>;
  /** What the model reads of an outcome: the result, or its ticket. It rejects only on an abort. */
  place(call: CallIdentity, outcome: CallOutcome, options?: StepOptions): Promise<Placed>;
  /** What the model reads of an outcome in a replayed history. Nothing is stored, so a large result gets a preview and no ref. */
  preview(call: CallIdentity, outcome: CallOutcome, options?: StepOptions): Promise<Placed>;
  /** Stores one part of a result, such as a file in it, whatever its size. `undefined` if the store failed. */
  keep(
    call: CallIdentity,
    part: Pick<ResultPut, 'data' | 'mediaType'>,
    options?: StepOptions,
  ): Promise<PlacedToolResult | undefined>;
  /** Stores a file that came with a user's message. It rejects if the store does. */
  attach(file: NamedFile, options?: StepOptions): Promise<Attached>;
  /** The messages as a request needs them: each image that they name by ref has its data. */
  loadImages(messages: readonly LLMMessage[], options?: StepOptions): Promise<readonly LLMMessage[]>;
  /** Shows that a ref is live without fetching it. If it is not, it rejects with what the model should read. */
  check(claim: Claim, options?: StepOptions): Promise<ArtifactMeta>;
  /** Publishes `tool_start` and `tool_end` for a call that does not go through `run`. */
  track(call: CallIdentity): CallTracker;
  /** Begins the record of such a call. `undefined` unless the claim check has `records`. */
  record(call: ToolCall): CallRecorder | undefined;
}
