import { lstat } from 'node:fs/promises';
import { removeOrphanedCopies } from './copies.js';
import { nullIfAbsent } from './disk.js';
import { DRAFT, PAYLOAD, refsWith, TICKET, type Part, type ScopeFolder } from './folder.js';
import type { Stats } from 'node:fs';
import type { ArtifactRef } from '@af/artifacts-core';

/** Shared by every store in the process, since two may use one directory. */
export const putsUnderWay = new Set<ArtifactRef>();

/** Removes what crashed puts and deletes left in a folder. Resolves to the bytes freed for each of them. */
export async function removeLeftoversIn(
  folder: ScopeFolder,
  before: number,
  spared: ReadonlySet<ArtifactRef>,
): Promise<number[]> {
  const names = await folder.names();
  const suspects = new Set([...refsWith(DRAFT, names), ...refsWith(PAYLOAD, names)]);
  for (const ref of refsWith(TICKET, names)) suspects.delete(ref);

  const freed: number[] = [];
  for (const ref of suspects) {
    const bytes = spared.has(ref) ? null : await removeIfAbandoned(folder, ref, before);
    if (bytes !== null) freed.push(bytes);
  }
  const hadOrphans = await removeOrphanedCopies(folder, names);
  if (freed.length > 0 || hadOrphans) await folder.prune();
  return freed;
}

async function removeIfAbandoned(
  folder: ScopeFolder,
  ref: ArtifactRef,
  before: number,
): Promise<number | null> {
  const look = (part: Part): Promise<Stats | null> => lstat(folder.pathOf(ref, part)).catch(nullIfAbsent);
  const [draft, payload] = await Promise.all([look(DRAFT), look(PAYLOAD)]);
  if ([draft, payload].some((file) => file && (!file.isFile() || Math.floor(file.mtimeMs) > before)))
    return null;

  // Without its draft a put can no longer publish. So if there is no ticket after this, there never will be.
  const tookDraft = await folder.unlink(ref, DRAFT);
  if (await look(TICKET)) return null;
  const tookPayload = await folder.unlink(ref, PAYLOAD);
  return tookDraft || tookPayload ? (draft?.size ?? 0) + (payload?.size ?? 0) : null;
}
