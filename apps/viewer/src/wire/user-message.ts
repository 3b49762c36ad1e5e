import type { LLMMessage } from '@af/agent';

type Attachment = NonNullable<LLMMessage['attachments']>[number];

/** Release 1 kept a message's files only in its text, as one ticket a line. */
const TICKETS_IN_TEXT = /^(.*)\n\nAttached:((?:\n\{"name":[^\n]*\})+)$/s;

/** What the person wrote and attached. */
export function readUserMessage(message: LLMMessage | undefined): {
  text: string;
  attachments: readonly Attachment[];
} {
  const { content = '', userText = content, attachments } = message ?? {};
  if (attachments) return { text: userText, attachments };
  const [, text = content, tickets] = TICKETS_IN_TEXT.exec(content) ?? [];
  try {
    const lines = tickets?.trim().split('\n') ?? [];
    return { text, attachments: lines.map((line) => JSON.parse(line) as Attachment) };
  } catch {
    return { text: content, attachments: [] };
  }
}
