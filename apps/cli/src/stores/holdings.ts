import { formatBytes, formatNumber, plural } from '../output/format.js';
import { table } from '../output/terminal.js';
import type {
  ArtifactScopePrefix,
  ArtifactScopeSummary,
  ArtifactTotals,
  ErasableArtifactStore,
  StoredScopeField,
} from '@af/artifacts-core';

/** What a store holds. Scopes and kinds come largest first. */
export interface Holdings extends ArtifactTotals {
  readonly scopes: readonly ArtifactScopeSummary[];
  readonly kinds: ArtifactScopeSummary['kinds'];
}

export async function holdingsOf(
  store: ErasableArtifactStore,
  prefix?: ArtifactScopePrefix,
): Promise<Holdings> {
  const scopes: ArtifactScopeSummary[] = [];
  const kinds = new Map<string, Holdings['kinds'][number]>();
  for await (const summary of store.scopes({ prefix })) {
    scopes.push(summary);
    for (const { kind, ...more } of summary.kinds) kinds.set(kind, { kind, ...add(kinds.get(kind), more) });
  }
  const totals = scopes.reduce<ArtifactTotals>(add, { count: 0, bytes: 0 });
  return { ...totals, scopes: scopes.sort(largestFirst), kinds: [...kinds.values()].sort(largestFirst) };
}

function add(sum: ArtifactTotals | undefined, more: ArtifactTotals): ArtifactTotals {
  return { count: (sum?.count ?? 0) + more.count, bytes: (sum?.bytes ?? 0) + more.bytes };
}

const largestFirst = (a: ArtifactTotals, b: ArtifactTotals): number => b.bytes - a.bytes;
const cellsOf = ({ count, bytes }: ArtifactTotals): string[] => [formatNumber(count), formatBytes(bytes)];

export function formatTotals({ count, bytes }: ArtifactTotals): string {
  return `${plural(count, 'artifact')} (${formatBytes(bytes)})`;
}

export function scopeTable({ scopes }: Holdings): string {
  const rows = scopes.map(({ scope, ...totals }) => [
    ...[scope.tenant, scope.principal, scope.conversationId].map(formatField),
    ...cellsOf(totals),
  ]);
  return table([['TENANT', 'PRINCIPAL', 'SESSION', 'COUNT', 'SIZE'], ...rows]);
}

export function kindTable({ kinds }: Holdings): string {
  return table([['KIND', 'COUNT', 'SIZE'], ...kinds.map((each) => [each.kind, ...cellsOf(each)])]);
}

/** Any but a plain name is quoted, so that none looks like an absent field or a hash. */
function formatField(field: StoredScopeField | undefined): string {
  if (field === undefined) return '-';
  if (typeof field === 'object') return `(hash ${field.hash.slice(0, 12)}…)`;
  return /^[\p{L}\p{N}]\S*$/u.test(field) ? field : JSON.stringify(field);
}
