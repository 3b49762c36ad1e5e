import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { HostSettings } from '../claim-check/call/host-settings.js';
import type { RecordSettings } from '../claim-check/scoped/context.js';
import type { PausedScript } from '../claim-check/scripts/host.js';
import type { ClaimCheck } from '../claim-check/types.js';
import type { AgentEventListener } from '../events/events.js';
import type { RawOutcome } from '../text/outcome.js';
import type { ToolMiddleware } from '../tools/middleware.js';
import type { CredentialProvider, Tool, ToolContext } from '../tools/tool.js';
import type { HumanAsk } from '../vocabulary/asks.js';
import type { LLMMessage, ToolOutcome } from '../vocabulary/model.js';
import type { ArgumentPath, ToolCall } from '../vocabulary/tools.js';

export interface ArtifactPlacement {
  /** A longer result is stored, and the model gets its ticket. */
  readonly maxInlineChars: number;
  /** Default: 600. With 0 a ticket has no preview. */
  readonly previewChars?: number;
  /** `false` leaves out `read_artifact`. */
  readonly read?: boolean;
}

/** Stands for a claim check that has `present`, and passes no refs. Without `placement` it places nothing. */
export interface DispatchArtifacts {
  readonly store: ArtifactStore;
  readonly placement?: ArtifactPlacement;
  readonly claimCheck?: undefined;
}

export interface GivenClaimCheck {
  readonly claimCheck: ClaimCheck;
  readonly store?: undefined;
  readonly placement?: undefined;
}

export interface DispatcherOptions extends Pick<HostSettings, 'hasOtherTools' | 'servers'> {
  readonly tools: readonly Tool[];
  readonly artifacts?: DispatchArtifacts | GivenClaimCheck;
  readonly middleware?: readonly ToolMiddleware[];
  readonly credentials?: CredentialProvider;
  /** The last ceiling. A longer result is placed where results are placed, and otherwise truncated. */
  readonly maxToolResultChars?: number;
  /** With `{ store }`, `false` leaves out `present`, for a host that has no screen. */
  readonly present?: boolean;
  /** What a ticket tells the model to do with its ref. Default: it names the tools that take it. */
  readonly ticketReason?: string;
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
  /** The whole history, if the host has it. A shelved result that the store has lost is read from there. */
  readonly history?: () => readonly LLMMessage[];
  /** For a claim check that has `records`. */
  readonly records?: RecordSettings;
}

/** A call that has left the pipeline until a person answers. It is plain JSON. */
export interface WaitingCall {
  readonly kind: 'question' | 'approval';
  /** A question is one ask. Each middleware that wants an approval adds its own. */
  readonly asks: readonly HumanAsk[];
  /** Present if middleware replaced the model's. */
  readonly args?: Record<string, unknown>;
  /** Where `args` has one of the model's refs in place of its data. */
  readonly refPaths?: readonly ArgumentPath[];
  /** Present if the call is a script, and what waits is some of its calls. */
  readonly script?: PausedScript<WaitingCall>;
}

export function isWaiting(state: RawOutcome | ToolOutcome | WaitingCall): state is WaitingCall {
  return 'asks' in state;
}
