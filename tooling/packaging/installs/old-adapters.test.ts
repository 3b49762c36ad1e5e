import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { contractCases } from '@af/contract-tests';
import { findMinio } from '@af/test-support/minio';
import { describeUnless } from '@af/test-support/required';
import { expect, test } from 'vitest';
import workspaceConfig from '../../../vitest.config.js';
import { manifestOf, publishedFolders, ROOT } from '../../scripts/workspace.js';
import { pendingChangesets, versionedCopy } from '../test/versioned-copy.js';
import { project, run, tarballsIn } from './project.js';

const ADAPTERS = ['memory', 'file', 'sqlite', 's3', 'gcs'].map((name) => `artifacts-${name}`);
const OLD_ADAPTERS = tarballsIn(join(import.meta.dirname, '../test/fixtures/release-1/tarballs'), ADAPTERS);
const SQLITE = 'packages/artifacts-sqlite/node_modules/better-sqlite3';
const BINDING = 'build/Release/better_sqlite3.node';

const coresOf = (user) => user.installed().filter((name) => name === '@af/artifacts-core');

/** Packs these packages of a workspace, and gives their tarballs. */
async function pack(workspace, names) {
  const { folder } = project();
  const filters = names.map((name) => `--filter=@af/${name}`);
  await run(workspace, ['npm', 'run', 'pnpm', '--', ...filters, 'pack', '--pack-destination', folder]);
  return tarballsIn(folder, names);
}

/** Installs with the checkout's SQLite binding, because compiling another takes two minutes. */
async function installWithBinding(user, tarballs) {
  const sqlite = `better-sqlite3@${manifestOf(SQLITE).version}`;
  await user.install('--strict-peer-deps', '--ignore-scripts', sqlite, ...tarballs);
  cpSync(join(ROOT, SQLITE, BINDING), join(user.folder, 'node_modules/better-sqlite3', BINDING));
}

/** Runs each adapter's contract test with the installed package in place of its source. Rejects if a law fails. */
async function lawsSkippedByAdapter(user) {
  for (const adapter of ADAPTERS) {
    cpSync(join(ROOT, 'packages', adapter, 'test'), join(user.folder, adapter, 'test'), { recursive: true });
    mkdirSync(join(user.folder, adapter, 'src'));
    user.write(`${adapter}/src/index.js`, `export * from '@af/${adapter}';`);
  }
  for (const tool of ['node_modules/vitest', 'tooling/test-support']) {
    const name = manifestOf(tool).name;
    symlinkSync(realpathSync(join(ROOT, tool)), join(user.folder, 'node_modules', name));
  }
  const config = { test: { ...workspaceConfig.test, include: ['*/test/contract.test.ts'] } };
  user.write('vitest.config.js', `export default ${JSON.stringify(config)};`);
  const reporters = ['--reporter=default', '--reporter=json', '--outputFile=report.json'];
  await user.run('node', 'node_modules/vitest/vitest.mjs', 'run', ...reporters);
  const { testResults } = JSON.parse(readFileSync(join(user.folder, 'report.json'), 'utf8'));
  return Object.fromEntries(
    testResults.map(({ name, assertionResults }) => [
      basename(join(name, '../..')),
      assertionResults.filter(({ status }) => status !== 'passed').map(({ title }) => title),
    ]),
  );
}

describeUnless((await findMinio()).missing, "beside today's core", () => {
  test("release 1's adapters share one copy of it, and pass its laws", async () => {
    const user = project();
    await installWithBinding(user, [
      ...OLD_ADAPTERS,
      ...(await pack(ROOT, ['artifacts-core', 'contract-tests'])),
    ]);
    expect(coresOf(user)).toHaveLength(1);

    // scopes() and erase() are newer than these adapters. Core adds them to a driver that can list its scopes.
    const erasing = contractCases({}).flatMap(({ name, needs }) => (needs === 'erase' ? name : []));
    expect(await lawsSkippedByAdapter(user)).toEqual({
      'artifacts-memory': erasing,
      'artifacts-sqlite': erasing,
      'artifacts-file': [],
      'artifacts-s3': [],
      'artifacts-gcs': [],
    });
  });
});

test("after changeset version, the packages install together, and the libraries take release 1's adapters", async () => {
  const copy = versionedCopy(pendingChangesets());
  await run(copy, [
    'npm',
    'run',
    'pnpm',
    '--',
    'install',
    '--offline',
    '--no-frozen-lockfile',
    '--ignore-scripts',
  ]);
  const names = publishedFolders().map((folder) => basename(folder));
  const next = await pack(copy, names);
  // These are built on what the adapters have gained since.
  const needNewAdapters = ['cli', 'viewer', 'sessions-sqlite'];
  const others = next.filter((_, index) => ![...ADAPTERS, ...needNewAdapters].includes(names[index]));

  for (const tarballs of [next, [...others, ...OLD_ADAPTERS]]) {
    const user = project();
    await user.install('--strict-peer-deps', '--package-lock-only', ...tarballs);
    expect(user.installed().filter((name) => name.startsWith('@af/'))).toHaveLength(tarballs.length);
  }
});
