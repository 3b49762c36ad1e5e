import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/workspace.js';
import { importsIn } from '../import-cycles.js';

test("the agent's folders import only as the architecture's table says", () => {
  const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
  const rows = /^\| Folders.*?\n\n/ms.exec(page)[0].split('\n');
  const rowOf = (path) => rows.findIndex((row) => row.split('|')[1]?.includes(`\`${path.split('/')[1]}\``));
  const inFolders = importsIn(join(ROOT, 'packages/agent')).filter(({ from }) => from.split('/').length > 2);

  expect(inFolders.length).toBeGreaterThan(100);
  expect(inFolders.filter(({ from, to }) => rowOf(to) < 0 || rowOf(to) > rowOf(from))).toEqual([]);
});
