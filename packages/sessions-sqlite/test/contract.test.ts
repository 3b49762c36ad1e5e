import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeSessionStore } from '@af/contract-tests/vitest';
import { sqliteSessions } from '@af/sessions-sqlite';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'af-session-laws-'));
afterAll(() => rmSync(folder, { recursive: true }));
const open = (file = join(folder, `${randomUUID()}.db`)) => Object.assign(sqliteSessions({ file }), { file });

describeSessionStore('SQLite', {
  create: () => open(),
  connect: ({ file }) => open(file),
  dispose: (store) => store.close(),
});

test('count and erase reach past the first page of keys', async () => {
  const sessions = open();
  onTestFinished(sessions.close);
  for (let i = 0; i < 600; i++)
    await sessions.append({ tenant: i < 90 ? 'a' : 'b', conversationId: `${i}` }, ['1']);
  expect(await sessions.count({ tenant: 'b' })).toBe(510);
  expect(await sessions.erase({ tenant: 'b' })).toEqual({ count: 510, bytes: 510 });
  expect(await sessions.erase({ tenant: 'a' })).toEqual({ count: 90, bytes: 90 });
});

test('an erase leaves neither the name nor any text that the session had in the file or its log', async () => {
  const sessions = open();
  onTestFinished(sessions.close);
  const scope = { principal: 'SECRET name', conversationId: 'c' };
  await sessions.update({ conversationId: 'c' }, () => 'kept');
  await sessions.update(scope, () => 'SECRET replaced '.repeat(1000));
  await sessions.update(scope, () => 'SECRET text');
  await sessions.append(scope, ['"SECRET entry"']);
  await sessions.erase(scope);
  const onDisk = ['', '-wal'].map((suffix) => readFileSync(sessions.file + suffix, 'latin1')).join();
  expect([onDisk.includes('kept'), onDisk.includes('SECRET')]).toEqual([true, false]);
});
