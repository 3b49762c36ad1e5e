import { resultText } from '../../content/result-text.js';
import { checkClaim } from '../redeem.js';
import type { HumanAsk } from '../../pause/ask.js';
import type { ActiveCall, WaitingCall } from '../types.js';

/** Only a cycle is deeper. */
const MAX_DEPTH = 100;

/** Leaves the pipeline, after step 1 for approvals or step 4 for a question, if the asks can be put to a person. */
export async function waitFor(
  call: ActiveCall,
  kind: WaitingCall['kind'],
  asks: readonly HumanAsk[],
): Promise<WaitingCall> {
  if (!call.setup.canPause) {
    throw new Error(`${call.name} stopped: it needs a person's answer, and this host cannot ask for one.`);
  }
  for (const { component } of asks) {
    if (component?.propsRef !== undefined)
      await checkClaim(call, { argument: 'propsRef', ref: component.propsRef });
  }
  if (!call.hasReplacedArgs) return { kind, asks };
  if (kind === 'approval' && !survivesJson(call.args)) {
    throw new Error(
      `${call.name} did not run: arguments that middleware replaces must be plain JSON to wait for an approval.`,
    );
  }
  return { kind, asks, args: JSON.parse(resultText(call.args)) as Record<string, unknown> };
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
  const isPlain =
    Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null);
  return (
    isPlain && depth < MAX_DEPTH && Object.values(value).every((member) => survivesJson(member, depth + 1))
  );
}
