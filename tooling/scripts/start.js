/**
 * `npm start`: runs `af demo` with nothing installed but Node and npm.
 *
 * It builds a copy of the CLI and the packages that it depends on, without their test dependencies. The
 * checkout's own install is neither needed nor changed.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BUNDLED, manifestOf, pnpm, ROOT } from './workspace.js';

const COPY = join(ROOT, 'node_modules/.cache/af-start');
const CLI = 'apps/cli';
const SAMPLE = join(COPY, CLI, 'node_modules/vega-datasets/data/flights-200k.json');
/** Only the proxy reads documents, and their libraries are most of an install. */
const NOT_FOR_THE_DEMO = '@af/readers';
const NEEDED_DEV_DEPENDENCY = /^(@typescript\/native|vega-datasets|@types\/.*)$/;

/** The folders of the CLI and of every workspace package that it cannot run without. */
function requiredPackages() {
  const folders = new Set([CLI]);
  for (const folder of folders) {
    for (const [name, range] of Object.entries(manifestOf(folder).dependencies ?? {})) {
      if (range.startsWith('workspace:') && name !== NOT_FOR_THE_DEMO)
        folders.add(name.replace('@af/', 'packages/'));
    }
  }
  return [...folders];
}

function sourceFiles(packages) {
  const parts = ['package.json', 'tsconfig.json', 'src', 'bin'];
  return ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', 'tooling/config']
    .concat(packages.flatMap((folder) => parts.map((part) => join(folder, part))))
    .filter((path) => existsSync(join(ROOT, path)))
    .flatMap(filesUnder);
}

function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesUnder(join(path, name)));
}

/** Drops optional peers, and the dev dependencies that only tests use. The lockfile still pins the rest. */
function trimManifest(folder, packages) {
  const manifest = manifestOf(folder);
  const copied = packages.map((path) => manifestOf(path).name);
  const keep = (dependencies = {}, isNeeded) =>
    Object.fromEntries(Object.entries(dependencies).filter(([name]) => isNeeded(name)));
  const trimmed = {
    ...manifest,
    // The root's are those of an install from git.
    dependencies: keep(manifest.dependencies, (name) => folder !== '.' && name !== NOT_FOR_THE_DEMO),
    devDependencies: keep(
      manifest.devDependencies,
      (name) => copied.includes(name) || BUNDLED.includes(name) || NEEDED_DEV_DEPENDENCY.test(name),
    ),
    peerDependencies: keep(manifest.peerDependencies, (name) => copied.includes(name)),
    peerDependenciesMeta: undefined,
  };
  writeFileSync(join(COPY, folder, 'package.json'), JSON.stringify(trimmed));
}

function buildIfChanged() {
  const packages = requiredPackages();
  const files = sourceFiles(packages);
  const hash = createHash('sha256').update(ROOT);
  for (const file of files) hash.update(file).update(readFileSync(join(ROOT, file)));
  const stamp = join(COPY, `built-${hash.digest('hex')}`);
  if (existsSync(stamp)) return;

  console.error('Installing and building what the demo needs. The next start skips this.');
  rmSync(COPY, { recursive: true, force: true });
  for (const file of files) cpSync(join(ROOT, file), join(COPY, file));
  for (const folder of ['.', ...packages]) trimManifest(folder, packages);
  pnpm(COPY, 'install --no-frozen-lockfile --prefer-offline --ignore-scripts --loglevel=error');
  // Checking types would need the optional adapters, and is the job of `npm run typecheck`.
  pnpm(COPY, '--recursive exec tsc --noCheck --declaration false');
  writeFileSync(stamp, '');
}

const args = process.argv.slice(2);
const { positionals } = parseArgs({ args, options: { store: { type: 'string' } }, strict: false });

buildIfChanged();
const demo = [join(COPY, CLI, 'bin/af.js'), 'demo', ...(positionals.length > 0 ? [] : [SAMPLE]), ...args];
// npm runs scripts at the root, and keeps where the user stands in INIT_CWD.
const { status } = spawnSync(process.execPath, demo, { cwd: process.env.INIT_CWD, stdio: 'inherit' });
process.exitCode = status ?? 1;
