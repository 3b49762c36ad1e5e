import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** Where programs that the tests install are kept. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'af');

export function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export async function installFromCondaForge(specification, prefix) {
  const place = ['--root-prefix', `${prefix}-downloads`, '--prefix', prefix];
  const what = ['--override-channels', '--channel', 'conda-forge', specification];
  await promisify(execFile)('micromamba', ['create', '--yes', '--quiet', ...place, ...what]);
}
