import { middlewareSteps } from '@af/agent/internal';
import type { ModelOutput } from './model-output.js';
import type { OfferedTools } from './offered.js';
import type { ToolCall, ToolMiddleware } from '@af/agent';
import type { CallSteps, ClaimCheck, Conversation } from '@af/agent/claim-check';
import type { ArtifactScope } from '@af/artifacts-core';

/** What the tools of one `withArtifacts` share. */
export interface Host {
  readonly claimCheck: ClaimCheck;
  readonly conversation: Conversation;
  readonly scope: ArtifactScope;
  readonly runId: string;
  readonly middleware: readonly ToolMiddleware[];
  readonly givesTickets: boolean;
  /** Present if there are scripts. */
  readonly offered?: OfferedTools;
  /** What the model reads of each call that ran here. The key is the call's input, which unlike its id is never shared. */
  readonly written: WeakMap<object, ModelOutput>;
}

export interface SdkCall extends ToolCall {
  readonly args: Record<string, unknown>;
  readonly signal?: AbortSignal;
  readonly isByCode: boolean;
}

/** The steps of a call that middleware takes. There is a guard only if some middleware judges calls. */
export function hookSteps(host: Host, call: SdkCall): Pick<CallSteps, 'guard' | 'review'> {
  const { middleware, runId, scope: identity } = host;
  const { id, name, signal = new AbortController().signal } = call;
  const steps = middlewareSteps(middleware, { id, name, signal, runId, identity });
  return middleware.some((hooks) => hooks.onToolCall !== undefined) ? steps : { review: steps.review };
}
