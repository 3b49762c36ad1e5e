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

test('each package has a changelog, or a changeset that will start one', () => {
  const pending = pendingChangesets().flatMap((text) => text.split('---')[1].match(/@af\/[\w-]+/g));
  const unannounced = publishedFolders()
    .filter((folder) => !existsSync(join(ROOT, folder, 'CHANGELOG.md')))
    .map((folder) => manifestOf(folder).name)
    .filter((name) => !pending.includes(name));
  expect(unannounced).toEqual([]);
});
