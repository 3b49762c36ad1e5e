import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CACHE } from '@af/test-support/programs';

/** Installs one version of a package in the cache, unless it is there, and resolves to the path of its `program`. */
export async function install(specification, program) {
  const target = join(CACHE, specification.replaceAll('/', '+'));
  if (!existsSync(target)) {
    await mkdir(CACHE, { recursive: true });
    // Published by rename, so that an install that was cut short is never used.
    const stage = await mkdtemp(`${target}-`);
    try {
      await promisify(execFile)('npm', [
        'install',
        '--no-audit',
        '--no-fund',
        '--prefix',
        stage,
        specification,
      ]);
      await rename(stage, target);
    } finally {
      await rm(stage, { recursive: true, force: true });
    }
  }
  return join(target, 'node_modules/.bin', program);
}
