import { same } from '../support/assert.js';
import { entriesIn, logOf, range, SCOPE } from './fixtures.js';
import type { SessionLaw } from './harness.js';

const laws: SessionLaw[] = [
  {
    name: 'entries follow the text in the order given, and are kept exactly',
    async check(store, other) {
      const added = [...range(12), { content: '\0 \ud83d "\\ 売上' }, null];
      await store.update(SCOPE, () => logOf('first'));
      await store.append!(
        SCOPE,
        added.map((entry) => JSON.stringify(entry)),
      );
      await other.append!(SCOPE, ['"last"']);
      same(await store.read(SCOPE), logOf('first', ...added, 'last'), 'the text');
    },
  },
  {
    name: 'an update sees the entries, and replaces them',
    async check(store, other) {
      await store.append!(SCOPE, ['1', '2']);
      await other.update(SCOPE, (text) => logOf(entriesIn(text).join('+')));
      await store.append!(SCOPE, ['3']);
      same(entriesIn(await store.read(SCOPE)), ['1+2', 3], 'the entries');
    },
  },
  {
    name: 'delete removes the entries',
    async check(store) {
      await store.append!(SCOPE, ['1']);
      await store.delete(SCOPE);
      same(await store.read(SCOPE), null, 'a deleted session');
      await store.append!(SCOPE, ['2']);
      same(entriesIn(await store.read(SCOPE)), [2], 'the entries');
    },
  },
  {
    // The first answer in the log has the pause. If another could be inserted before it, two runs would resume.
    name: 'appends that race stay whole, in an order that never changes once read',
    async check(store, other) {
      const views = await Promise.all(
        range(24).map(async (writer) => {
          const hand = writer % 2 ? store : other;
          await hand.append!(SCOPE, [`${writer}`, `${writer}`]);
          return entriesIn(await hand.read(SCOPE));
        }),
      );
      const log = entriesIn(await store.read(SCOPE));
      same(log.length, 48, 'the number of entries');
      same(
        log,
        [...new Set(log)].flatMap((writer) => [writer, writer]),
        'the log',
      );
      for (const [writer, view] of views.entries()) {
        same(
          view.filter((entry) => entry === writer).length,
          2,
          "the number of a writer's own entries that it read",
        );
        same(view, log.slice(0, view.length), 'an earlier reading of the log');
      }
    },
  },
  {
    name: 'appends that race with updates lose nothing',
    async check(store, other) {
      await Promise.all(
        range(24).map((index) =>
          index % 2
            ? store.append!(SCOPE, [`${index}`])
            : other.update(SCOPE, (text) => logOf(...entriesIn(text), index)),
        ),
      );
      const log = entriesIn(await store.read(SCOPE)) as number[];
      same(
        log.sort((a, b) => a - b),
        range(24),
        'the entries',
      );
    },
  },
];

export const appending = laws.map((law): SessionLaw => ({ ...law, needs: 'append' }));
