import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BIN, sandbox } from './sandbox.js';

/** Where desktop programs keep their settings, from the home folder. */
export const APPS = process.platform === 'darwin' ? 'Library/Application Support' : '.config';

/** A new home folder with these files in it. Commands run in its folder `project`. */
export function clientHome(files = {}) {
  const home = realpathSync(sandbox().cwd);
  const cwd = join(home, 'project');
  const env = { HOME: home, PATH: process.env.PATH };
  mkdirSync(cwd);
  function write(path, content) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  const read = (path) => readFileSync(join(home, path), 'utf8');
  const run = (command, args, input = '') => spawnSync(command, args, { cwd, env, input, encoding: 'utf8' });
  for (const [path, content] of Object.entries(files)) write(path, content);
  return {
    home,
    write,
    read,
    run,
    json: (path) => JSON.parse(read(path)),
    af: (...args) => run(process.execPath, [BIN, ...args]),
  };
}
