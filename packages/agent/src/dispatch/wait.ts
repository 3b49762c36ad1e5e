import { isPlainObject } from '../base/realms.js';
import { CallPaused } from '../claim-check/call/life.js';
import { callDirectly } from '../claim-check/scripts/calls.js';
import { resultText } from '../text/result-text.js';
import { checkRef, type CallContext } from './context.js';
import type { Arguments } from '../claim-check/refs/arguments.js';
import type { HumanAsk } from '../vocabulary/asks.js';
import type { Replacement } from './replacement.js';
import type { WaitingCall } from './types.js';

/** Only a cycle is deeper. */
const MAX_DEPTH = 100;

/** What the model reads of a call that needs a person, in a host that has none. */
export function cannotAsk(toolName: string): Error {
  return new Error(`${toolName} stopped: it needs a person's answer, and this host cannot ask for one.`);
}

/**
 * Pauses a call, if its asks can be put to a person.
 *
 * @param replacement Empty, unless middleware replaced the model's arguments.
 */
export async function pauseFor(
  context: CallContext,
  kind: WaitingCall['kind'],
  asks: readonly HumanAsk[],
  { args, refPaths }: Replacement,
): Promise<never> {
  const toolName = context.call.name;
  if (!context.setup.canPause) throw cannotAsk(toolName);
  // One answer settles all that waits in a script, which cannot do for questions.
  if (context.isInScript && kind === 'question') throw callDirectly(toolName);
  for (const { component } of asks) {
    const ref = component?.propsRef;
    if (ref !== undefined) await checkRef(context, { toolName, argument: 'propsRef', ref });
  }
  if (!args) throw new CallPaused<WaitingCall>({ kind, asks });
  if (kind === 'approval' && !survivesJson(args)) {
    throw new Error(
      `${toolName} did not run: arguments that middleware replaces must be plain JSON to wait for an approval.`,
    );
  }
  const kept = JSON.parse(resultText(args)) as Arguments;
  throw new CallPaused<WaitingCall>({ kind, asks, args: kept, ...(refPaths && { refPaths }) });
}

/** Whether a checkpoint would give the value back as it is, which it does not for a `Date` or a `Map`. */
function survivesJson(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) {
    return (
      value === undefined ||
      value === null ||
      ['string', 'boolean'].includes(typeof value) ||
      Number.isFinite(value)
    );
  }
  const isPlain = Array.isArray(value) || isPlainObject(value);
  return (
    isPlain && depth < MAX_DEPTH && Object.values(value).every((member) => survivesJson(member, depth + 1))
  );
}
