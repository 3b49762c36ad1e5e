import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { UnreadableArtifactStoreError } from '@af/artifacts-core';
import { sqliteArtifacts } from '@af/artifacts-sqlite';
import { sqliteSessions } from '@af/sessions-sqlite';
import { afterEach, beforeEach, expect, test } from 'vitest';

const BOOKED = 'Booked c7, with 1 artifact in scope.';
const identified = { sessionId: 's', identity: { tenant: '株式会社', principal: "o'neil" } };
let folder, file;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'af-sessions-'));
  file = join(folder, 'sessions.db');
});
afterEach(() => rmSync(folder, { recursive: true }));

async function inProcess(step, input) {
  const args = [join(import.meta.dirname, 'travel-agent.js'), folder, step, JSON.stringify(input)];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

test.each([
  ['an anonymous', {}],
  ['a session-bound', { sessionId: 's' }],
  ['an identified', identified],
])('%s run pauses in one process and resumes in another', async (_, options) => {
  const { checkpoint, pauseData } = await inProcess('start', { options });
  expect(pauseData.component.propsRef).toMatch(/^art_/);
  expect(JSON.stringify(checkpoint).length).toBeLessThan(4000);
  expect(JSON.stringify(checkpoint)).not.toContain('City number');
  expect(await inProcess('resume', { checkpoint })).toBe(BOOKED);
  expect(readFileSync(join(folder, 'calls'), 'utf8')).toBe('pick\n');
});

test('of two processes that answer one pause, one does', async () => {
  const { checkpoint } = await inProcess('start', { options: identified });
  const outcomes = await Promise.allSettled([1, 2].map(() => inProcess('resume', { checkpoint })));
  expect(outcomes.flatMap(({ value }) => value ?? [])).toEqual([BOOKED]);
  expect(outcomes.find(({ reason }) => reason).reason.stderr).toContain('ERR_STALE_CHECKPOINT');
});

test('four processes that open a new file and write to one session lose no message', async () => {
  const options = { sessionId: 's' };
  await Promise.all(['a', 'b', 'c', 'd'].map((writer) => inProcess('chat', { options, writer })));
  const { messages } = await inProcess('view', { scope: { conversationId: 's' } });
  expect(messages).toHaveLength(80);
  expect(new Set(messages.map(({ content }) => content)).size).toBe(41);
});

test('a version 1 file opens, and its pause resumes', async () => {
  cpSync(join(import.meta.dirname, 'fixtures/v1'), folder, { recursive: true });
  const scope = { ...identified.identity, conversationId: 's' };
  expect(await inProcess('resumeSession', { scope })).toBe(BOOKED);
  expect((await inProcess('view', { scope })).turns).toHaveLength(11);
});

test('distinct scopes never share a session', async () => {
  const sessions = sqliteSessions({ file });
  const scopes = [
    {},
    { tenant: 'a' },
    { principal: 'a' },
    { tenant: 'A' },
    { tenant: 'a\0b' },
    { tenant: 'a\0c' },
  ].map((scope) => ({ ...scope, conversationId: 's' }));
  for (const [index, scope] of scopes.entries()) await sessions.update(scope, () => `text ${index}`);
  await sessions.delete(scopes[0]);
  expect(await Promise.all(scopes.map(sessions.read))).toEqual([
    null,
    ...[1, 2, 3, 4, 5].map((i) => `text ${i}`),
  ]);
  await expect(sessions.read({ tenant: '', conversationId: 's' })).rejects.toThrow('scope refused');
  await sessions.close();
});

test('a change that throws writes nothing, and a closed store says so', async () => {
  const sessions = sqliteSessions({ file });
  const scope = { conversationId: 's' };
  const error = new Error('no');
  await sessions.update(scope, () => 'kept');
  const failing = () => {
    throw error;
  };
  await expect(sessions.update(scope, failing)).rejects.toBe(error);
  expect([await sessions.read(scope), sessions.journalMode]).toEqual(['kept', 'wal']);
  await sessions.close();
  await expect(sessions.read(scope)).rejects.toMatchObject({ fault: 'closed' });
});

test("memory, the artifacts' file and a newer file are refused", async () => {
  expect(() => sqliteSessions({ file: ':memory:' })).toThrow(':memory:');
  await sqliteArtifacts({ file }).close();
  expect(() => sqliteSessions({ file })).toThrow(UnreadableArtifactStoreError);

  const newer = readFileSync(join(import.meta.dirname, 'fixtures/v1/sessions.db'));
  const USER_VERSION_OFFSET = 60;
  newer.writeUInt32BE(2, USER_VERSION_OFFSET);
  writeFileSync(file, newer);
  expect(() => sqliteSessions({ file })).toThrow('Upgrade @af/sessions-sqlite');
});
