/** A session as a model sees it. */
import { copyJson } from '../base/copy-json.js';
import { stepMessages } from '../turns/progress.js';
import { messageWithFiles } from '../turns/user-message.js';
import type { LLMMessage } from '../vocabulary/model.js';
import type { Replay, ReplayedTurn } from './replay.js';

interface KnownHistory {
  /** How many entries made it. */
  entries: number;
  readonly messages: LLMMessage[];
  /** The places of the messages that have more than a role and a content. */
  readonly detailed: number[];
}

const histories = new WeakMap<Replay, KnownHistory>();

/** A copy of the history of all turns. If turns were only added since the last call, it works out only theirs. */
export function wholeHistory(replay: Replay): LLMMessage[] {
  const last = histories.get(replay);
  const added = last && replay.turnsAddedAfter(last.entries);
  const known: KnownHistory = added ? last : { entries: 0, messages: [], detailed: [] };
  for (const message of historyOf(added ?? replay.turns())) {
    if (Object.keys(message).length > 2) known.detailed.push(known.messages.length);
    known.messages.push(message);
  }
  known.entries = replay.entries.length;
  histories.set(replay, known);

  // Every turn pays for this copy, and a literal is several times as fast as `copyJson`.
  const copy = known.messages.map(({ role, content }): LLMMessage => ({ role, content }));
  for (const place of known.detailed) copy[place] = copyJson(known.messages[place]!);
  return copy;
}

/**
 * What a model is sent of these turns. Of one that got no reply only the files are named, so that a message which a
 * vendor refuses spoils no other turn, and its files can still be asked about. A message that was not the cause of its
 * turn's failure is kept.
 */
export function historyOf(turns: readonly ReplayedTurn[]): LLMMessage[] {
  return turns.flatMap((turn) => {
    const { progress } = turn;
    if (gotReply(turn) || turn.isRetryable) return [...progress.messages, ...stepMessages(progress)];
    const attachments = progress.messages[0]?.attachments;
    return attachments ? [messageWithFiles('', attachments)] : [];
  });
}

/** A filter that leaves nothing of the first reply has refused the message too. */
function gotReply({ progress: { messages }, stopReason }: ReplayedTurn): boolean {
  const [, reply] = messages;
  return (
    reply !== undefined && !(stopReason === 'content-filter' && !reply.toolCalls && !reply.content.trim())
  );
}
