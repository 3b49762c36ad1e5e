import { readUserMessage } from '../../../src/wire/user-message.js';
import type { SessionTurn } from '@af/agent';

export interface Question {
  readonly text: string;
  /** Their names. */
  readonly files: readonly string[];
}

export function questionOf({ messages }: SessionTurn): Question {
  const { text, attachments } = readUserMessage(messages[0]);
  return { text, files: attachments.map(({ name }) => name) };
}
