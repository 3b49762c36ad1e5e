import { assertArtifactScope, type ArtifactRef, type ArtifactScope } from '@af/artifacts-core';
import { asUsage } from './command-line.js';

export const DEFAULT_SESSION = 'local';
/** A session whose name `af wrap` derived. */
export const WRAP_SESSION = /^wrap-[0-9a-f]{16}$/;

/** The scope flags, with no default. */
export const PREFIX_OPTIONS = {
  session: { type: 'string' },
  tenant: { type: 'string' },
  principal: { type: 'string' },
} as const;

export const SCOPE_OPTIONS = {
  ...PREFIX_OPTIONS,
  session: { type: 'string', default: DEFAULT_SESSION },
} as const;

export const SCOPE_HELP = `  --session NAME     The session (default: ${DEFAULT_SESSION})
  --tenant NAME      Its tenant, if it has one
  --principal NAME   Its principal, if it has one`;

export function scopeFrom(flags: { session: string; tenant?: string; principal?: string }): ArtifactScope {
  const scope = { tenant: flags.tenant, principal: flags.principal, conversationId: flags.session };
  asUsage(() => assertArtifactScope(scope));
  return scope;
}

export function notFound(refs: readonly ArtifactRef[], scope: ArtifactScope): Error {
  return new Error(
    `${refs.join(', ')}: missing or expired in session "${scope.conversationId}". Check --store and the scope with af ls.`,
  );
}
