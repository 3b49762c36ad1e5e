import type { ArtifactMeta } from '@af/artifacts-core';
import type { ScopedStore } from './context.js';

/** Records that the host keeps for itself. They hold what the model was never meant to read, such as a result before its review. */
const HOSTS_OWN_KIND = /^(?:recording\/|script\/journal$)/;

function isForModel({ kind }: ArtifactMeta): boolean {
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
  do {
    const page = await store.list(scope, { limit: limit - artifacts.length, cursor, signal });
    artifacts.push(...page.artifacts.filter(isForModel));
    cursor = page.cursor;
  } while (cursor && artifacts.length < limit);
  return { artifacts, cursor };
}
