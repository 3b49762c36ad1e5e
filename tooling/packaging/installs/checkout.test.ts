import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/workspace.js';
import { ANSWER, EXAMPLE, FOUND_IN_FILES, project, readFilesThroughProxy, run } from './project.js';

/** A repository of the checkout as it stands, with what is not committed yet. */
async function freshClone() {
  const clone = project();
  const files = (
    await run(ROOT, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'])
  ).split('\0');
  for (const file of files)
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone.folder, file));
  await clone.run('git', 'init');
  await clone.run('git', 'add', '.');
  await clone.run(
    'git',
    '-c',
    'user.name=af',
    '-c',
    'user.email=af@localhost',
    'commit',
    '--no-gpg-sign',
    '-m',
    'All',
  );
  return clone;
}

test('npm start runs the demo in a fresh clone', async () => {
  const clone = await freshClone();
  expect(JSON.parse(await clone.run('npm', 'start', '-s', '--', '--json')).rows).toBe(200_000);
});

test('an install from a git URL gives the command and typed packages, without the heavy dependencies', async () => {
  const user = project();
  await user.install(`git+file://${(await freshClone()).folder}`);
  expect(JSON.parse(await user.run('npx', 'af', 'demo', '--json')).rows).toBe(48_000);
  await expect(user.run('npx', 'af', 'ls', '--store', 'sqlite:af.db')).rejects.toThrow(
    'npm install better-sqlite3',
  );

  const { name, code } = EXAMPLE;
  const typed = '// @ts-expect-error A scope is no string.\nexport const list = () => store.list("chat");';
  await user.compile([{ name, code: `${code.replaceAll('@af/', 'af/')}\n${typed}` }]);
  expect(await user.run('node', 'orders.js')).toBe(ANSWER);
  user.write(
    'imports.js',
    "import 'af/mcp'; import 'af/server'; import 'af/runner-local'; import 'af/contract-tests';",
  );
  await user.run('node', 'imports.js');
  expect(await readFilesThroughProxy(user)).toBe(FOUND_IN_FILES);
  user.write('inspected.js', readFileSync(join(import.meta.dirname, 'inspected.js')));
  expect(await user.run('node', 'inspected.js')).toBe('200\n200\n200\n');
  for (const heavy of ['@aws-sdk', '@google-cloud', '@duckdb', 'better-sqlite3', 'pg', 'react']) {
    expect(existsSync(join(user.folder, 'node_modules', heavy)), heavy).toBe(false);
  }
});
