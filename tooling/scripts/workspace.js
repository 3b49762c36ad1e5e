import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

export const manifestOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));

/** The folder of every package and app. */
export function productFolders() {
  return ['packages', 'apps'].flatMap((group) =>
    readdirSync(join(ROOT, group), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${group}/${name}`),
  );
}

/** The folder of every package that is published. */
export const publishedFolders = () => productFolders().filter((folder) => !manifestOf(folder).private);

/** Runs the workspace's own pnpm, and ends this process if that fails. Everything that it prints goes to stderr. */
export function pnpm(cwd, args) {
  // Under `npm install --global`, these would make pnpm's install a global one too.
  const env = {
    ...process.env,
    npm_config_global: undefined,
    npm_config_location: undefined,
    TURBO_TELEMETRY_DISABLED: '1',
  };
  // A shell finds npx.cmd on Windows.
  const { status } = spawnSync(`npx -y ${manifestOf('.').packageManager} ${args}`, {
    cwd,
    env,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return;
  console.error(`af: "pnpm ${args}" failed. Fix the cause shown above, and try again.`);
  process.exit(1);
}

/** Libraries that the agent needs at once, and that have many modules or much code that it never uses. */
export const BUNDLED = ['@exodus/bytes', 'html-encoding-sniffer', 'valibot'];
