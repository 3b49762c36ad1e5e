import { existsSync } from 'node:fs';
import { UsageError } from '../input/command-line.js';
import { placeOf } from '../input/place.js';
import { loadOptional } from '../process/load-optional.js';
import type { ArtifactScopePrefix, ArtifactTotals } from '@af/artifacts-core';

export const SESSIONS_FORMS = 'a SQLite file or postgres://…';

export interface Sessions {
  count(prefix: ArtifactScopePrefix): Promise<number>;
  erase(prefix: ArtifactScopePrefix): Promise<ArtifactTotals>;
  close(): Promise<void>;
}

/** Opens the session store that `--sessions` names. A file must exist: a mistyped one would seem to be erased. */
export async function openSessions(location: string): Promise<Sessions> {
  const place = placeOf(location, '--sessions', SESSIONS_FORMS);
  if (place.kind === 'postgres') {
    const adapter = await loadOptional(
      '@af/sessions-postgres',
      '--sessions postgres:',
      () => import('@af/sessions-postgres'),
    );
    return adapter.postgresSessions({ connectionString: place.connectionString });
  }
  if (!('path' in place)) throw new UsageError(`--sessions takes ${SESSIONS_FORMS}.`);
  if (!existsSync(place.path)) throw new Error(`there is no file ${place.path}. Check --sessions.`);
  const adapter = await loadOptional(
    '@af/sessions-sqlite',
    '--sessions',
    () => import('@af/sessions-sqlite'),
  );
  return adapter.sqliteSessions({ file: place.path });
}
