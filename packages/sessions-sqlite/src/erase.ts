import type { ArtifactScopePrefix, ArtifactTotals } from '@af/artifacts-core';
import { scopeKey, scopeKeyPrefix } from '@af/artifacts-core/driver';
import { scopeOf, type Key } from './key.js';
import type { Transactions } from './transactions.js';

export async function eraseUnder(
  prefix: ArtifactScopePrefix,
  transactions: Transactions,
): Promise<ArtifactTotals> {
  const erased = { count: 0, bytes: 0 };
  for await (const keys of pagesUnder(prefix, transactions)) {
    const { count, bytes } = transactions.removeAll(keys);
    erased.count += count;
    erased.bytes += bytes;
  }
  return erased;
}

export async function countUnder(prefix: ArtifactScopePrefix, transactions: Transactions): Promise<number> {
  let count = 0;
  for await (const keys of pagesUnder(prefix, transactions)) count += keys.length;
  return count;
}

/** Goes through every session's key, since the file holds names and a prefix may hold a name's hash. */
async function* pagesUnder(prefix: ArtifactScopePrefix, { keysAfter }: Transactions): AsyncGenerator<Key[]> {
  const wanted = await scopeKeyPrefix(prefix);
  for (let page = keysAfter(['', '', '']); page.length > 0; page = keysAfter(page.at(-1)!)) {
    const isCovered = await Promise.all(page.map(async (key) => wanted.covers(await scopeKey(scopeOf(key)))));
    yield page.filter((_, index) => isCovered[index]);
  }
}
