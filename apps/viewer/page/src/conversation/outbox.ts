/** The question that a tab has sent and not yet seen in the transcript. It lasts through a reload. */
import { questionOf, type Question } from './question.js';
import type { SessionTurn } from '@af/agent';

interface Sent extends Question {
  readonly turnsBefore: number;
}

const keyOf = (chatId: string): string => `af.outbox.${chatId}`;

export function putInOutbox(chatId: string, question: Question, turnsBefore: number): void {
  sessionStorage.setItem(keyOf(chatId), JSON.stringify({ ...question, turnsBefore } satisfies Sent));
}

/** The outbox's question, unless it is among these turns. */
export function missingQuestion(chatId: string, turns: readonly SessionTurn[]): Question | undefined {
  const sent = JSON.parse(sessionStorage.getItem(keyOf(chatId)) ?? 'null') as Sent | null;
  if (!sent) return undefined;
  const hasArrived = turns.slice(sent.turnsBefore).some((turn) => questionOf(turn).text === sent.text);
  return hasArrived ? undefined : sent;
}

export function emptyOutbox(chatId: string): void {
  sessionStorage.removeItem(keyOf(chatId));
}
