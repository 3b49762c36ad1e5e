import { argumentsOf } from '../claim-check/tools/built-in.js';
import { resolveRefs, type CallContext } from './context.js';
import { withDataRestored } from './replacement.js';
import { findTool, validateArguments } from './validate.js';
import type { Arguments, ResolvedArguments } from '../claim-check/refs/arguments.js';
import type { MiddlewareCall } from '../tools/middleware.js';
import type { Tool } from '../tools/tool.js';
import type { WaitingCall } from './types.js';

/** A call whose tool exists and whose arguments are valid. */
export interface CheckedCall {
  /** Absent for one of the claim check's own tools, which checks its arguments as it runs. */
  readonly tool?: Tool;
  readonly args: Arguments;
  /** The model's arguments before validation, with data in place of any refs that the tool takes as any argument. */
  readonly passed: ResolvedArguments;
}

/**
 * Finds the tool and validates its arguments. A model can put any value behind a ref, so passed refs become data
 * first: the schema, and then middleware, judge what the tool will get.
 */
export async function checkCall(context: CallContext): Promise<CheckedCall> {
  const tool = findTool(context);
  const passed = await resolvePassedRefs(context, tool);
  const args = tool ? await validateArguments(context, tool, passed.args) : structuredClone(passed.args);
  return { tool, args, passed };
}

/** The same for a call that a person has approved. Arguments that middleware replaced are not validated. */
export async function checkApprovedCall(context: CallContext, waiting: WaitingCall): Promise<CheckedCall> {
  if (!waiting.args) return checkCall(context);
  const unresolved = asItWaited(context, waiting);
  if (!waiting.refPaths) return unresolved;
  const { tool } = unresolved;
  const passed = await resolvePassedRefs(context, tool);
  return { tool, args: withDataRestored(waiting, passed.args), passed };
}

/** For a call that a person has answered or denied. Its tool will not run, so an expired ref must not cost the answer. */
export async function checkAnsweredCall(context: CallContext, waiting: WaitingCall): Promise<CheckedCall> {
  const unresolved = asItWaited(context, waiting);
  return waiting.args ? unresolved : checkCall(context).catch(() => unresolved);
}

function asItWaited(context: CallContext, waiting: WaitingCall): CheckedCall {
  const passed = { args: argumentsOf(context.call.name, context.call.args), inputs: {} };
  return { tool: findTool(context), args: waiting.args ?? passed.args, passed };
}

export function middlewareCall({ call, run }: CallContext, args: Arguments): MiddlewareCall {
  return { id: call.id, name: call.name, args, runId: run.runId, identity: run.scope, signal: run.signal };
}

async function resolvePassedRefs(context: CallContext, tool: Tool | undefined): Promise<ResolvedArguments> {
  const { setup, call } = context;
  const args = argumentsOf(call.name, call.args);
  const passesRefs = tool && !setup.hostTools.includes(tool) && setup.claimCheck?.passesRefs(tool);
  return passesRefs ? resolveRefs(context, tool, args) : { args, inputs: {} };
}
