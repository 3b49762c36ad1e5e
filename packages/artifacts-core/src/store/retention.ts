import { InvalidArtifactError, UnknownParentRefError } from '../errors.js';
import { hasExpired, oldestFirst, type Ticket } from './ticket.js';
import type {
  ArtifactMeta,
  ArtifactRetention,
  ArtifactSweepReason,
  ArtifactTotals,
  SweptArtifact,
} from '../port.js';
import type { ScopeIndex } from './driver.js';

/** A retention in which what was left out is `Infinity`. */
export type Retention = Required<ArtifactRetention>;

export function resolveRetention(given: ArtifactRetention = {}): Retention {
  if (typeof given !== 'object' || given === null) {
    throw new InvalidArtifactError('retention must be an object, such as { ttlMs: 3_600_000 }.');
  }
  const retention = { ttlMs: Infinity, maxBytesPerScope: Infinity, maxCountPerScope: Infinity };
  for (const [name, value] of Object.entries(given) as [keyof Retention, number | undefined][]) {
    if (!Object.hasOwn(retention, name)) {
      throw new InvalidArtifactError(`retention has no "${name}". Use ${Object.keys(retention).join(', ')}.`);
    }
    if (value === undefined) continue;
    if (value !== Infinity && !(Number.isSafeInteger(value) && value > 0)) {
      throw new InvalidArtifactError(
        `retention.${name} must be a positive whole number. Omit it for no limit.`,
      );
    }
    retention[name] = value;
  }
  return retention;
}

export function exceededBudget(
  totals: ArtifactTotals,
  retention: Retention,
): ArtifactSweepReason | undefined {
  if (totals.bytes > retention.maxBytesPerScope) return 'max-bytes';
  if (totals.count > retention.maxCountPerScope) return 'max-count';
  return undefined;
}

export function needsCleanUp(totals: ArtifactTotals, retention: Retention): boolean {
  return retention.ttlMs !== Infinity || exceededBudget(totals, retention) !== undefined;
}

export function parentsOf(meta: ArtifactMeta): string[] {
  return [...new Set(meta.parentRefs)];
}

/** Throws unless every parent is live and they all fit the budget together with their child. */
export function checkParents(child: ArtifactMeta, find: ScopeIndex['find'], retention: Retention): void {
  const together = { count: 1, bytes: child.bytes };
  const unknown: string[] = [];
  for (const ref of parentsOf(child)) {
    const parent = find(ref);
    if (!parent || hasExpired(parent, child.createdAt)) unknown.push(ref);
    together.count += 1;
    together.bytes += parent?.meta.bytes ?? 0;
  }
  if (unknown.length > 0) throw new UnknownParentRefError(unknown);
  if (exceededBudget(together, retention)) {
    throw new InvalidArtifactError(
      `put refused: with its parents it makes ${together.count} artifacts and ${together.bytes} bytes, which is over ` +
        "the scope's budget. Raise the budget, or leave out parentRefs.",
    );
  }
}

/**
 * Every writer keeps the scope's newest artifact and its parents, so that writers who race agree. One dated in the
 * future did not overtake this put: a clock was ahead, and must not make a put evict itself.
 */
export function whichToKeep(own: Ticket, newest: Ticket | undefined, now: number): Ticket {
  return newest && oldestFirst(newest, own) > 0 && newest.meta.createdAt <= now ? newest : own;
}

/**
 * The one eviction rule: all that has expired, then the shortest run in eviction order that meets the budget.
 * `keep` and its parents are passed over; the scope's totals include it.
 */
export function chooseVictims(
  scope: Omit<ScopeIndex, 'find'>,
  { keep, retention, now }: { keep: ArtifactMeta; retention: Retention; now: number },
): SweptArtifact[] {
  const victims: SweptArtifact[] = [];
  const left = { count: scope.count, bytes: scope.bytes };
  const evict = ({ meta: { ref, kind, bytes } }: Ticket, reason: ArtifactSweepReason): void => {
    victims.push({ ref, reason, kind, bytes });
    left.count -= 1;
    left.bytes -= bytes;
  };

  if (!needsCleanUp(left, retention)) return victims;
  for (const ticket of scope.expired(now)) evict(ticket, 'ttl');
  if (!exceededBudget(left, retention)) return victims;

  const kept = new Set([keep.ref, ...parentsOf(keep)]);
  for (const ticket of scope.evictionOrder()) {
    const reason = exceededBudget(left, retention);
    if (!reason) break;
    if (!kept.has(ticket.meta.ref) && !hasExpired(ticket, now)) evict(ticket, reason);
  }
  return victims;
}
