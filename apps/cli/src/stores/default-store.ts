// Where the commands look, if they are not told.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ArtifactScope, ErasableArtifactStore } from '@af/artifacts-core';
import { UsageError } from '../input/command-line.js';
import { absoluteStore, STORE_OPTION, storeHelp, WRAP_STORE } from '../input/place.js';
import { DEFAULT_SESSION, scopeFrom, WRAP_SESSION } from '../input/scope-flags.js';
import { withoutPassword } from '../output/passwords.js';
import { printError } from '../output/terminal.js';
import type { WrappedPlace } from '../wrap/wrapped-places.js';

export const LOCAL_STORE = STORE_OPTION.store.default;

/** It has no default. `withFoundStore` gives one. */
export const FOUND_STORE_OPTION = { store: { type: 'string' } } as const;
export const FOUND_STORE_HELP = storeHelp(`${LOCAL_STORE}, or with no .af here the one that af wrap uses`);

interface ScopeFlags {
  readonly store?: string;
  readonly session?: string;
  readonly tenant?: string;
  readonly principal?: string;
}

interface FoundStore {
  readonly store: string;
  /** The sessions that wrapped clients have in it, if the store was found through them. */
  readonly wrappedSessions?: readonly string[];
}

const isWrapStore = (store: string): boolean => absoluteStore(store) === absoluteStore(WRAP_STORE);

/** The `.af` in the home folder is that of `af wrap`. */
export const hasOwnStore = (): boolean => existsSync(dirname(LOCAL_STORE)) && !isWrapStore(LOCAL_STORE);

/** The code that reads the clients' files is loaded only here, so a command that is given its store starts sooner. */
export async function wrappedPlaces(): Promise<WrappedPlace[]> {
  return (await import('../wrap/wrapped-places.js')).wrappedPlaces();
}

/** The error for a command that could mean any of these places. */
export function chooseAmong(places: readonly WrappedPlace[], what: 'store' | 'session'): UsageError {
  const named = places.map(describePlace).join(', ');
  return new UsageError(`the wrapped clients have more than one ${what}. Add the flags of one: ${named}.`);
}

export const describePlace = ({ client, store, session }: WrappedPlace): string =>
  `${client} (--store ${withoutPassword(store)} --session ${session})`;

/** The flags, with the store that they name, or else this folder's, or else the one that `af wrap` uses. */
export async function withFoundStore<Flags extends ScopeFlags>(flags: Flags): Promise<Flags & FoundStore> {
  if (flags.store !== undefined || hasOwnStore()) return { ...flags, store: flags.store ?? LOCAL_STORE };
  const all = await wrappedPlaces();
  const ofSession = all.filter(({ session }) => session === flags.session);
  const places = ofSession.length > 0 ? ofSession : all;
  const [store = WRAP_STORE, ...others] = new Set(places.map((place) => place.store));
  if (others.length > 0) throw chooseAmong(places, 'store');
  if (!isWrapStore(store)) printError(`using ${store}, the store of af wrap.`);
  return { ...flags, store, wrappedSessions: places.map(({ session }) => session) };
}

/** The scope that the flags name, or the default one. */
export const namedScope = (flags: ScopeFlags): ArtifactScope =>
  scopeFrom({ ...flags, session: flags.session ?? DEFAULT_SESSION });

/** The scopes to look in. In the store of `af wrap`, the sessions of its clients need no flag. */
export async function scopesToSearch(
  store: ErasableArtifactStore,
  flags: ScopeFlags & FoundStore,
): Promise<ArtifactScope[]> {
  if ((flags.session ?? flags.tenant ?? flags.principal) !== undefined) return [namedScope(flags)];
  const sessions = new Set([DEFAULT_SESSION, ...(flags.wrappedSessions ?? [])]);
  // This also finds those of a file that has been unwrapped, or that is no known client's.
  for await (const { scope } of isWrapStore(flags.store) ? store.scopes() : []) {
    const { tenant, principal, conversationId } = scope;
    if (tenant !== undefined || principal !== undefined || typeof conversationId !== 'string') continue;
    if (WRAP_SESSION.test(conversationId)) sessions.add(conversationId);
  }
  return Array.from(sessions, (conversationId) => ({ conversationId }));
}
