import { oldestFirst, type Ticket } from './ticket.js';
import { refuseForLackOfRoom } from './mint.js';
import { checkParents, chooseVictims, needsCleanUp, whichToKeep } from './retention.js';
import type { SweptArtifact } from '../port.js';
import type { DriverPut, IndexedDriver, ScopeIndex } from './driver.js';
import type { Family, Policy } from './family.js';

/** Admits and evicts in the driver's one atomic step. */
export function indexedFamily(driver: IndexedDriver, { retention, now }: Policy): Family {
  let earlierPuts = Promise.resolve();

  function victimsOf(newcomer: Ticket, index: ScopeIndex, { scope, expendable }: DriverPut): SweptArtifact[] {
    checkParents(newcomer.meta, (ref) => index.find(ref), retention);
    const totals = { count: index.count + 1, bytes: index.bytes + newcomer.meta.bytes };
    if (!needsCleanUp(totals, retention)) return [];

    const [newest] = driver.newestFirst(scope);
    const keep = whichToKeep(newcomer, newest, now());
    const withNewcomer = {
      ...totals,
      expired: (time: number) => index.expired(time),
      evictionOrder: () => mergeByAge(index.evictionOrder(), newcomer),
    };
    const victims = chooseVictims(withNewcomer, { keep: keep.meta, retention, now: newcomer.meta.createdAt });
    const mattersMore = ({ ref, reason }: SweptArtifact): boolean =>
      reason !== 'ttl' && ref !== newcomer.meta.ref && index.isExpendable?.(ref) === false;
    if (expendable && victims.some(mattersMore)) refuseForLackOfRoom();
    return victims;
  }

  return {
    // An order of use is the order of admission, which a slow digest would otherwise change.
    inTurn(put) {
      const result = put(earlierPuts);
      earlierPuts = Promise.allSettled([earlierPuts, result]).then(() => {});
      return result;
    },
    admit: (ticket, bytes, call) =>
      driver.admit(ticket, bytes, {
        ...call,
        chooseVictims: (index) => victimsOf(ticket, index, call),
      }),
    newestFirst: async (before, { scope }) => driver.newestFirst(scope, before),
    removeExpired: () => driver.removeExpired(now()),
  };
}

/** Where no ticket is newer, the newcomer is kept, and needs no place in the order. */
function* mergeByAge(order: Iterable<Ticket>, newcomer: Ticket): Generator<Ticket> {
  let isPlaced = false;
  for (const ticket of order) {
    if (!isPlaced && oldestFirst(ticket, newcomer) > 0) {
      isPlaced = true;
      yield newcomer;
    }
    yield ticket;
  }
}
