import { scopesWithRecords } from '@af/agent/records';
import { scopeFrom } from '../input/scope-flags.js';
import type { ArtifactScope, ArtifactScopeSummary, ErasableArtifactStore } from '@af/artifacts-core';

export const RECORDED_SCOPE_HELP = `  --session NAME     Only this session (default: all that have records)
  --tenant NAME      Only this tenant's
  --principal NAME   Only this principal's`;

/** The session that the flags name, or else all of the tenant's and the principal's that have records. */
export async function recordedScopes(
  store: ErasableArtifactStore,
  { session, tenant, principal }: { session?: string; tenant?: string; principal?: string },
): Promise<ArtifactScope[]> {
  if (session !== undefined) return [scopeFrom({ session, tenant, principal })];
  const named = Object.entries({ tenant, principal }).filter(([, name]) => name !== undefined);
  const prefix = named.length > 0 ? Object.fromEntries(named) : undefined;
  const summaries: ArtifactScopeSummary[] = [];
  for await (const summary of store.scopes({ prefix })) summaries.push(summary);
  return scopesWithRecords(summaries);
}
