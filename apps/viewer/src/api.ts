/** What the page asks of the server, beside the agent's own routes. */

export interface About {
  /** Absent for the scripted analyst. */
  readonly model?: string;
}

export interface SessionTokens {
  /** Of the messages, once. */
  readonly conversation: number;
  /** Of each live artifact that the conversation names, in that order. Bytes that are no text have `null`. */
  readonly payloads: Readonly<Record<string, number | null>>;
}
