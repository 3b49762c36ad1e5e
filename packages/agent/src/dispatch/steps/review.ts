import { isRecord } from '../../checks.js';
import type { HumanAsk } from '../../pause/ask.js';
import type { Allow, Ask, Deny, MiddlewareCall, ToolMiddleware } from '../../tools/middleware.js';
import type { ActiveCall, Draft } from '../types.js';

/** Step 1, after validation. Each hook sees the arguments that the one before left. Resolves to the approvals needed. */
export async function reviewCall(call: ActiveCall): Promise<HumanAsk[]> {
  const approvals: HumanAsk[] = [];
  for (const middleware of call.setup.middleware ?? []) {
    if (!middleware.onToolCall) continue;
    const verdict = await consult(middleware, ['allow', 'deny', 'ask'], () =>
      middleware.onToolCall?.(viewOf(call)),
    );
    if (verdict.verdict === 'deny') throw new Error(`${call.name} was denied: ${verdict.reason}`);
    if (verdict.verdict === 'ask') approvals.push(verdict.ask);
    if (verdict.verdict === 'ask' || verdict.replacement === undefined) continue;
    if (!isRecord(verdict.replacement)) {
      throw new Error(
        `${call.name} was denied: middleware "${middleware.name}" must replace arguments with an object.`,
      );
    }
    call.args = verdict.replacement;
    call.hasReplacedArgs = true;
  }
  return approvals;
}

/** Step 6: nothing of a result, or of an error, is stored or shown before this. */
export async function reviewResult(call: ActiveCall, given: Draft): Promise<Draft> {
  let draft = given;
  for (const middleware of call.setup.middleware ?? []) {
    if (!middleware.onToolResult) continue;
    const verdict = await consult(middleware, ['allow', 'deny'], () =>
      middleware.onToolResult?.({ ...viewOf(call), ...draft }),
    );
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
async function consult(
  { name }: ToolMiddleware,
  accepted: readonly string[],
  hook: () => unknown,
): Promise<Allow | Deny | Ask> {
  try {
    const verdict = (await hook()) as Allow | Deny | Ask | undefined;
    if (verdict && accepted.includes(verdict.verdict)) return verdict;
    return { verdict: 'deny', reason: `middleware "${name}" must return ${accepted.join('() or ')}().` };
  } catch (error) {
    return {
      verdict: 'deny',
      reason: `middleware "${name}" threw${error instanceof Error ? ` (${error.name})` : ''}.`,
    };
  }
}
