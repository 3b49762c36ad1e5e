import type { ArtifactMeta, ArtifactScope, ArtifactStore } from './port.js';

/** A file store or a bucket lists a whole scope for each page, so one page should hold it all. */
const LIST_LIMIT = 100_000;

/** A scope's live artifacts, newest first. */
export async function listAll(store: ArtifactStore, scope: ArtifactScope): Promise<ArtifactMeta[]> {
  let metas: ArtifactMeta[] = [];
  let cursor: string | undefined;
  do {
    const page = await store.list(scope, { cursor, limit: LIST_LIMIT });
    metas = metas.concat(page.artifacts);
    cursor = page.cursor;
  } while (cursor);
  return metas;
}
