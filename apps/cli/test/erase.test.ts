import { join } from 'node:path';
import { sqliteSessions } from '@af/sessions-sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { sandbox } from './sandbox.js';

const ann = (conversationId) => ({ tenant: 'acme', principal: 'ann', conversationId });
const ANNA = { ...ann('c'), principal: 'anna' };
const FLAGS = ['--tenant', 'acme', '--principal', 'ann'];

async function filled() {
  const box = sandbox();
  await box.put({ kind: 'rows', data: 'x'.repeat(100) }, ann('語'.repeat(300)));
  await box.put({ data: 'x'.repeat(10) }, ann('c'));
  await box.put({}, ANNA);
  return { ...box, stats: () => JSON.parse(box.af('stats', '--json').stdout) };
}

test('stats shows a store by scope and by kind, and erase takes a scope as it gave it', async () => {
  const { af, stats } = await filled();
  const { scopes, ...totals } = stats();
  const kinds = [
    { kind: 'rows', count: 1, bytes: 100 },
    { kind: 'note', count: 2, bytes: 15 },
  ];
  expect(totals).toEqual({ count: 3, bytes: 115, kinds });
  expect(af('stats').stdout).toMatch(/acme +ann +\(hash \w{12}…\) +1 +100 B\n.*note +2 +15 B\n/s);
  expect(af('erase', '--scope', JSON.stringify(scopes[0].scope), '--yes').stdout).toBe(
    'Erased 1 artifact (100 B).\n',
  );
});

test('erase removes nothing without a scope, without --yes, or with a mistaken flag', async () => {
  const { af, stats } = await filled();
  expect(af('erase', '--yes')).toMatchObject({ status: 2, stderr: expect.stringContaining('--tenant') });
  expect(af('erase', '--tenant', 'acme', '--principal=', '--yes').status).toBe(2);
  expect(af('erase', ...FLAGS, '--sessions', 'typo.db', '--yes').stderr).toContain('no file typo.db');
  expect(af('erase', ...FLAGS, '--principal', 'anna', '--yes').stderr).toContain(
    '--principal is given twice',
  );
  expect(af('erase', '--scope', 'acme', '--yes').stderr).toContain('--scope takes JSON');
  const { status, stdout } = af('erase', ...FLAGS);
  expect([status, stdout]).toEqual([2, expect.stringContaining('Would erase 2 artifacts (110 B).')]);
  expect(stdout).not.toContain('anna');
  expect(stats().count).toBe(3);
});

test("erase takes one person's artifacts and conversations", async () => {
  const { af, stats, cwd } = await filled();
  const sessions = sqliteSessions({ file: join(cwd, 'sessions.db') });
  onTestFinished(() => sessions.close());
  const session = { messages: [{ role: 'user', content: 'Hello.' }] };
  for (const scope of [ann('c'), ANNA]) await sessions.update(scope, () => JSON.stringify(session));
  expect(af('erase', ...FLAGS, '--sessions', 'sessions.db').stdout).toContain(
    'Would erase 2 artifacts (110 B) and 1 conversation.',
  );
  expect(af('erase', ...FLAGS, '--sessions', 'sessions.db', '--yes')).toMatchObject({
    status: 0,
    stdout: 'Erased 1 conversation.\nErased 2 artifacts (110 B).\n',
  });
  expect(stats().scopes).toMatchObject([{ scope: ANNA }]);
  expect([await sessions.read(ann('c')), await sessions.read(ANNA)].map(Boolean)).toEqual([false, true]);
});

test('sweep says that scope flags do not narrow it', () => {
  const { af } = sandbox();
  expect(af('sweep', '--session', 'local')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('every scope'),
  });
  expect(af('sweep').stderr).toBe('');
});
