import { join } from 'node:path';
import { scratchFolder } from '@af/test-support/local-faults';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { sqliteArtifacts } from '../src/index.js';

export const scope = { conversationId: 'chat' };
export const note = { kind: 'note', mediaType: 'text/plain', data: 'hello' };

export const scratchFile = (name = 'af.db') => join(scratchFolder(), name);

/** A store that lasts as long as the test. */
export function fixture({ file = scratchFile(), ...options } = {}) {
  const store = sqliteArtifacts({ file, ...options });
  onTestFinished(() => store.close());
  return { store, file, put: async (more = {}) => (await store.put(scope, { ...note, ...more })).meta.ref };
}

/** Uses the file as another program would. */
export function withDatabase(file, work) {
  const db = new Sqlite(file);
  try {
    return work(db);
  } finally {
    db.close();
  }
}
