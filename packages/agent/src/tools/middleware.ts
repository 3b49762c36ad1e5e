import { checkedAsk } from './ask.js';
import type { ArtifactScope } from '@af/artifacts-core';
import type { HumanAsk } from '../vocabulary/asks.js';

export interface MiddlewareCall {
  readonly id: string;
  readonly name: string;
  /**
   * As the tool's schema gave them. A ref that was passed through `passRefs` is already its data, so a guard judges what
   * the tool will get. An argument that `wants` or `findRefs` names is still a ref.
   */
  readonly args: Readonly<Record<string, unknown>>;
  readonly runId: string;
  readonly identity: ArtifactScope;
  readonly signal: AbortSignal;
}

export interface MiddlewareResult extends MiddlewareCall {
  /** What the tool returned, or the message of a call that failed. */
  readonly result: unknown;
  readonly error?: true;
}

export interface Allow {
  readonly verdict: 'allow';
  readonly replacement?: unknown;
}

export interface Deny {
  readonly verdict: 'deny';
  readonly reason: string;
}

export interface Ask {
  readonly verdict: 'ask';
  readonly ask: HumanAsk;
}

/** Hooks run in the order in which they were added. One that throws, or gives no verdict, denies. */
export interface ToolMiddleware {
  readonly name: string;
  onToolCall?(call: MiddlewareCall): Allow | Deny | Ask | Promise<Allow | Deny | Ask>;
  onToolResult?(call: MiddlewareResult): Allow | Deny | Promise<Allow | Deny>;
}

/** Lets a call or a result go on; with a replacement, as those arguments or that result. */
export function allow(...replacement: [replacement?: unknown]): Allow {
  return replacement.length === 0 ? { verdict: 'allow' } : { verdict: 'allow', replacement: replacement[0] };
}

/** Stops a call or withholds a result. The model reads the reason. */
export function deny(reason: string): Deny {
  return { verdict: 'deny', reason };
}

/** Pauses the run until a person approves the call. Later middleware is heard first, and may still deny it. */
export function ask<Props extends object = Record<string, unknown>>(approval: HumanAsk<Props>): Ask {
  return { verdict: 'ask', ask: checkedAsk(approval) };
}
