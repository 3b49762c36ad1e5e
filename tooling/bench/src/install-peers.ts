import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { CACHE, installFromCondaForge, onPath } from '@af/test-support/programs';

/** Installs and type-checks `peers/`, which no other command does. Resolves to a Node that can run it. */
export async function installPeers(): Promise<string> {
  const node = await node24();
  for (const command of ['npm install --no-save', 'npm run -s typecheck']) {
    execSync(command, {
      cwd: new URL('../peers/', import.meta.url),
      env: { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}` },
      stdio: ['ignore', 2, 2],
    });
  }
  return node;
}

/** Strands needs more than Node 20, and `peers/` is TypeScript that Node runs as it is. */
async function node24(): Promise<string> {
  if (parseInt(process.versions.node) >= 24) return process.execPath;
  const prefix = process.env.AF_NODE24 ?? join(CACHE, 'node-24');
  const node = join(prefix, 'bin/node');
  if (existsSync(node)) return node;
  if (!onPath('micromamba')) {
    throw new Error(
      'The suite "tokens" needs Node 24. Run it on that, set AF_NODE24 to its prefix, or install micromamba.',
    );
  }
  await installFromCondaForge('nodejs=24', prefix);
  return node;
}
