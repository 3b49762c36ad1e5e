/** Outcomes that are saved ahead of a call's real one. If the process dies in between, the model reads these. */
import { failedAfter } from '../dispatch/script-pause.js';
import { writeOutcome } from '../text/outcome.js';
import { checkedApproval, denialByPerson } from '../tools/ask.js';
import type { Setup } from '../dispatch/setup.js';
import type { WaitingCall } from '../dispatch/types.js';
import type { ToolOutcome } from '../vocabulary/model.js';
import type { ToolCall } from '../vocabulary/tools.js';

/** A longer answer may have to be placed, so it is not saved in the session as it is. */
const MAX_ANSWER_CHARS = 2000;

/** @param waited What the call waited for, if it goes on from a pause. */
export function whileRunning({ name }: ToolCall, waited?: WaitingCall): ToolOutcome {
  const text = `${name} started, and its outcome is unknown: it may have taken effect. Check, or ask the user, before you call it again.`;
  return failedAfter(waited, text);
}

/** A call that needs several approvals goes on waiting until it has the last. */
export async function onceAnswered(
  setup: Setup,
  { name }: ToolCall,
  waiting: WaitingCall,
  answer: unknown,
): Promise<ToolOutcome | WaitingCall> {
  if (waiting.kind === 'approval') {
    const { approved, reason } = checkedApproval(answer);
    if (waiting.script)
      return failedAfter(waiting, 'A person answered, but the run stopped before the script went on.');
    if (!approved) return { text: denialByPerson(name, reason), error: true };
    if (waiting.asks.length > 1) return { ...waiting, asks: waiting.asks.slice(1) };
    return { text: `A person approved ${name}, but it did not run: the run stopped first.`, error: true };
  }
  // Nothing may be saved that result middleware has yet to see.
  const isReviewed = setup.middleware.some((hooks) => hooks.onToolResult !== undefined);
  const { text, error } = await writeOutcome(name, { result: answer });
  if (!isReviewed && !error && text.length <= MAX_ANSWER_CHARS) return { text: text.toWellFormed() };
  return {
    text: 'A person answered, but the run stopped before the answer was saved. Ask again.',
    error: true,
  };
}
