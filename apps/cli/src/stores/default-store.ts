// Where the commands that look into a store look, if they are not told.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ArtifactScope, ErasableArtifactStore } from '@af/artifacts-core';
import { absoluteStore, STORE_OPTION, storeHelp, WRAP_STORE } from '../input/place.js';
import { DEFAULT_SESSION, scopeFrom, WRAP_SESSION } from '../input/scope-flags.js';

const LOCAL_STORE = STORE_OPTION.store.default;

export const FOUND_STORE_OPTION = {
  store: { type: 'string', default: existsSync(dirname(LOCAL_STORE)) ? LOCAL_STORE : WRAP_STORE },
} as const;
export const FOUND_STORE_HELP = storeHelp(`${LOCAL_STORE}, or with no .af here ${WRAP_STORE}, as af wrap`);

interface ScopeFlags {
  readonly store: string;
  readonly session?: string;
  readonly tenant?: string;
  readonly principal?: string;
}

/** The scope that the flags name, or the default one. */
export const namedScope = (flags: ScopeFlags): ArtifactScope =>
  scopeFrom({ ...flags, session: flags.session ?? DEFAULT_SESSION });

/** The scopes to look in. Nobody chose the names of the sessions that `af wrap` derives, so its store needs no flag. */
export async function scopesToSearch(
  store: ErasableArtifactStore,
  flags: ScopeFlags,
): Promise<ArtifactScope[]> {
  const scopes = [namedScope(flags)];
  const isNamed = (flags.session ?? flags.tenant ?? flags.principal) !== undefined;
  if (isNamed || absoluteStore(flags.store) !== absoluteStore(WRAP_STORE)) return scopes;
  for await (const { scope } of store.scopes()) {
    const { tenant, principal, conversationId } = scope;
    if (tenant !== undefined || principal !== undefined || typeof conversationId !== 'string') continue;
    if (WRAP_SESSION.test(conversationId)) scopes.push({ conversationId });
  }
  return scopes;
}
