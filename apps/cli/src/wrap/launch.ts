import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { absoluteStore, WRAP_STORE } from '../input/place.js';
import { WRAP_SESSION } from '../input/scope-flags.js';
import { clientOf, realPathOf, userFilesOf } from './client-files.js';
import { proxyEntriesOf, type Launch } from './proxy-entry.js';
import type { Config } from './servers.js';
import { isVersioned, stablePath } from './stable-path.js';

/** The Node and the af that are running now. */
export function ownPrograms(): Pick<Launch, 'node' | 'af'> {
  return { node: stablePath(process.execPath), af: realpathSync(process.argv[1]!) };
}

/** What may remove these programs from under the entries that name them. */
export function launchWarnings({ node, af }: Pick<Launch, 'node' | 'af'>): string[] {
  const versioned = [node, af].filter(isVersioned);
  const warnings = [];
  if (versioned.length > 0) {
    warnings.push(
      `${versioned.join(' and ')} will go with this version of Node, and no link outlasts it. After you upgrade Node, run af wrap again; af doctor finds the entries that need it.`,
    );
  }
  if (/[\\/]_npx[\\/]/.test(af)) {
    warnings.push(
      "this af is in npx's cache, and the servers will not start once that is cleared. Install af, and wrap again.",
    );
  }
  return warnings;
}

/**
 * The launch for a file. A store or session that was chosen at an earlier wrap is kept, and a project's file follows the
 * user's files `beside` it. A derived session is derived again, so that a copy of a file gets its own.
 */
export function launchFor(
  config: Config,
  beside: readonly Config[],
  chosen: { store?: string; session?: string },
): Launch {
  const earlier = [config, ...beside].flatMap(proxyEntriesOf)[0]?.launch;
  const store = earlier && String(earlier.store.value);
  const session = earlier && String(earlier.session.value);
  return {
    ...ownPrograms(),
    store: chosen.store === undefined && store ? store : absoluteStore(chosen.store ?? WRAP_STORE),
    session:
      chosen.session ?? (session && !WRAP_SESSION.test(session) ? session : derivedSession(config.path)),
  };
}

/** All the files of one client share a session, since a ticket from one file's server is read through another's entry. */
function derivedSession(path: string): string {
  const client = clientOf(path);
  const namesake = realPathOf(client ? userFilesOf(client)[0]! : path);
  return `wrap-${createHash('sha256').update(namesake).digest('hex').slice(0, 16)}`;
}
