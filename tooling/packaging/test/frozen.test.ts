import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { productFolders, ROOT } from '../../scripts/workspace.js';

/** A fixture that is named for a format's version. */
const FROZEN = /\/test\/fixtures\/([\w-]+-)?v\d+[./]/;

const sha256Of = (path) =>
  createHash('sha256')
    .update(readFileSync(join(ROOT, path)))
    .digest('hex');

function fixturesOf(folder) {
  const fixtures = `${folder}/test/fixtures`;
  if (!existsSync(join(ROOT, fixtures))) return [];
  return readdirSync(join(ROOT, fixtures), { recursive: true })
    .map((name) => `${fixtures}/${name}`)
    .filter((path) => statSync(join(ROOT, path)).isFile());
}

test('the fixtures of stored formats keep their bytes', () => {
  const frozen = productFolders()
    .flatMap(fixturesOf)
    .filter((path) => FROZEN.test(path));
  const recorded = readFileSync(new URL('fixtures/frozen.sha256', import.meta.url), 'utf8');
  expect(frozen.map((path) => `${sha256Of(path)}  ${path}`).sort()).toEqual(
    recorded.trimEnd().split('\n').sort(),
  );
});
