import { lstat, opendir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CodeOutput } from '@af/agent';
import type { LocalLimits } from './limits.js';

/** Reads the plain files under `folder`. Past a limit it reads none, and says why. */
export async function collectOutputs(
  folder: string,
  { maxOutputFiles, maxOutputBytes }: LocalLimits,
): Promise<{ artifacts: CodeOutput[]; refusal?: string }> {
  const found: CodeOutput[] = [];
  for await (const file of filesUnder(folder, '')) {
    if (found.push(file) <= maxOutputFiles) continue;
    const refusal = `It wrote more than ${maxOutputFiles} files, so none was kept. Write fewer, or one archive.`;
    return { artifacts: [], refusal };
  }
  found.sort((a, b) => (a.name < b.name ? -1 : 1));
  if (found.reduce((sum, { bytes }) => sum + bytes, 0) > maxOutputBytes) {
    const refusal = `Its files are over ${maxOutputBytes} bytes together, so none was kept. Write less.`;
    return { artifacts: found, refusal };
  }
  const read = found.map(async (file) => ({ ...file, data: await readFile(join(folder, file.name)) }));
  return { artifacts: await Promise.all(read) };
}

/** Links are not followed, not even one that has taken the folder's own place. */
async function* filesUnder(root: string, name: string): AsyncGenerator<CodeOutput> {
  const path = join(root, name);
  const stats = await lstat(path).catch(() => undefined);
  if (stats?.isFile() && stats.nlink === 1 && name) yield { name, bytes: stats.size };
  if (!stats?.isDirectory()) return;
  for await (const entry of await opendir(path)) {
    yield* filesUnder(root, name ? `${name}/${entry.name}` : entry.name);
  }
}
