import { isRecord } from '../../checks.js';
import type { Allow, Deny, MiddlewareCall, ToolMiddleware } from '../../tools/middleware.js';
import type { ActiveCall, Draft } from '../types.js';

/** Step 1, after validation: each `onToolCall` sees the arguments that the one before it left. */
export async function reviewCall(call: ActiveCall): Promise<void> {
  for (const middleware of call.setup.middleware ?? []) {
    if (!middleware.onToolCall) continue;
    const verdict = await consult(middleware, () => middleware.onToolCall?.(viewOf(call)));
    if (verdict.verdict === 'deny') throw new Error(`${call.name} was denied: ${verdict.reason}`);
    if (verdict.replacement === undefined) continue;
    if (!isRecord(verdict.replacement)) {
      throw new Error(
        `${call.name} was denied: middleware "${middleware.name}" must replace arguments with an object.`,
      );
    }
    call.args = verdict.replacement;
  }
}

/** Step 6: nothing of a result, or of an error, is stored or shown before this. */
export async function reviewResult(call: ActiveCall, given: Draft): Promise<Draft> {
  let draft = given;
  for (const middleware of call.setup.middleware ?? []) {
    if (!middleware.onToolResult) continue;
    const verdict = await consult(middleware, () => middleware.onToolResult?.({ ...viewOf(call), ...draft }));
    if (verdict.verdict === 'deny') {
      draft = { result: `The result of ${call.name} was withheld: ${verdict.reason}`, error: true };
    } else if ('replacement' in verdict) {
      draft = { ...draft, result: verdict.replacement };
    }
  }
  return draft;
}

function viewOf({ id, name, args, run }: ActiveCall): MiddlewareCall {
  return { id, name, args, runId: run.runId, identity: run.scope, signal: run.signal };
}

/** Fails closed. What a hook throws may quote what it was there to remove, so only the error's name is kept. */
async function consult({ name }: ToolMiddleware, hook: () => unknown): Promise<Allow | Deny> {
  try {
    const verdict = (await hook()) as Allow | Deny | undefined;
    if (verdict?.verdict === 'allow' || verdict?.verdict === 'deny') return verdict;
    return { verdict: 'deny', reason: `middleware "${name}" must return allow() or deny().` };
  } catch (error) {
    return {
      verdict: 'deny',
      reason: `middleware "${name}" threw${error instanceof Error ? ` (${error.name})` : ''}.`,
    };
  }
}
