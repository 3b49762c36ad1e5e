import { questionOf, type Question } from './question.js';
import type { AgentEvent, Presentation, SessionTurn } from '@af/agent';

/** A turn as the page draws it, whether it is stored or under way. */
export interface Exchange {
  readonly asked: Question;
  readonly tools: readonly string[];
  readonly presented: readonly Presentation[];
  readonly answer: string;
  /** Why the answer is incomplete or missing. */
  readonly ending?: SessionTurn['stopReason' | 'unfinished'];
  /** Absent while it is under way. */
  readonly stored?: SessionTurn;
}

/** What a run has done so far. Once it ends, the transcript has it. */
export interface LiveTurn extends Omit<Exchange, 'asked' | 'stored'> {
  /** Absent if the run goes on with the last turn, after a pick or a retry. */
  readonly asked?: Question;
  /** The last turn's last call was waiting for this run, and starts again. */
  readonly resumesCall?: boolean;
}

export const NOTHING_YET: LiveTurn = { tools: [], presented: [], answer: '' };

export function advance(live: LiveTurn, { type, payload }: AgentEvent): LiveTurn {
  switch (type) {
    case 'agentfootprint.stream.token':
      return { ...live, answer: live.answer + payload.text };
    case 'agentfootprint.stream.tool_start':
      if (live.resumesCall) return { ...live, resumesCall: false };
      return {
        ...live,
        tools: [...live.tools, payload.toolName],
        answer: live.answer && `${live.answer.trimEnd()}\n\n`,
      };
    case 'agentfootprint.artifacts.presented':
      return { ...live, presented: [...live.presented, payload] };
    default:
      return live;
  }
}

export function exchangesOf(turns: readonly SessionTurn[], live?: LiveTurn): Exchange[] {
  const exchanges = turns.map(toExchange);
  const last = exchanges.at(-1);
  if (live?.asked) return [...exchanges, { ...live, asked: live.asked }];
  if (!live || !last) return exchanges;
  return exchanges.with(-1, {
    asked: last.asked,
    tools: [...last.tools, ...live.tools],
    presented: [...last.presented, ...live.presented],
    answer: [last.answer, live.answer].filter(Boolean).join('\n\n'),
    ending: live.ending,
  });
}

function toExchange(stored: SessionTurn): Exchange {
  const replies = stored.messages.filter(({ role }) => role === 'assistant');
  return {
    asked: questionOf(stored),
    tools: replies.flatMap(({ toolCalls = [] }) => toolCalls.map(({ name }) => name)),
    presented: stored.presented,
    answer: replies.flatMap(({ content }) => content.trim() || []).join('\n\n'),
    ending: stored.unfinished ?? stored.stopReason,
    stored,
  };
}
