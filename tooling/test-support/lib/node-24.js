import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, installFromCondaForge, onPath } from './programs.js';

const HOW_TO_GET = 'Run on it, set AF_NODE24 to its prefix, or install micromamba, which then fetches it.';

/** Resolves to `{ binary }`, installing Node 24 if it can, or to `{ missing }`, which says how to get it. */
export async function findNode24() {
  const { AF_NODE24 } = process.env;
  if (!AF_NODE24 && process.version.startsWith('v24.')) return { binary: process.execPath };
  const prefix = AF_NODE24 || join(CACHE, 'node-24');
  const binary = join(prefix, 'bin/node');
  if (existsSync(binary)) return { binary };
  if (AF_NODE24) throw new Error(`AF_NODE24 is ${AF_NODE24}, which has no bin/node.`);
  if (!onPath('micromamba')) return { missing: `Node 24 was not found. ${HOW_TO_GET}` };
  return installFromCondaForge('nodejs=24', prefix).then(
    () => ({ binary }),
    (error) => ({ missing: `Node 24 could not be installed. ${HOW_TO_GET}\n${error.message}` }),
  );
}
