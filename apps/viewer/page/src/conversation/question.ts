import type { LLMMessage, SessionTurn } from '@af/agent';

export interface Question {
  readonly text: string;
  /** Their names. */
  readonly files: readonly string[];
}

type Attachment = NonNullable<LLMMessage['attachments']>[number];

/** Release 1 kept a message's files only in its text, as one ticket a line. */
const TICKETS_IN_TEXT = /^(.*)\n\nAttached:((?:\n\{"name":[^\n]*\})+)$/s;

export function questionOf(turn: SessionTurn): Question {
  const { text, attachments } = openingOf(turn);
  return { text, files: attachments.map(({ name }) => name) };
}

/** What the person wrote and attached. */
export function openingOf({ messages }: SessionTurn): { text: string; attachments: readonly Attachment[] } {
  const { content = '', userText = content, attachments } = messages[0] ?? {};
  if (attachments) return { text: userText, attachments };
  const [, text = content, tickets] = TICKETS_IN_TEXT.exec(content) ?? [];
  try {
    const lines = tickets?.trim().split('\n') ?? [];
    return { text, attachments: lines.map((line) => JSON.parse(line) as Attachment) };
  } catch {
    return { text: content, attachments: [] };
  }
}
