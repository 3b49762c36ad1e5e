/** What the page asks of the server, beside the agent's own routes. */

import type { ArtifactMeta } from '@af/artifacts-core';

/** Of the files of one question, together. */
export const MAX_UPLOAD_BYTES = 200_000_000;

export interface About {
  /** Absent for the scripted analyst. */
  readonly model?: string;
}

export interface SessionActivity {
  /** A turn is arriving, running or stopping, so the transcript is about to change. */
  readonly isBusy: boolean;
}

export interface SessionTickets extends SessionTokens {
  /** All that the store holds for the session, oldest first. */
  readonly tickets: readonly ArtifactMeta[];
}

export interface SessionTokens {
  /** Of the messages, once. */
  readonly conversation: number;
  /** Of each live artifact that the conversation names, in that order. Bytes that are no text have `null`. */
  readonly payloads: Readonly<Record<string, number | null>>;
}
