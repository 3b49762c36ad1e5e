import type { BaseMessage } from '@langchain/core/messages';
import type { AgentMiddleware, Runtime } from 'langchain';

type Update = { messages?: BaseMessage[]; jumpTo?: string } | undefined;

export type Hook = (
  state: { messages: BaseMessage[] },
  runtime: Runtime<unknown>,
) => Update | Promise<Update>;

/** A hook is given as a function, or as `{ hook, canJumpTo }`. */
export function hookOf(given: AgentMiddleware['afterModel' | 'beforeModel']): Hook | undefined {
  return (typeof given === 'function' ? given : given?.hook) as Hook | undefined;
}

/** LangGraph throws to pause a run, or to hand it to a parent graph. */
export function isControlFlow(thrown: unknown): boolean {
  return (thrown as { is_bubble_up?: boolean } | undefined)?.is_bubble_up === true;
}

export const isPause = (thrown: unknown): boolean =>
  isControlFlow(thrown) && 'interrupts' in (thrown as object);
