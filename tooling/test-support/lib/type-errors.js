import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MODULES = join(import.meta.dirname, '../../../node_modules');

const USER_OPTIONS = {
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  module: 'NodeNext',
  target: 'ES2023',
  jsx: 'react-jsx',
  types: ['node'],
  typeRoots: [join(MODULES, '@types')],
};

/** What a user's strict compiler says of these files. It sees the built packages. */
export function typeErrorsIn(files, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'af-types-'));
  try {
    const project = join(folder, 'tsconfig.json');
    writeFileSync(project, JSON.stringify({ compilerOptions: { ...USER_OPTIONS, ...options }, files }));
    const tsc = join(MODULES, '@typescript/native/bin/tsc');
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, '-p', project], {
      encoding: 'utf8',
    });
    if (status !== 0 && stdout === '') throw new Error(`The compiler failed. ${stderr}`);
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
