import { declaredClaims } from '../claim-check/refs/wants.js';
import { reportRefusal, type Claim } from '../claim-check/scoped/refusal.js';
import type { Arguments, ResolvedArguments } from '../claim-check/refs/arguments.js';
import type { HostTool } from '../claim-check/refs/host-tool.js';
import type { Conversation } from '../claim-check/types.js';
import type { CallTracker } from '../events/track.js';
import type { LoggedCall } from '../claim-check/scripts/log.js';
import type { ToolCall } from '../vocabulary/tools.js';
import type { Setup } from './setup.js';
import type { DispatchRun, HostCall } from './types.js';

/** One call, and what it runs against. No step changes it. */
export interface CallContext {
  readonly setup: Setup;
  readonly run: DispatchRun;
  readonly call: HostCall;
  readonly track: (call: ToolCall) => CallTracker;
  /** A script made the call. */
  readonly isInScript?: true;
  /** Hears of each call that a script makes, as `ScriptHost.onCall` does. */
  readonly onScriptCall?: (call: LoggedCall) => Promise<void>;
  /** Awaited once the call may run. If it throws, the call does not run, and the model reads the error. */
  readonly beforeRunning?: () => Promise<void>;
}

/** The claim check in the run's scope, if there is a store. */
export function conversationOf({ setup, run }: Pick<CallContext, 'setup' | 'run'>): Conversation | undefined {
  const { claimCheck, tools, maxToolResultChars, ticketReason, hasOtherTools, servers } = setup;
  const { scope, runId, signal, onEvent, history, records } = run;
  return claimCheck?.open(scope, {
    runId,
    signal,
    onEvent,
    history,
    records,
    tools,
    maxToolResultChars,
    ticketReason,
    hasOtherTools,
    servers,
  });
}

/** Throws what the model reads unless the ref is live. */
export async function checkRef(context: CallContext, claim: Claim): Promise<void> {
  const conversation = conversationOf(context);
  if (!conversation)
    throw new Error(reportRefusal(context.run, claim, { reason: 'no-store' }, 'needs an artifact store'));
  await conversation.check(claim);
}

export async function resolveRefs(
  context: CallContext,
  tool: HostTool,
  args: Arguments,
): Promise<ResolvedArguments> {
  if (context.setup.internalTools.some(({ name }) => name === tool.name)) return { args, inputs: {} };
  const conversation = conversationOf(context);
  if (conversation) return conversation.resolve(tool, args);
  for (const claim of declaredClaims(tool, args)) await checkRef(context, claim);
  return { args, inputs: {} };
}
