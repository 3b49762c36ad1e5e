import { isRecord, refuse } from '../base/checks.js';
import { copyJson } from '../base/copy-json.js';
import { assertOptions, rule } from '../base/options.js';
import type { HumanAsk } from '../vocabulary/asks.js';

const MARKER = Symbol.for('af.agent.ask');
const COMPONENT = rule.group(
  { componentId: rule.text, props: rule.such(isRecord, 'must be an object'), propsRef: rule.any },
  ['componentId'],
);

/**
 * Pauses the run. The person's answer becomes this call's result, and the tool does not run again.
 * It works by throwing, so call it outside any `try`.
 */
export function askHuman<Props extends object = Record<string, unknown>>(ask: HumanAsk<Props>): never {
  throw Object.assign(new Error('askHuman was called outside a tool.'), { [MARKER]: checkedAsk(ask) });
}

export function askThrown(thrown: unknown): HumanAsk | undefined {
  return (Object(thrown) as { [MARKER]?: HumanAsk })[MARKER];
}

/** A copy as plain JSON. */
export function checkedAsk(ask: HumanAsk<object>): HumanAsk {
  assertOptions('An ask', ask, { question: rule.text, component: COMPONENT }, ['question']);
  return copyJson(ask) as HumanAsk;
}

/** The answer to an approval. */
export type Approval = boolean | { readonly approved: boolean; readonly reason?: string };

export function denialByPerson(toolName: string, reason: string | undefined): string {
  return `${toolName} was denied by a person${reason ? `: ${reason}` : '.'}`;
}

/** Only a plain yes or no counts: the string "no" is truthy. */
export function checkedApproval(answer: unknown): Exclude<Approval, boolean> {
  const { approved, reason } = isRecord(answer) ? answer : { approved: answer, reason: undefined };
  if (typeof approved !== 'boolean') refuse('Answer an approval with true, false or { approved, reason? }.');
  return { approved, ...(typeof reason === 'string' && { reason }) };
}
