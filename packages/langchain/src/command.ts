import { coerceMessageLikeToMessage, type BaseMessageLike, type ToolMessage } from '@langchain/core/messages';

type Change = [channel: string, value: unknown];

/** A copy of the command, in which only the message that answers the call has changed. */
export async function placeInCommand<Command extends { update?: unknown }>(
  command: Command,
  callId: string,
  place: (message: ToolMessage) => Promise<ToolMessage>,
): Promise<Command> {
  async function placeAnswer(message: unknown): Promise<unknown> {
    const isAnswer = (message as Partial<ToolMessage>).tool_call_id === callId;
    return isAnswer ? place(coerceMessageLikeToMessage(message as BaseMessageLike) as ToolMessage) : message;
  }

  async function placeIn(change: Change): Promise<Change> {
    const [channel, value] = change;
    return channel === 'messages' && value
      ? [channel, await Promise.all([value].flat().map(placeAnswer))]
      : change;
  }

  // An update is an object, or its entries.
  const { update } = command;
  if (!update) return command;
  const isEntries = Array.isArray(update);
  const changes = await Promise.all((isEntries ? (update as Change[]) : Object.entries(update)).map(placeIn));
  const blank = Object.create(Object.getPrototypeOf(command) as object) as Command;
  return Object.assign(blank, command, { update: isEntries ? changes : Object.fromEntries(changes) });
}
