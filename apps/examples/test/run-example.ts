import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Runs a built example as a process, and resolves to the lines that it printed. Rejects if it fails. */
export async function runExample(name: string, env = {}, args = []) {
  const file = join(import.meta.dirname, '../dist', `${name}.js`);
  const { stdout } = await promisify(execFile)(process.execPath, [file, ...args], {
    env: { ...process.env, ...env },
  });
  return stdout.trimEnd().split('\n');
}
