import { checkParents, chooseVictims } from './retention.js';
import type { IndexedDriver } from './driver.js';
import type { Family, Policy } from './family.js';

/** Admits and evicts in the driver's one atomic step. */
export function indexedFamily(driver: IndexedDriver, { retention, now }: Policy): Family {
  let earlierPuts = Promise.resolve();
  return {
    // A newcomer is never its own victim, so one that a digest delayed would evict the newer puts that overtook it.
    inTurn(put) {
      const result = put(earlierPuts);
      earlierPuts = Promise.allSettled([earlierPuts, result]).then(() => {});
      return result;
    },
    admit: (ticket, bytes, call) =>
      driver.admit(ticket, bytes, {
        ...call,
        chooseVictims(index) {
          const { meta } = ticket;
          checkParents(meta, (ref) => index.find(ref), retention);
          const withNewcomer = {
            count: index.count + 1,
            bytes: index.bytes + meta.bytes,
            expired: (time: number) => index.expired(time),
            evictionOrder: () => index.evictionOrder(),
          };
          return chooseVictims(withNewcomer, { keep: meta, retention, now: meta.createdAt });
        },
      }),
    newestFirst: async (before, { scope }) => driver.newestFirst(scope, before),
    removeExpired: () => driver.removeExpired(now()),
  };
}
