// The stores and sessions that the wrapped clients on this machine use.
import { clientOf, findClientFiles, isShared, isUserFile } from './client-files.js';
import { ownPrograms } from './launch.js';
import { openConfig } from './open-config.js';
import { proxyEntriesOf, type ProxyEntry } from './proxy-entry.js';

export interface WrappedPlace {
  readonly client: string;
  readonly store: string;
  readonly session: string;
}

/** A project's file may have come with a download, and its entries may name anyone's command or store. */
export function isUsersOwn(path: string, wrapped: readonly ProxyEntry[]): boolean {
  if (isUserFile(path)) return true;
  return !isShared(path) && wrapped.every(({ launch }) => launch.af.value === ownPrograms().af);
}

/** Each place once. A file that cannot be read gives none. */
export async function wrappedPlaces(): Promise<WrappedPlace[]> {
  const results = await Promise.allSettled(findClientFiles().map(placesIn));
  const places = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  return [...new Map(places.map((place) => [JSON.stringify([place.store, place.session]), place])).values()];
}

async function placesIn(path: string): Promise<WrappedPlace[]> {
  const opened = await openConfig(path, false);
  const wrapped = opened ? proxyEntriesOf(opened.config) : [];
  if (wrapped.length === 0 || !isUsersOwn(path, wrapped)) return [];
  return wrapped.map(({ launch }) => ({
    client: clientOf(path)!.name,
    store: String(launch.store.value),
    session: String(launch.session.value),
  }));
}
