import { checkClaim, fetchClaim, type Claim } from '../redeem.js';
import type { ArgumentPath, Tool } from '../../tools/tool.js';
import type { ActiveCall } from '../types.js';

type Arguments = Record<string, unknown>;
type PlacedClaim = Claim & { readonly path: ArgumentPath };

/** The refs that `wants` asks of these arguments. */
export function claimsOf({ wants = {}, inputSchema }: Tool, args: Arguments): PlacedClaim[] {
  const required = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  return Object.entries(wants)
    .map(([argument, kind]) => ({ argument, path: [argument], kind, ref: args[argument] }))
    .filter(({ argument, ref }) => ref !== undefined || required.includes(argument));
}

/** Step 2. Resolves to the arguments with data in place of refs. No payload is fetched until every ref has passed. */
export async function resolveWants(call: ActiveCall, tool: Tool): Promise<unknown> {
  const wanted = claimsOf(tool, call.args);
  const found = (tool.findRefs?.(call.args) ?? [])
    .map((path) => ({ argument: path.join('.'), path, ref: valueAt(call.args, path) }))
    .filter(({ argument }) => !wanted.some((claim) => claim.argument === argument));
  const claims = [...wanted, ...found];

  for (const claim of claims) await checkClaim(call, claim);
  let args: unknown = { ...call.args };
  for (const claim of claims) {
    const { meta, data } = await fetchClaim(call, claim);
    args = withValueAt(args, claim.path, data);
    call.wanted.set(claim.argument, meta);
  }
  return args;
}

function valueAt(args: unknown, path: ArgumentPath): unknown {
  return path.reduce((holder, key) => (holder as Arguments)[key], args);
}

function withValueAt(holder: unknown, [key, ...rest]: ArgumentPath, value: unknown): unknown {
  if (key === undefined) return value;
  const member = withValueAt((holder as Arguments)[key], rest, value);
  return Array.isArray(holder)
    ? holder.with(Number(key), member)
    : { ...(holder as Arguments), [key]: member };
}
