/**
 * npm installs only the root package from a git URL. So this builds every package, and gathers them in the root's
 * `dist`, where they import each other by path and share one core.
 */
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { manifestOf, pnpm, publishedFolders, ROOT } from './workspace.js';

const DIST = join(ROOT, 'dist');
const NOT_SOURCE = new Set(['node_modules', 'dist', '.git', '.turbo', '.af']);
const WORKSPACE_IMPORT = /(?<=(?:from ?|import[ (]?)['"`])@af\/([\w-]+)([\w/-]*)/g;

// The workspace's own install runs this too.
if (process.env.npm_config_user_agent?.startsWith('pnpm/')) process.exit();

const folders = new Map(publishedFolders().map((folder) => [basename(folder), folder]));

/** In a copy, without native code or test servers. The checkout's own install stays as it is. */
function build(copy) {
  cpSync(ROOT, copy, { recursive: true, filter: (path) => path === ROOT || !NOT_SOURCE.has(basename(path)) });
  const filters = [...folders.keys()].map((name) => `--filter @af/${name}`).join(' ');
  pnpm(
    copy,
    `install --frozen-lockfile --prod=false --ignore-scripts --loglevel=error --filter af ${filters}`,
  );
  pnpm(copy, `${filters} --reporter-hide-prefix run build`);
}

function gather(copy, name, folder) {
  const { version, type, imports, sideEffects } = manifestOf(folder);
  for (const part of ['dist', 'bin', 'src/styles.css']) {
    if (existsSync(join(copy, folder, part)))
      cpSync(join(copy, folder, part), join(DIST, name, part), { recursive: true });
  }
  writeFileSync(join(DIST, name, 'package.json'), JSON.stringify({ version, type, imports, sideEffects }));
}

function importByPath(file) {
  const rewritten = readFileSync(file, 'utf8').replace(WORKSPACE_IMPORT, (_, name, subpath) => {
    const target = join(DIST, name, manifestOf(folders.get(name)).exports[`.${subpath}`].default);
    return relative(dirname(file), target).replaceAll('\\', '/');
  });
  writeFileSync(file, rewritten);
}

const copy = mkdtempSync(join(tmpdir(), 'af-prepare-'));
process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
build(copy);
rmSync(DIST, { recursive: true, force: true });
for (const [name, folder] of folders) gather(copy, name, folder);
for (const file of readdirSync(DIST, { recursive: true }))
  if (/\.[jt]s$/.test(file)) importByPath(join(DIST, file));
