import type { ArtifactMeta, ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { AgentEventListener } from '../events.js';
import type { HumanAsk } from '../pause/ask.js';
import type { ToolMiddleware } from '../tools/middleware.js';
import type { CheckedTool, CredentialProvider, Tool, ToolContext } from '../tools/tool.js';
import type { Claim } from './redeem.js';

export interface ArtifactPlacement {
  /** A longer result is stored, and the model gets its ticket. */
  readonly maxInlineChars: number;
  /** Default: 300. With 0 a ticket has no preview. */
  readonly previewChars?: number;
  /** `false` leaves out `read_artifact`. */
  readonly read?: boolean;
}

export interface DispatchArtifacts {
  readonly store: ArtifactStore;
  readonly placement?: ArtifactPlacement;
}

export interface DispatcherOptions {
  readonly tools: readonly Tool[];
  readonly artifacts?: DispatchArtifacts;
  readonly middleware?: readonly ToolMiddleware[];
  readonly credentials?: CredentialProvider;
  /** The last ceiling: whatever is longer is truncated. */
  readonly maxToolResultChars?: number;
  /** `false` leaves out `present`, for a host that has no screen. */
  readonly present?: boolean;
  /** What a ticket tells the model to do with its ref. Default: it names the tools that take it. */
  readonly ticketReason?: string;
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly args: unknown;
}

export interface HostCall extends ToolCall {
  /** Runs in place of the tool's own, for a host whose handlers need something of the request at hand. */
  readonly execute?: (args: unknown, ctx: ToolContext) => unknown;
}

/** What the calls of one run share. */
export interface DispatchRun {
  readonly scope: ArtifactScope;
  readonly runId: string;
  readonly signal: AbortSignal;
  readonly onEvent?: AgentEventListener;
}

export interface ToolOutcome {
  /** What the model reads. */
  readonly text: string;
  readonly error?: true;
}

export interface HostOutcome extends ToolOutcome {
  /** `text` is that of the result or the error, untouched. The host may send its own form of it instead. */
  readonly verbatim?: true;
}

/** A call that has left the pipeline until a person answers. It is plain JSON. */
export interface WaitingCall {
  readonly kind: 'question' | 'approval';
  /** A question is one ask. Each middleware that wants an approval adds its own. */
  readonly asks: readonly HumanAsk[];
  /** Present if middleware replaced the model's. */
  readonly args?: Record<string, unknown>;
}

/** One of the dispatcher's own tools. It works on the call itself, and its result is never placed. */
export interface BuiltInTool extends CheckedTool {
  /** The refs that these arguments hold, or should. */
  claims(args: Record<string, unknown>): Claim[];
  perform(args: Record<string, unknown>, call: ActiveCall): Promise<unknown>;
}

export interface Setup extends Omit<DispatcherOptions, 'tools'> {
  readonly tools: ReadonlyMap<string, Tool | BuiltInTool>;
  /** The tools that take a ref of any kind. */
  readonly takersOfAnyRef: readonly string[];
  /** Whether a call may wait for a person. */
  readonly canPause: boolean;
  /** Tools that are not on offer yet, each with what the model must do first. */
  readonly withheld?: ReadonlyMap<string, string>;
}

/** A call on its way through the pipeline, with what its steps leave for later ones. */
export interface ActiveCall {
  readonly id: string;
  readonly name: string;
  readonly run: DispatchRun;
  readonly setup: Setup;
  readonly execute?: HostCall['execute'];
  /** As validated, and as middleware replaced them. Wanted arguments stay refs. */
  args: Record<string, unknown>;
  hasReplacedArgs?: boolean;
  /** The meta of each wanted argument. */
  readonly wanted: Map<string, ArtifactMeta>;
  /** What the tool stored itself. */
  readonly minted: ArtifactMeta[];
}

/** A result, or the message of a failure, before it is written for the model. */
export interface Draft {
  readonly result: unknown;
  readonly error?: true;
}

/** What the model will read, unless the last ceiling cuts it. */
export interface Written extends HostOutcome {
  /** Ever shorter stand-ins for `text`, each with its ref. The last is used even if it does not fit. */
  readonly shorter?: readonly string[];
  /** The end of `text` that no cut may take. */
  readonly footer?: string;
}

export function isBuiltIn(tool: Tool | BuiltInTool): tool is BuiltInTool {
  return 'perform' in tool;
}

export function isWaiting(state: Draft | ToolOutcome | WaitingCall): state is WaitingCall {
  return 'asks' in state;
}
