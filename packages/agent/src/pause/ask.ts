import { checkOptions, isRecord, refuse } from '../checks.js';
import { copyJson } from '../content/copy-json.js';
import type { ArtifactRef } from '@af/artifacts-core';

const MARKER = Symbol.for('af.agent.ask');

/** What the screen should draw for the person, such as a picker. */
export interface AskComponent<Props = Record<string, unknown>> {
  readonly componentId: string;
  /** JSON. It travels in the checkpoint, so keep it small. */
  readonly props?: Props;
  /** An artifact that holds larger props. It must be live when the ask is raised. */
  readonly propsRef?: ArtifactRef;
}

export interface HumanAsk<Props = Record<string, unknown>> {
  readonly question: string;
  readonly component?: AskComponent<Props>;
}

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
  checkOptions('An ask', ask, ['question', 'component']);
  if (typeof ask.question !== 'string') refuse('An ask needs a question.');
  if (ask.component !== undefined) {
    checkOptions('A component', ask.component, ['componentId', 'props', 'propsRef']);
    if (typeof ask.component.componentId !== 'string') refuse('A component needs a componentId.');
    if (!isRecord(ask.component.props ?? {})) refuse("A component's props must be an object.");
  }
  return copyJson(ask) as HumanAsk;
}

/** The answer to an approval. */
export type Approval = boolean | { readonly approved: boolean; readonly reason?: string };

/** Only a plain yes or no counts: the string "no" is truthy. */
export function checkedApproval(answer: unknown): Exclude<Approval, boolean> {
  const { approved, reason } = isRecord(answer) ? answer : { approved: answer, reason: undefined };
  if (typeof approved !== 'boolean') refuse('Answer an approval with true, false or { approved, reason? }.');
  return { approved, ...(typeof reason === 'string' && { reason }) };
}
