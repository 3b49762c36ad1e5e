import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { manifestOf, publishedFolders, ROOT } from '../../scripts/workspace.js';

/** Applies one changeset in a scratch copy, and gives the packages whose version changed. */
function bumpedBy(name, bump) {
  const cwd = mkdtempSync(join(tmpdir(), 'af-versions-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const manifests = ['.', 'apps/examples', 'tooling/test-support', ...publishedFolders()].map(
    (folder) => `${folder}/package.json`,
  );
  for (const file of [...manifests, 'pnpm-workspace.yaml']) cpSync(join(ROOT, file), join(cwd, file));
  cpSync(join(ROOT, '.changeset/config.json'), join(cwd, '.changeset/config.json'));
  const config = JSON.parse(readFileSync(join(cwd, '.changeset/config.json'), 'utf8'));
  // The changelog's writer is not installed in the copy.
  writeFileSync(join(cwd, '.changeset/config.json'), JSON.stringify({ ...config, changelog: false }));
  writeFileSync(join(cwd, '.changeset/change.md'), `---\n'${name}': ${bump}\n---\n\nA change.\n`);
  execFileSync(process.execPath, [join(ROOT, 'node_modules/@changesets/cli/bin.js'), 'version'], {
    cwd,
    stdio: 'pipe',
  });
  return publishedFolders()
    .filter(
      (folder) =>
        JSON.parse(readFileSync(join(cwd, folder, 'package.json'), 'utf8')).version !==
        manifestOf(folder).version,
    )
    .map((folder) => manifestOf(folder).name);
}

test.each(['core', 'memory', 'file', 'sqlite', 's3', 'gcs'])(
  'a minor of artifacts-%s bumps nothing else',
  (name) => {
    expect(bumpedBy(`@af/artifacts-${name}`, 'minor')).toEqual([`@af/artifacts-${name}`]);
  },
);

test('a major of core reaches the adapters', () => {
  expect(bumpedBy('@af/artifacts-core', 'major')).toContain('@af/artifacts-s3');
});
