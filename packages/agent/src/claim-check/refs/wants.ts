import { checkClaim, fetchClaim } from '../scoped/redeem.js';
import { valueAt, withValueAt, type Arguments, type ResolvedArguments } from './arguments.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { ArgumentPath } from '../../vocabulary/tools.js';
import type { ScopedStore } from '../scoped/context.js';
import type { Claim } from '../scoped/refusal.js';
import type { HostTool } from './host-tool.js';

type LocatedClaim = Claim & { readonly path: ArgumentPath };

/** The refs that the tool's `wants` asks of these arguments. */
export function wantedClaims({ name, wants = {}, inputSchema }: HostTool, args: Arguments): LocatedClaim[] {
  const required = Array.isArray(inputSchema?.required) ? inputSchema.required : [];
  return Object.entries(wants)
    .map(([argument, kind]) => ({ toolName: name, argument, path: [argument], kind, ref: args[argument] }))
    .filter(({ argument, ref }) => ref !== undefined || required.includes(argument));
}

/** Those, and the refs that its `findRefs` finds. */
export function declaredClaims(tool: HostTool, args: Arguments): LocatedClaim[] {
  const wanted = wantedClaims(tool, args);
  const found = (tool.findRefs?.(args) ?? [])
    .map((path) => ({ toolName: tool.name, argument: path.join('.'), path, ref: valueAt(args, path) }))
    .filter(({ argument }) => !wanted.some((claim) => claim.argument === argument));
  return [...wanted, ...found];
}

/** Each declared ref becomes its payload, as `get` returns it. No payload is fetched until every ref has passed. */
export async function resolveDeclared(
  scoped: ScopedStore,
  tool: HostTool,
  given: Arguments,
): Promise<ResolvedArguments> {
  const claims = declaredClaims(tool, given);
  for (const claim of claims) await checkClaim(scoped, claim);
  let args = given;
  const inputs: [string, ArtifactMeta][] = [];
  for (const claim of claims) {
    const { meta, data } = await fetchClaim(scoped, claim);
    args = withValueAt(args, claim.path, data);
    inputs.push([claim.argument, meta]);
  }
  return { args, inputs: Object.fromEntries(inputs) };
}
