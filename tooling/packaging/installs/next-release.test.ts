import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { publishedFolders } from '../../scripts/workspace.js';
import { pendingChangesets, versionedCopy } from '../test/versioned-copy.js';
import { project, run, tarballsIn } from './project.js';

test('after changeset version, the packages install together', async () => {
  const copy = versionedCopy(pendingChangesets());
  const pnpm = (...args) => run(copy, ['npm', 'run', 'pnpm', '--', ...args]);
  const names = publishedFolders().map((folder) => basename(folder));
  const { folder } = project();
  await pnpm('install', '--offline', '--no-frozen-lockfile', '--ignore-scripts');
  await pnpm(...names.map((name) => `--filter=@af/${name}`), 'pack', '--pack-destination', folder);

  const user = project();
  await user.install('--strict-peer-deps', '--package-lock-only', ...tarballsIn(folder, names));
  expect(user.installed().filter((name) => name.startsWith('@af/'))).toHaveLength(names.length);
});
