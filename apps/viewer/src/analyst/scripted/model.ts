import { isDeepStrictEqual } from 'node:util';
import { mock, type MockReply } from '@af/agent/testing';
import { readUserMessage } from '../../wire/user-message.js';
import { analyse } from './analyse.js';
import { filesIn } from './files.js';
import type { LLMMessage, LLMProvider } from '@af/agent';
import type { Call, Result, Script } from './script.js';

interface FinishedCall {
  readonly call: Call;
  readonly result: Result;
}

/** What a session says of a call that its run did not see to the end. */
const INTERRUPTED = /its outcome is unknown|the run stopped|^Nobody answered/;

/** Stands in for a model where there is no key. It decides only from the messages that it is sent. */
export const scriptedModel: LLMProvider = mock({
  respond({ messages }) {
    const start = messages.findLastIndex(({ role }) => role === 'user');
    const script = analyse(readUserMessage(messages[start]).text, filesIn(messages));
    return nextReply(script, finishedCalls(messages.slice(start)));
  },
});

/** Plays the script from its start, up to the first call that has no result yet. */
function nextReply(script: Script<string>, finished: FinishedCall[]): MockReply {
  let step = script.next();
  while (!step.done) {
    const wanted = step.value;
    const index = finished.findIndex(({ call }) => isDeepStrictEqual(call, wanted));
    if (index < 0) return { toolCalls: [wanted] };
    step = script.next(finished.splice(index, 1)[0]!.result);
  }
  return step.value;
}

function finishedCalls(turn: readonly LLMMessage[]): FinishedCall[] {
  const calls = turn.flatMap(({ toolCalls = [] }) => toolCalls);
  return turn
    .filter(({ role }) => role === 'tool')
    .map(({ content, error }, index) => ({
      call: { name: calls[index]!.name, args: calls[index]!.args },
      result: { text: content, isError: error === true },
    }))
    .filter(({ result }) => !(result.isError && INTERRUPTED.test(result.text)));
}
