/** A `beforeModel` hook that redacts or blocks tool results would get only tickets, and the data would be in the store. */
import { failure, type CallOutcome } from '@af/agent/claim-check';
import { refuse } from '@af/agent/internal';
import { AIMessage, ToolMessage, type BaseMessage } from '@langchain/core/messages';
import { wholeText, withWholeText } from './answers.js';
import { hookOf, type Hook } from './hooks.js';
import type { AgentMiddleware, Runtime } from 'langchain';

/** The hooks of LangChain's own filters. Names are enough here: a wrong match only has a hook judge a result twice. */
export function filtersAmong(middleware: readonly AgentMiddleware[]): Hook[] {
  if (middleware.some(({ name }) => name === 'PIIRedactionMiddleware')) {
    refuse(
      'piiRedactionMiddleware cannot redact a result before it is stored. Use piiMiddleware(type, { applyToToolResults: true }).',
    );
  }
  return middleware
    .filter(({ name }) => /^(PIIMiddleware\[|OpenAIModerationMiddleware$)/.test(name))
    .flatMap(({ beforeModel }) => hookOf(beforeModel) ?? []);
}

export const BLOCKED: CallOutcome = failure('A filter blocked this result.');

/** The outcome as the filters leave it, or `BLOCKED` if one of them would end the run. */
export async function applyFilters(
  filters: readonly Hook[],
  outcome: CallOutcome,
  runtime: Runtime<unknown>,
): Promise<CallOutcome> {
  if (filters.length === 0) return outcome;
  const text = wholeText(outcome);
  let messages: BaseMessage[] = [new AIMessage(''), new ToolMessage({ content: text, tool_call_id: '' })];
  try {
    for (const filter of filters) {
      const update = await filter({ messages }, { ...runtime, context: runtime.context ?? {} });
      if (update?.jumpTo) return BLOCKED;
      messages = update?.messages ?? messages;
    }
  } catch {
    return BLOCKED;
  }
  const filtered = messages.at(-1)?.text;
  return filtered === undefined ? BLOCKED : withWholeText(outcome, filtered);
}

/** Notices a filter that af could not apply, by what it does to the message of a stored result. */
export class StoredResults {
  /** By the reply that called for them. A later reply or another process no longer needs them. */
  readonly #results = new WeakMap<BaseMessage, { ref: string; text: string }[]>();

  add(messages: readonly BaseMessage[], ref: string, text: string): void {
    const reply = messages.findLast((message) => AIMessage.isInstance(message));
    if (reply) this.#results.set(reply, [...(this.#results.get(reply) ?? []), { ref, text }]);
  }

  /** The refs of the last reply's results whose message still names them, but was rewritten. */
  rewrittenIn(messages: readonly BaseMessage[]): string[] {
    const index = messages.findLastIndex((message) => AIMessage.isInstance(message));
    const isShown = (part: string): boolean =>
      messages.slice(index + 1).some(({ text }) => text.includes(part));
    const results = this.#results.get(messages[index]!) ?? [];
    return results.filter(({ ref, text }) => isShown(ref) && !isShown(text)).map(({ ref }) => ref);
  }
}
