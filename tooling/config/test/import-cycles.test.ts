import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { productFolders, ROOT } from '../../scripts/workspace.js';
import { fileCyclesIn, folderCyclesIn } from '../import-cycles.js';

test.each(productFolders())('no two files or folders of %s import each other', (folder) => {
  expect(fileCyclesIn(join(ROOT, folder))).toEqual([]);
  expect(folderCyclesIn(join(ROOT, folder))).toEqual([]);
});

function cyclesAmong(sources, cyclesIn = folderCyclesIn) {
  const directory = mkdtempSync(join(tmpdir(), 'af-cycles-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const manifest = { exports: { '.': { default: './dist/index.js' } }, bin: { tool: './dist/main.js' } };
  writeFileSync(join(directory, 'package.json'), JSON.stringify(manifest));
  for (const [path, code] of Object.entries(sources)) {
    mkdirSync(dirname(join(directory, 'src', path)), { recursive: true });
    writeFileSync(join(directory, 'src', path), code);
  }
  return cyclesIn(directory);
}

test.each([
  "import { one } from '../a/one.js';",
  "import type { One } from '../a/one.js';",
  "export * from '../a/one.js';",
  "const load = () => import('../a/one.js');",
  "type One = import('../a/one.js').One;",
])('a cycle is found, and its imports are named, when it closes with: %s', (code) => {
  expect(cyclesAmong({ 'a/other.ts': "import '../b/two.js';", 'b/back.tsx': code })).toEqual([
    'src/a → src/b → src/a: src/a/other imports src/b/two, src/b/back imports src/a/one',
  ]);
});

test.each([
  [
    'src/a → src/b → src/c → src/a',
    { 'a/x.ts': "import '../b/x.js';", 'b/x.ts': "import '../c/x.js';", 'c/x.ts': "import '../a/x.js';" },
  ],
  ['src → src/a → src', { 'x.ts': "import './a/x.js';", 'a/x.ts': "import '../y.js';" }],
  ['src → src/a → src', { 'index.ts': "import './a/x.js';", 'a/x.ts': "import '../index.js';" }],
  ['src/a → src/a/b → src/a', { 'a/x.ts': "import './b/x.js';", 'a/b/x.ts': "import '../y.js';" }],
  ['src/a → src/b → src/a', { 'a/c/x.ts': "import '../../b/x.js';", 'b/x.ts': "import '../a/d/x.js';" }],
])('the cycle %s is found in %j', (cycle, sources) => {
  expect(cyclesAmong(sources)).toEqual([expect.stringContaining(`${cycle}:`)]);
});

test.each([
  "import { one } from './one.js';",
  "import type { One } from './one.js';",
  "export * from './one.js';",
  "const load = () => import('./one.js');",
  "type One = import('./one.js').One;",
])('a cycle among the files of one folder is found when it closes with: %s', (code) => {
  const chain = { 'one.ts': "import './two.js';", 'two.ts': "import './three.js';" };
  expect(cyclesAmong(chain, fileCyclesIn)).toEqual([]);
  expect(cyclesAmong({ ...chain, 'three.tsx': code }, fileCyclesIn)).toEqual([
    'src/one → src/two → src/three → src/one',
  ]);
});

test('an entry point that nothing imports is in no folder, and a comment is no import', () => {
  expect(
    cyclesAmong({
      'index.ts': "export * from './a/x.js';",
      'main.ts': "import './a/x.js';",
      'a/x.ts': "import '../shared.js';",
      'shared.ts': "// import './a/x.js';",
    }),
  ).toEqual([]);
});
