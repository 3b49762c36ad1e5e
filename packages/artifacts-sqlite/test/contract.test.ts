import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describeArtifactStore } from '@af/contract-tests/vitest';
import { sqliteArtifacts } from '../src/index.js';
import { withDatabase } from './fixture.js';

function open(file, options) {
  return { ...sqliteArtifacts({ file, ...options }), file };
}

describeArtifactStore('SQLite', {
  create: (options) => open(join(mkdtempSync(join(tmpdir(), 'af-sqlite-')), 'af.db'), options),
  notApplicable: { streaming: 'the binding reads and writes a BLOB whole' },

  async reopen(store, options) {
    await store.close();
    return open(store.file, options);
  },

  async dispose(store) {
    await store.close();
    rmSync(dirname(store.file), { recursive: true, force: true });
  },

  corrupt: ({ file }, _scope, ref) =>
    withDatabase(file, (db) =>
      db
        .prepare(
          'UPDATE payloads SET data = zeroblob(length(data)) WHERE id = (SELECT payload_id FROM artifacts WHERE ref = ?)',
        )
        .run(ref),
    ),

  breakBackend({ file }) {
    withDatabase(file, (db) => db.exec('ALTER TABLE artifacts RENAME TO aside'));
    return () => withDatabase(file, (db) => db.exec('ALTER TABLE aside RENAME TO artifacts'));
  },
});
