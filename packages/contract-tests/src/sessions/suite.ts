import { appending } from './appending.js';
import { erasing } from './erasing.js';
import { following } from './following.js';
import { texts } from './texts.js';
import type { ContractSessionStore, SessionCase, SessionHarness, SessionLaw } from './harness.js';

/**
 * Every law of a `SessionStore` as a case that any test runner can run.
 *
 * @example
 * ```ts
 * import { inMemorySessions } from '@af/agent';
 * import { sessionCases } from '@af/contract-tests';
 *
 * for (const { name, run } of sessionCases({ create: () => inMemorySessions() })) {
 *   const { skipped } = await run();
 *   console.log(name, skipped ?? 'passed');
 * }
 * ```
 */
export function sessionCases<Store extends ContractSessionStore>(
  harness: SessionHarness<Store>,
): SessionCase[] {
  return [...texts, ...appending, ...following, ...erasing].map((law) => ({
    name: law.name,
    async run() {
      const store = await harness.create();
      let other = store;
      try {
        if (law.needs && !has(store, law.needs)) return { skipped: `the store has no ${law.needs}()` };
        other = (await harness.connect?.(store)) ?? store;
        await law.check(store, other);
        return {};
      } finally {
        for (const each of new Set([other, store])) await harness.dispose?.(each);
      }
    },
  }));
}

function has(store: ContractSessionStore, member: NonNullable<SessionLaw['needs']>): boolean {
  // `read.since` tells of appended entries, so its laws need both.
  return member === 'read.since' ? !!store.read.since && has(store, 'append') : !!store[member];
}
