/** A session as a model sees it. */
import { copyJson } from '../base/copy-json.js';
import { stepMessages } from '../turns/progress.js';
import { messageWithFiles } from '../turns/user-message.js';
import type { LLMMessage } from '../vocabulary/model.js';
import type { Replay, ReplayedTurn } from './replay.js';

interface CachedHistory {
  /** The number of session entries that `messages` was built from. */
  entryCount: number;
  readonly messages: LLMMessage[];
  /** The indexes of the messages that have fields other than `role` and `content`, and so need a deep copy. */
  readonly deepCopyIndexes: number[];
}

const histories = new WeakMap<Replay, CachedHistory>();

/**
 * Returns a copy of the messages of all turns. The messages are cached: if the only change since the last call is new
 * turns, only those turns are converted.
 */
export function wholeHistory(replay: Replay): LLMMessage[] {
  const last = histories.get(replay);
  const added = last && replay.turnsAddedAfter(last.entryCount);
  const cached: CachedHistory = added ? last : { entryCount: 0, messages: [], deepCopyIndexes: [] };
  for (const message of historyOf(added ?? replay.turns())) {
    if (Object.keys(message).length > 2) cached.deepCopyIndexes.push(cached.messages.length);
    cached.messages.push(message);
  }
  cached.entryCount = replay.entries.length;
  histories.set(replay, cached);

  // This copy is made on every turn, and an object literal is several times as fast as `copyJson`.
  const copy = cached.messages.map(({ role, content }): LLMMessage => ({ role, content }));
  for (const index of cached.deepCopyIndexes) copy[index] = copyJson(cached.messages[index]!);
  return copy;
}

/**
 * Returns the messages that the model is sent for these turns.
 *
 * If a turn got no reply, its user message is left out, because a vendor that refused the message would refuse every
 * later turn too. Its attachments are still listed, so that the user can ask about them. The message is kept if the
 * turn failed for an unrelated cause, such as a rate limit.
 */
export function historyOf(turns: readonly ReplayedTurn[]): LLMMessage[] {
  return turns.flatMap((turn) => {
    const { progress } = turn;
    if (gotReply(turn) || turn.isRetryable) return [...progress.messages, ...stepMessages(progress)];
    const attachments = progress.messages[0]?.attachments;
    return attachments ? [messageWithFiles('', attachments)] : [];
  });
}

/**
 * Whether the model replied to the turn's user message. A first reply that a content filter left empty does not count.
 */
function gotReply({ progress: { messages }, stopReason }: ReplayedTurn): boolean {
  const [, reply] = messages;
  return (
    reply !== undefined && !(stopReason === 'content-filter' && !reply.toolCalls && !reply.content.trim())
  );
}
