import type { ArtifactRef } from '@af/artifacts-core';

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

/** What to put to the person. */
export interface PauseData extends HumanAsk {
  /** A `question` takes any answer. An `approval` takes `true`, `false` or `{ approved, reason? }`. */
  readonly kind: 'question' | 'approval';
  readonly toolName: string;
  readonly toolCallId: string;
  /** Present if a script waits: each of its calls that needs an approval. One answer settles them all. */
  readonly calls?: readonly WaitingScriptCall[];
}

export interface WaitingScriptCall extends HumanAsk {
  readonly toolName: string;
  readonly toolCallId: string;
  /** As the script wrote them. Past 4,000 characters they are the start and end of their JSON. */
  readonly args: unknown;
}
