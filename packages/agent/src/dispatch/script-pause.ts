/** One pause for all the calls that wait in a script. */
import { plural } from '../text/words.js';
import type { PausedScript } from '../claim-check/scripts/host.js';
import type { WaitingScriptCall } from '../vocabulary/asks.js';
import type { ToolOutcome } from '../vocabulary/model.js';
import type { WaitingCall } from './types.js';

export function waitingScript(script: PausedScript<WaitingCall>): WaitingCall {
  const { calls } = script;
  const tools = [...new Set(calls.map(({ tool }) => tool))].join(', ');
  const [first] = waitingCallsOf(script);
  const question = `A script wants to make ${plural(calls.length, 'call')} of ${tools}. The first asks: ${first!.question}`;
  return { kind: 'approval', asks: [{ question }], script };
}

/** What a person is shown of each. Arguments that middleware replaced are left out, since they may hold a secret. */
export function waitingCallsOf({ calls }: PausedScript<WaitingCall>): WaitingScriptCall[] {
  return calls.map(({ id, tool, args, state: { asks } }) => ({
    toolCallId: id,
    toolName: tool,
    args,
    ...asks[0],
    question: asks.map(({ question }) => question).join('\n'),
  }));
}

/** An error that also says what a script had done before it paused. */
export function failedAfter(waiting: WaitingCall | undefined, text: string): ToolOutcome {
  const report = waiting?.script?.report;
  return { text: report ? `${text}\nBefore the script paused: ${report}` : text, error: true };
}
