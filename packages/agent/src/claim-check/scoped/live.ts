import type { ArtifactMeta } from '@af/artifacts-core';
import type { ScopedStore } from './context.js';

/** Records that the host keeps for itself. They hold what the model was never meant to read, such as a result before its review. */
const HOSTS_OWN_KIND = /^recording\//;
/** Those records may far outnumber the rest, and each page costs a listed store a listing of the scope. */
const LATER_PAGE_SIZE = 200;

export function isForModel({ kind }: ArtifactMeta): boolean {
  return !HOSTS_OWN_KIND.test(kind);
}

/** A page of the live artifacts that the model may be told of, newest first. */
export async function listForModel(
  { store, scope, signal }: ScopedStore,
  limit: number,
  from?: string,
): Promise<{ artifacts: ArtifactMeta[]; cursor?: string }> {
  const artifacts: ArtifactMeta[] = [];
  let cursor = from;
  let pageSize = limit;
  do {
    let page = await store.list(scope, { limit: pageSize, cursor, signal });
    // A cursor leads on only from the end of a page, so one with too many is listed again, shorter.
    const surplus = page.artifacts.filter(isForModel)[limit - artifacts.length];
    if (surplus) page = await store.list(scope, { limit: page.artifacts.indexOf(surplus), cursor, signal });
    artifacts.push(...page.artifacts.filter(isForModel));
    cursor = page.cursor;
    pageSize = LATER_PAGE_SIZE;
  } while (cursor && artifacts.length < limit);
  return { artifacts, cursor };
}
