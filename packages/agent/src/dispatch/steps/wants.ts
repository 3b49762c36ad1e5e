import { checkClaim, fetchClaim, type Claim } from '../redeem.js';
import type { Tool } from '../../tools/tool.js';
import type { ActiveCall } from '../types.js';

/** The refs that these arguments hold, or should. */
export function claimsOf({ wants = {}, inputSchema }: Tool, args: Record<string, unknown>): Claim[] {
  const required = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  return Object.entries(wants)
    .map(([argument, kind]) => ({ argument, kind, ref: args[argument] }))
    .filter(({ argument, ref }) => ref !== undefined || required.includes(argument));
}

/** Step 2. Resolves to the arguments with data in place of refs. No payload is fetched until every ref has passed. */
export async function resolveWants(call: ActiveCall, tool: Tool): Promise<Record<string, unknown>> {
  const claims = claimsOf(tool, call.args);
  for (const claim of claims) await checkClaim(call, claim);
  const args = { ...call.args };
  for (const claim of claims) {
    const { meta, data } = await fetchClaim(call, claim);
    args[claim.argument] = data;
    call.wanted.set(claim.argument, meta);
  }
  return args;
}
