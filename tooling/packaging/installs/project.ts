import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { manifestOf, ROOT } from '../../scripts/workspace.js';

/** A user's environment: nothing of npm's own scripts, of vitest, or of the checkout's programs. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|nodedir))|VITEST|NODE_(ENV|PATH)|INIT_CWD)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.startsWith(ROOT))
    .join(':'),
  NO_COLOR: '1',
};

/** A small typed program, and what it prints. */
export const EXAMPLE = {
  name: 'orders.ts',
  code: readFileSync(join(import.meta.dirname, 'orders.ts'), 'utf8'),
};
export const ANSWER = 'We sold 2376000.\n';

export const versionOf = (name) => `${name}@${manifestOf('.').devDependencies[name]}`;

/** The folder's tarball of each package, named without `@af/`. */
export function tarballsIn(folder, names) {
  const files = readdirSync(folder);
  return names.map((name) =>
    join(
      folder,
      files.find((file) => new RegExp(`^af-${name}-\\d`).test(file)),
    ),
  );
}

export async function run(cwd, [command, ...args], env = {}) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: { ...ENV, ...env }, maxBuffer: 2 ** 26 }))
      .stdout;
  } catch (error) {
    throw Object.assign(error, { message: `${error.message}\n${error.stdout}` });
  }
}

export const FOUND_IN_FILES = 'reopened in May\nBergen\n';

/** What the project's own `af proxy` finds in a PDF with a query, and in a zip with a script. */
export function readFilesThroughProxy(user) {
  user.write('proxied-files.js', readFileSync(join(import.meta.dirname, 'proxied-files.js')));
  user.write('rows.zip', zipSync({ 'rows.csv': strToU8('city,sales\nOslo,120\nBergen,135\n') }));
  return user.run(
    'node',
    'proxied-files.js',
    join(ROOT, 'packages/readers/test/fixtures/report.pdf'),
    'rows.zip',
  );
}

/** An empty project outside the checkout. */
export function project(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'af-user-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const here = (...command) => run(folder, command, env);
  write('package.json', '{ "type": "module" }');
  return {
    folder,
    write,
    run: here,
    install: (...names) => here('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...names),
    /** The name of each installed package, once for each copy. */
    installed: () =>
      Object.keys(JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages)
        .filter(Boolean)
        .map((path) => path.split('node_modules/').at(-1))
        .sort(),
    /** Checks the blocks strictly, with the packages' own declarations, and writes their JavaScript beside them. */
    async compile(blocks, flags = []) {
      for (const { name, code } of blocks) write(name, code);
      const tsc = join(ROOT, 'node_modules/typescript/bin/tsc6');
      await here(
        'node',
        tsc,
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2023',
        ...flags,
        ...blocks.map(({ name }) => name),
      );
    },
  };
}
