/** Copies of payloads, for programs that take a path. Each lies in a folder of its own beside its artifact's ticket. */
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { renamePatiently, writePrivately } from './disk.js';
import { refsWith, TICKET, type ScopeFolder } from './folder.js';
import type { ArtifactRef } from '@af/artifacts-core';

const COPY_FOLDER = /^[\da-f]{32}\.copy$/;

/** It holds no ref: a ref gives access to its artifact, and a path ends up in shell histories and in other tools' arguments. */
function folderNameOf(ref: ArtifactRef): string {
  return `${createHash('sha256').update(ref).digest('hex').slice(0, 32)}.copy`;
}

/** Resolves to the path, or to `null` if the artifact was removed meanwhile. It replaces an earlier copy. */
export async function writeCopy(
  folder: ScopeFolder,
  ref: ArtifactRef,
  copy: { readonly name: string; readonly body: ReadableStream<Uint8Array>; readonly signal?: AbortSignal },
): Promise<string | null> {
  const own = join(folder.path, folderNameOf(ref));
  const [draft, path] = [join(own, randomUUID()), join(own, copy.name)];
  try {
    await mkdir(own, { recursive: true, mode: 0o700 });
    await writePrivately(draft, copy.body, { flush: false, signal: copy.signal });
    await renamePatiently(draft, path, copy.signal);
  } catch (error) {
    // A body that the write never began to read still holds its file open.
    await copy.body.cancel().catch(() => {});
    await rm(draft, { force: true });
    if (await folder.readTicket(ref)) throw error;
  }
  if (await folder.readTicket(ref)) return path;
  await removeCopy(folder, ref);
  await folder.prune();
  return null;
}

export function removeCopy(folder: ScopeFolder, ref: ArtifactRef): Promise<void> {
  return removeFolder(join(folder.path, folderNameOf(ref)));
}

/** Another process may add a copy while the folder is being emptied, which fails an attempt with ENOTEMPTY. */
function removeFolder(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 10, retryDelay: 10 });
}

/** Removes the copies whose artifact is gone, as after a delete that crashed. Resolves to whether there were any. */
export async function removeOrphanedCopies(folder: ScopeFolder, names: readonly string[]): Promise<boolean> {
  const copies = names.filter((name) => COPY_FOLDER.test(name));
  if (copies.length === 0) return false;
  // Listed anew, since a copy is made after its ticket and a listing is not taken at one moment.
  const live = new Set(refsWith(TICKET, await folder.names()).map(folderNameOf));
  const orphans = copies.filter((name) => !live.has(name));
  for (const name of orphans) await removeFolder(join(folder.path, name));
  return orphans.length > 0;
}
