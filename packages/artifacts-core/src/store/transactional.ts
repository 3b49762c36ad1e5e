import { ArtifactBackendError } from '../errors.js';
import { checkParents, chooseVictims, exceededBudget, needsCleanUp, parentsOf } from './retention.js';
import type { ArtifactScope, SweptArtifact } from '../port.js';
import type { LockedScope, TransactionalDriver } from './driver.js';
import type { Family, Policy } from './family.js';
import type { Ticket } from './ticket.js';

/** If a put waited this long and found its server unreachable, those queued behind it fail too, and do not each wait. */
const SILENCE_MS = 4000;

/** Admits and evicts in the driver's transaction. Commits give the order, so the newcomer is always the newest. */
export function transactionalFamily(driver: TransactionalDriver, { retention, now }: Policy): Family {
  const queues = new Map<string, Promise<void>>();

  async function victimsOf({ meta }: Ticket, scope: LockedScope): Promise<SweptArtifact[]> {
    const parents = meta.parentRefs ? await scope.find(parentsOf(meta)) : [];
    checkParents(meta, (ref) => parents.find((parent) => parent.meta.ref === ref), retention);
    const totals = { count: scope.count + 1, bytes: scope.bytes + meta.bytes };
    if (!needsCleanUp(totals, retention)) return [];

    const expired = await scope.expired(meta.createdAt);
    const choose = (oldest: readonly Ticket[]): SweptArtifact[] =>
      chooseVictims(
        { ...totals, expired: () => expired, evictionOrder: () => oldest },
        { keep: meta, retention, now: meta.createdAt },
      );
    const isEnough = (victims: SweptArtifact[]): boolean => {
      const freed = victims.reduce((sum, { bytes }) => sum + bytes, 0);
      return !exceededBudget(
        { count: totals.count - victims.length, bytes: totals.bytes - freed },
        retention,
      );
    };

    // The rule is synchronous, so it is shown more of the scope until its choice meets the budget.
    let victims = choose([]);
    for (let shown = 0; shown < scope.count && !isEnough(victims);) {
      shown = shown * 8 + 1;
      victims = choose(await scope.oldest(shown));
    }
    return victims;
  }

  return {
    // A scope's puts commit in the order of their calls, and hold one connection between them.
    inTurn(put, scope) {
      const key = queueOf(scope);
      const turn = queues.get(key) ?? Promise.resolve();
      const result = put(turn);
      const next = turn.then(() => unlessSilent(result));
      const leave = (): void => {
        if (queues.get(key) === next) queues.delete(key);
      };
      queues.set(key, next);
      next.then(leave, leave);
      return result;
    },
    admit: (ticket, bytes, call) =>
      driver.admit(ticket, bytes, { ...call, chooseVictims: (scope) => victimsOf(ticket, scope) }),
    newestFirst: (before, call, page) => driver.newestFirst({ ...call, ...page, before }),
    removeExpired: (signal) => driver.removeExpired(now(), signal),
  };
}

/** The key of a scope's queue. The scope has not been checked yet, so it may be anything. */
function queueOf(scope: ArtifactScope | undefined): string {
  const fields = [scope?.tenant, scope?.principal, scope?.conversationId];
  return JSON.stringify(fields.map((field) => typeof field === 'string' && field));
}

/** Resolves when the put has settled, unless it waited in vain for its server. */
async function unlessSilent(put: Promise<unknown>): Promise<void> {
  const start = performance.now();
  try {
    await put;
  } catch (error) {
    const isUnreachable = error instanceof ArtifactBackendError && error.fault === 'unreachable';
    if (isUnreachable && performance.now() - start >= SILENCE_MS) throw error;
  }
}
