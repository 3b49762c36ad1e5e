import { setImmediate as later } from 'node:timers/promises';
import { inMemorySessions, sessionText } from '@af/agent';
import { sessionCases } from '@af/contract-tests';
import { describeSessionStore } from '@af/contract-tests/vitest';
import { expect, test } from 'vitest';

describeSessionStore('memory', { create: () => inMemorySessions() });

test('a store with neither append nor erase passes, and is told what was skipped', async () => {
  const create = () => ({ ...inMemorySessions(), erase: undefined });
  const outcomes = await Promise.all(sessionCases({ create }).map(({ run }) => run()));
  expect(new Set(outcomes.map(({ skipped }) => skipped))).toEqual(
    new Set([
      undefined,
      'the store has no append()',
      'the store has no read.since()',
      'the store has no erase()',
    ]),
  );
});

const lowered = (scope) => JSON.parse(JSON.stringify(scope, (_, value) => value?.toLowerCase?.() ?? value));
const defined = (prefix) => JSON.parse(JSON.stringify(prefix));

/** Each fault, the law that must catch it, and the members that it replaces in a sound store. */
const FAULTS = [
  [
    'reads an absent session as empty',
    'an absent session',
    (sound) => ({ read: async (scope) => (await sound.read(scope)) ?? '' }),
  ],
  [
    'drops NUL',
    'a text is kept',
    (sound) => ({
      update: (scope, change) => sound.update(scope, (text) => change(text).replaceAll('\0', '')),
    }),
  ],
  [
    'ignores case',
    'distinct scopes',
    (sound) => ({
      read: (scope) => sound.read(lowered(scope)),
      update: (scope, change) => sound.update(lowered(scope), change),
    }),
  ],
  [
    'wraps the error of a change',
    'a change that throws',
    (sound) => ({
      update: (...args) =>
        sound.update(...args).catch((cause) => Promise.reject(new Error('Failed.', { cause }))),
    }),
  ],
  [
    'updates without a lock',
    'updates that race',
    (sound) => ({
      async update(scope, change) {
        const text = change(await sound.read(scope));
        await sound.update(scope, () => text);
      },
    }),
  ],
  ['deletes nothing', 'delete removes one', () => ({ delete: async () => {} })],
  [
    'sorts entries as text',
    'entries follow',
    (sound) => ({ append: (scope, entries) => sound.append(scope, entries.toSorted()) }),
  ],
  [
    'appends one entry at a time',
    'appends that race stay whole',
    (sound) => ({
      async append(scope, entries) {
        for (const entry of entries) await sound.append(scope, [entry]);
      },
    }),
  ],
  [
    'numbers entries before they commit, as a sequence does',
    'appends that race stay whole',
    () => {
      const slots = [];
      return {
        read: async () => sessionText(null, slots.flat()),
        async append(_scope, entries) {
          const position = slots.push([]) - 1;
          if (position % 2 === 0) await later();
          slots[position] = entries;
        },
      };
    },
  ],
  [
    'takes a count of entries for a cursor',
    'read.since gives the whole text after a delete',
    (sound) => ({
      read: Object.assign((scope) => sound.read(scope), {
        async since(scope, cursor) {
          const text = await sound.read(scope);
          const entries = JSON.parse(text)?.entries.map((entry) => JSON.stringify(entry)) ?? [];
          const found = entries.length >= Number(cursor) ? { appended: entries.slice(cursor) } : { text };
          return { ...found, cursor: String(entries.length) };
        },
      }),
    }),
  ],
  [
    'erases the whole tenant',
    "erase takes one person's",
    (sound) => ({ erase: ({ tenant }) => sound.erase({ tenant }) }),
  ],
  [
    'takes an undefined field as left out',
    'erase refuses',
    (sound) => ({ erase: (prefix) => sound.erase(defined(prefix)) }),
  ],
];

test.each(FAULTS)('a store that %s is caught', async (_, law, fault) => {
  function create() {
    const sound = inMemorySessions();
    return { ...sound, append: sound.append, ...fault(sound) };
  }
  const { run } = sessionCases({ create }).find(({ name }) => name.startsWith(law));
  await expect(run()).rejects.toThrow(/^Expected /);
});
