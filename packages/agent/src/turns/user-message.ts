import type { LLMMessage, StoredAttachment } from '../vocabulary/model.js';

/** What the user wrote, then each file's ticket on a line of its own. */
export function messageWithFiles(
  userText: string,
  attachments: readonly StoredAttachment[],
  tickets: readonly string[] = attachments.map((attachment) => JSON.stringify(attachment)),
): LLMMessage {
  return { role: 'user', content: `${userText}\n\nAttached:\n${tickets.join('\n')}`, userText, attachments };
}
