import { coerceMessageLikeToMessage, ToolMessage, type BaseMessageLike } from '@langchain/core/messages';
import type { ToolCallHandler } from 'langchain';

/** A tool's message, or a `Command` whose update may hold one. */
export type Reply = Awaited<ReturnType<ToolCallHandler>>;

type Change = [channel: string, value: unknown];

/** An update is an object, or its entries. */
const changesIn = (update: object): Change[] =>
  Array.isArray(update) ? (update as Change[]) : Object.entries(update);

const answers = (message: unknown, callId: string): boolean =>
  (message as Partial<ToolMessage> | undefined)?.tool_call_id === callId;

export function answerIn(reply: Reply, callId: string): ToolMessage | undefined {
  if (ToolMessage.isInstance(reply)) return reply;
  const answer = changesIn(reply.update ?? {})
    .flatMap(([channel, value]) => (channel === 'messages' ? value : []))
    .find((message) => answers(message, callId));
  return answer ? (coerceMessageLikeToMessage(answer as BaseMessageLike) as ToolMessage) : undefined;
}

/** Whether the reply is a `Command` that does more than answer the call. */
export function steersRun(reply: Reply, callId: string): boolean {
  if (ToolMessage.isInstance(reply)) return false;
  const isOnlyAnswer = ([channel, value]: Change): boolean =>
    channel === 'messages' && [value].flat().every((message) => answers(message, callId));
  return (
    [reply.goto ?? []].flat().length > 0 ||
    !!reply.graph ||
    !changesIn(reply.update ?? {}).every(isOnlyAnswer)
  );
}

/** A copy of the reply, in which only the message that answers the call has changed. */
export function withAnswer(reply: Reply, answer: ToolMessage): Reply {
  if (ToolMessage.isInstance(reply)) return answer;
  const swap = (message: unknown): unknown => (answers(message, answer.tool_call_id) ? answer : message);
  const changes = changesIn(reply.update ?? {}).map(([channel, value]): Change => [
    channel,
    channel === 'messages' && value ? [value].flat().map(swap) : value,
  ]);
  const update = Array.isArray(reply.update) ? changes : Object.fromEntries(changes);
  return Object.assign(Object.create(Object.getPrototypeOf(reply) as object) as Reply, reply, { update });
}
