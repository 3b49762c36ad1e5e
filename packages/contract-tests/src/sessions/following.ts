import { same } from '../support/assert.js';
import { logOf, SCOPE } from './fixtures.js';
import type { ContractSessionStore, SessionLaw } from './harness.js';

const REWRITES: Record<string, (store: ContractSessionStore) => Promise<void>> = {
  'an update': (store) => store.update(SCOPE, () => logOf('new')),
  'a delete': (store) => store.delete(SCOPE),
};

const laws: SessionLaw[] = [
  {
    name: 'read.since gives exactly the entries that were appended after a cursor',
    async check(store, other) {
      const added = [JSON.stringify('\0 \ud83d 売上'), '3'];
      same((await store.read.since!(SCOPE)).text, null, 'an absent session');
      await store.append!(SCOPE, ['1']);
      const first = await store.read.since!(SCOPE);
      same(first.text, logOf(1), 'the text');
      await other.append!(SCOPE, added);
      await other.append!({ ...SCOPE, conversationId: 'another' }, ['9']);
      const second = await store.read.since!(SCOPE, first.cursor);
      same(second.appended, added, 'the entries');
      same(
        (await store.read.since!(SCOPE, second.cursor)).appended,
        [],
        'the entries of an unchanged session',
      );
      same(
        (await store.read.since!(SCOPE, first.cursor)).appended,
        added,
        'the entries after an older cursor',
      );
    },
  },
  ...Object.entries(REWRITES).map(([name, rewrite]): SessionLaw => ({
    name: `read.since gives the whole text after ${name}, also if the session has grown back`,
    async check(store, other) {
      await store.append!(SCOPE, ['"secret"', '2']);
      const { cursor } = await store.read.since!(SCOPE);
      await rewrite(other);
      same((await store.read.since!(SCOPE, cursor)).text, await other.read(SCOPE), 'the text');
      await other.append!(SCOPE, ['"public"', '2']);
      same((await store.read.since!(SCOPE, cursor)).text, await other.read(SCOPE), 'the text that grew back');
    },
  })),
];

export const following = laws.map((law): SessionLaw => ({ ...law, needs: 'read.since' }));
