import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { manifestOf, publishedFolders, ROOT } from '../../scripts/workspace.js';
import { pendingChangesets, versionedCopy } from './versioned-copy.js';

/** The packages whose version one changeset changes. */
function bumpedBy(name, bump) {
  const copy = versionedCopy([`---\n'${name}': ${bump}\n---\n\nA change.\n`]);
  return publishedFolders()
    .filter(
      (folder) =>
        JSON.parse(readFileSync(join(copy, folder, 'package.json'), 'utf8')).version !==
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

test('each package that release 1 lacked has a changeset, or the changelog that one became', () => {
  const entryPoints = JSON.parse(
    readFileSync(new URL('fixtures/release-1/exports.json', import.meta.url), 'utf8'),
  );
  const released = [...Object.keys(entryPoints), '@af/cli'];
  const pending = pendingChangesets().flatMap((text) => text.split('---')[1].match(/@af\/[\w-]+/g));
  const unannounced = publishedFolders()
    .filter((folder) => !existsSync(join(ROOT, folder, 'CHANGELOG.md')))
    .map((folder) => manifestOf(folder).name)
    .filter((name) => !released.includes(name) && !pending.includes(name));
  expect(unannounced).toEqual([]);
});
