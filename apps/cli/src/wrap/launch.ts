import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { absoluteStore } from '../input/place.js';
import { readProxyEntry, type Launch } from './proxy-entry.js';
import type { Section } from './servers.js';

export const DEFAULT_STORE = '~/.af/artifacts';
const DERIVED_SESSION = /^wrap-[0-9a-f]{16}$/;

/**
 * The launch for the file at `realPath`. A store or session that was chosen at an earlier wrap is kept. A derived
 * session is derived again, so that a copy of a file gets its own.
 */
export function launchFor(
  realPath: string,
  sections: readonly Section[],
  chosen: { store?: string; session?: string },
): Launch {
  const earlier = sections
    .flatMap(({ entries }) => entries.map(readProxyEntry))
    .find((ours) => ours !== undefined)?.launch;
  const store = earlier && String(earlier.store.value);
  const session = earlier && String(earlier.session.value);
  const derived = `wrap-${createHash('sha256').update(realPath).digest('hex').slice(0, 16)}`;
  return {
    node: process.execPath,
    af: realpathSync(process.argv[1]!),
    store: chosen.store === undefined && store ? store : absoluteStore(chosen.store ?? DEFAULT_STORE),
    session: chosen.session ?? (session && !DERIVED_SESSION.test(session) ? session : derived),
  };
}
