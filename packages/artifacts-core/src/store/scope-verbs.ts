import { recordsScopeOf } from '../records-scope.js';
import { EVERY_SCOPE, scopeKeyPrefix, scopeOfKey, type ScopeKeyPrefix } from '../scope-prefix.js';
import { scopeKey } from '../scope.js';
import type {
  ArtifactScopePrefix,
  ArtifactScopeSummary,
  ArtifactTotals,
  ErasableArtifactStore,
} from '../port.js';
import type { Access } from './access.js';
import type { ErasingDriver, KindTotals } from './driver.js';

export function canErase<Driver extends object>(driver: Driver): driver is Driver & ErasingDriver {
  return 'totalsUnder' in driver && 'removeUnder' in driver;
}

export function scopeVerbs(
  driver: ErasingDriver,
  access: Access,
): Pick<ErasableArtifactStore, 'scopes' | 'erase'> {
  return {
    async *scopes(options = {}) {
      const { signal } = options;
      const ranges = options.prefix === undefined ? [EVERY_SCOPE] : await rangesOf(options.prefix);
      const summaries = summarize(async function* () {
        for (const keys of ranges) yield* driver.totalsUnder(keys, signal);
      });
      try {
        for (;;) {
          const next = await access.run('scopes', signal, () => summaries.next());
          if (next.done) return;
          yield next.value;
        }
      } finally {
        const released = summaries.return().catch(() => {});
        // After an abort the driver may still be waiting for its server.
        if (!signal?.aborted) await released;
      }
    },

    async erase(prefix, { signal } = {}) {
      let erased: ArtifactTotals = { count: 0, bytes: 0 };
      for (const keys of await rangesOf(prefix)) {
        const removed = await access
          .run('erase', signal, () => driver.removeUnder(keys, signal))
          .finally(() => access.removals.onErase(async (scope) => keys.covers(await scopeKey(scope))));
        erased = add(erased, removed);
      }
      return erased;
    },
  };
}

/** A prefix that names a conversation covers its records too. Any shorter one has them under it already. */
async function rangesOf(prefix: ArtifactScopePrefix): Promise<ScopeKeyPrefix[]> {
  const own = await scopeKeyPrefix(prefix);
  const { conversationId } = prefix;
  if (conversationId === undefined) return [own];
  return [own, await scopeKeyPrefix(await recordsScopeOf({ ...prefix, conversationId }))];
}

async function* summarize(
  totals: () => ReturnType<ErasingDriver['totalsUnder']>,
): AsyncGenerator<ArtifactScopeSummary, void, void> {
  let ofScope: KindTotals[] = [];
  for await (const row of totals()) {
    if (ofScope[0] && ofScope[0].scope !== row.scope) {
      yield* summaryOf(ofScope);
      ofScope = [];
    }
    ofScope.push(row);
  }
  yield* summaryOf(ofScope);
}

/** Yields nothing for a key that the store cannot have written. */
async function* summaryOf(rows: readonly KindTotals[]): AsyncGenerator<ArtifactScopeSummary, void, void> {
  const scope = rows[0] && (await scopeOfKey(rows[0].scope));
  if (!scope) return;
  const byKind = new Map<string, ArtifactTotals>();
  for (const row of rows) if (row.kind !== undefined) byKind.set(row.kind, add(byKind.get(row.kind), row));
  const kinds = [...byKind.keys()].sort().map((kind) => ({ kind, ...byKind.get(kind)! }));
  yield { scope, ...rows.reduce<ArtifactTotals>(add, { count: 0, bytes: 0 }), kinds };
}

function add(sum: ArtifactTotals | undefined, more: ArtifactTotals): ArtifactTotals {
  return { count: (sum?.count ?? 0) + more.count, bytes: (sum?.bytes ?? 0) + more.bytes };
}
