import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { manifestOf, publishedFolders, ROOT } from '../../scripts/workspace.js';

const published = publishedFolders().map((folder) => manifestOf(folder).name);

/** The text of each changeset that waits for the next release. */
export const pendingChangesets = () =>
  readdirSync(join(ROOT, '.changeset'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => readFileSync(join(ROOT, '.changeset', file), 'utf8'));

function withoutThirdParties(manifest) {
  const ours = (ranges) => Object.entries(ranges).filter(([name]) => published.includes(name));
  return Object.fromEntries(
    Object.entries(manifest).map(([field, value]) => [
      field,
      /dependencies/i.test(field) ? Object.fromEntries(ours(value)) : value,
    ]),
  );
}

/**
 * Runs `changeset version` with these changesets in a scratch workspace, and gives its folder. That holds only the
 * manifests, with their ranges for each other, so it installs and packs without a registry or a build.
 */
export function versionedCopy(changesets) {
  const cwd = mkdtempSync(join(tmpdir(), 'af-versions-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  function write(folder, name, text) {
    mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, folder, name), text);
  }

  cpSync(join(ROOT, 'pnpm-workspace.yaml'), join(cwd, 'pnpm-workspace.yaml'));
  for (const folder of ['.', ...publishedFolders()])
    write(folder, 'package.json', JSON.stringify(withoutThirdParties(manifestOf(folder))));
  const config = JSON.parse(readFileSync(join(ROOT, '.changeset/config.json'), 'utf8'));
  // The changelog's writer is not installed in the copy.
  write('.changeset', 'config.json', JSON.stringify({ ...config, changelog: false }));
  for (const [index, text] of changesets.entries()) write('.changeset', `change-${index}.md`, text);

  execFileSync(process.execPath, [join(ROOT, 'node_modules/@changesets/cli/bin.js'), 'version'], {
    cwd,
    stdio: 'pipe',
  });
  return cwd;
}
