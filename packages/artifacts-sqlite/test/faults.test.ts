import { join } from 'node:path';
import { describeLocalFaults } from '@af/test-support/local-faults';
import { racePuts } from '@af/test-support/store-process';
import { expect, test } from 'vitest';
import { sqliteArtifacts } from '../src/index.js';
import { fixture, scope, scratchFile, withDatabase } from './fixture.js';

const module = new URL('../dist/index.js', import.meta.url).href;

describeLocalFaults({
  module,
  factory: sqliteArtifacts,
  locate: (folder) => ({ file: join(folder, 'af.db') }),
  holdsItsFiles: true,
  countStored: (folder) =>
    withDatabase(join(folder, 'af.db'), (db) => {
      const one = (sql) => db.prepare(sql).pluck().get();
      expect(one('PRAGMA integrity_check')).toBe('ok');
      expect(db.prepare('SELECT * FROM scopes').all()).toEqual(
        db
          .prepare('SELECT scope, count(*) AS count, sum(bytes) AS bytes FROM artifacts GROUP BY scope')
          .all(),
      );
      return one('SELECT count(*) FROM payloads');
    }),
});

test('four processes that open one new file together all succeed', async () => {
  for (let round = 0; round < 5; round++) {
    const file = scratchFile('new/folder/af.db');
    await racePuts({ module, factory: 'sqliteArtifacts', options: { file } }, { scope, puts: 1 });
    const mode = (db) => ['journal_mode', 'auto_vacuum'].map((name) => db.pragma(name, { simple: true }));
    expect(withDatabase(file, mode)).toEqual(['wal', 2]);
    expect((await fixture({ file }).store.list(scope)).artifacts).toHaveLength(4);
  }
});
