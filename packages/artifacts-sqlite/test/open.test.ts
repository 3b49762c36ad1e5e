import { copyFileSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InvalidArtifactError, UnreadableArtifactStoreError } from '@af/artifacts-core';
import { expectFixture } from '@af/test-support/format-fixture';
import { expect, test } from 'vitest';
import { sqliteArtifacts } from '../src/index.js';
import { fixture, scope, scratchFile, withDatabase } from './fixture.js';

const copyVersion1 = (file) => copyFileSync(new URL('fixtures/v1.db', import.meta.url), file);
const run = (sql) => (file) => withDatabase(file, (db) => db.exec(sql));
const afterVersion1 = (change) => (file) => [copyVersion1(file), change(file)];
const FOREIGN = /not a database of @af\/artifacts-sqlite/;

test('a file in format 1 stays readable and writable', async () => {
  const file = scratchFile();
  copyVersion1(file);
  await expectFixture((options) => sqliteArtifacts({ file, ...options }));
});

test.each([
  ['text', (file) => writeFileSync(file, 'id,name\n1,a\n'), FOREIGN],
  ['one byte', (file) => writeFileSync(file, 'x'), FOREIGN],
  ["another program's tables", run('CREATE TABLE artifacts (id)'), FOREIGN],
  ["another program's tables in WAL mode", run('PRAGMA journal_mode = WAL; CREATE TABLE t (id)'), FOREIGN],
  ["another program's id", run('PRAGMA application_id = 7'), FOREIGN],
  [
    'a newer format',
    afterVersion1(run('PRAGMA user_version = 2')),
    /format 2.*Upgrade @af\/artifacts-sqlite/,
  ],
  ['a lost table', afterVersion1(run('DROP TABLE scopes')), /damaged/],
  ['half a database', afterVersion1((file) => truncateSync(file, 8192)), /damaged/],
])('a file that holds %s is refused by name, and left as it was', (_what, make, message) => {
  const file = scratchFile();
  make(file);
  const before = readFileSync(file);
  expect(() => sqliteArtifacts({ file })).toThrow(UnreadableArtifactStoreError);
  expect(() => sqliteArtifacts({ file })).toThrow(message);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(dirname(file))).toEqual(['af.db']);
});

test('the log that a crashed program left is not folded into its file', () => {
  const [source, file] = [scratchFile(), scratchFile()];
  withDatabase(source, (db) => {
    db.exec('PRAGMA journal_mode = WAL; CREATE TABLE t (id)');
    for (const suffix of ['', '-wal']) copyFileSync(source + suffix, file + suffix);
  });
  const contents = () => ['', '-wal'].map((suffix) => readFileSync(file + suffix, 'hex'));
  const before = contents();
  expect(() => sqliteArtifacts({ file })).toThrow(FOREIGN);
  expect(contents()).toEqual(before);
});

test.each([':memory:', ' :memory: ', 'file::memory:', '', ' ', undefined, 7])(
  'file %j is refused',
  (file) => {
    expect(() => sqliteArtifacts({ file })).toThrow(InvalidArtifactError);
  },
);

test('a folder or a misspelt option is refused, and nothing stays open', () => {
  const file = scratchFile();
  expect(() => sqliteArtifacts({ file: dirname(file) })).toThrow(/names a folder/);
  expect(() => sqliteArtifacts({ file, ttlMs: 5 })).toThrow(/no option "ttlMs"/);
  expect(readdirSync(dirname(file))).not.toContain('af.db-wal');
});

test.skipIf(process.platform === 'win32')('the folder, the file and its log are private', async () => {
  const { store, file, put } = fixture({ file: scratchFile('made/af.db') });
  await put();
  const modes = [dirname(file), file, `${file}-wal`, `${file}-shm`].map(
    (path) => statSync(path).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
  expect(store.journalMode).toBe('wal');
});

test('a closed store says so, also to a call that was under way', async () => {
  const { store, put } = fixture();
  const underWay = expect(put({ digest: 'sha-256' })).rejects.toMatchObject({ fault: 'closed' });
  await store.close();
  await underWay;
  await expect(store.list(scope)).rejects.toMatchObject({ fault: 'closed' });
});
