import { execSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { findNode24 } from '@af/test-support/node-24';

/** Installs and type-checks `peers/`, which no other command does. Resolves to a Node that can run it. */
export async function installPeers(): Promise<string> {
  // Strands needs more than Node 20, and `peers/` is TypeScript that Node runs as it is.
  const { binary, missing } = await findNode24();
  if (missing !== undefined) throw new Error(missing);
  for (const command of ['npm install --no-save', 'npm run -s typecheck']) {
    execSync(command, {
      cwd: new URL('../peers/', import.meta.url),
      env: { ...process.env, PATH: `${dirname(binary)}${delimiter}${process.env.PATH}` },
      stdio: ['ignore', 2, 2],
    });
  }
  return binary;
}
