import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from './sandbox.js';

function checkout() {
  const box = sandbox();
  const git = (...args) => execFileSync('git', args, { cwd: box.cwd, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  box.write('rows.json', '[{"a":1}]');
  return { ...box, added: () => (git('add', '-A'), git('ls-files')) };
}

test.each([
  [['demo', 'rows.json']],
  [['proxy', '--built-ins-only']],
  [['proxy', '--built-ins-only', '--store', 'deep/.af/results']],
  [['ls', '--store', 'sqlite:.af/artifacts.db']],
  [['serve', '--store', 'elsewhere', '--model', 'acme:one']],
])('after af %j, git takes nothing from .af', (args) => {
  const { af, added, cwd } = checkout();
  af(...args);
  expect(readdirSync(cwd, { recursive: true }).join()).toContain('.af/.gitignore');
  expect(added()).toBe('rows.json\n');
});

test('a command that only reads makes no .af, has an existing one ignored, and keeps a .gitignore', async () => {
  const { af, added, cwd, put, write } = checkout();
  af('ls');
  expect(readdirSync(cwd)).not.toContain('.af');
  await put();
  af('ls');
  expect(added()).toBe('rows.json\n');
  write('.af/.gitignore', 'mine');
  af('ls');
  expect(readFileSync(join(cwd, '.af/.gitignore'), 'utf8')).toBe('mine');
});
