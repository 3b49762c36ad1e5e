import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';

/**
 * If `path` lies in a folder named `.af`, has git ignore that folder, so that `git add -A` takes no results. A
 * `.gitignore` that is there already stays as it is.
 *
 * @param create Makes the folder if it is missing, for a command that is about to write there.
 */
export function keepOutOfGit(path: string, { create = false } = {}): void {
  const segments = resolve(path).split(sep);
  if (!segments.includes('.af')) return;
  const folder = segments.slice(0, segments.lastIndexOf('.af') + 1).join(sep);
  try {
    if (create) mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, '.gitignore'), '*\n', { flag: 'wx' });
  } catch {
    // The file exists, or the folder is missing or read-only. A store that cannot write there says so itself.
  }
}
