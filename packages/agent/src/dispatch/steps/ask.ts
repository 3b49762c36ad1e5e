import { checkClaim } from '../redeem.js';
import type { HumanAsk } from '../../pause/ask.js';
import type { ActiveCall, WaitingCall } from '../types.js';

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
  return { kind, asks, ...(call.hasReplacedArgs && { args: call.args }) };
}
