import { InvalidArtifactError } from '@af/artifacts-core';
import { rejects, same } from '../support/assert.js';
import { law, type Law } from '../support/law.js';
import {
  holds,
  HOUR,
  isAbsent,
  mint,
  mintMany,
  note,
  OTHER_SCOPE,
  removal,
  reports,
  SCOPE,
  sized,
} from '../support/fixtures.js';

export const retention: Law[] = [
  law('expiresAt is the earlier of the ttl and what the caller asked for', async (context) => {
    const store = await context.open({ ttlMs: 2 * HOUR });
    const inHours = (hours: number): number => context.now() + hours * HOUR;
    same((await mint(store)).expiresAt, inHours(2), 'the default');
    same((await mint(store, note({ expiresAt: inHours(1) }))).expiresAt, inHours(1), 'an earlier one');
    same((await mint(store, note({ expiresAt: inHours(3) }))).expiresAt, inHours(2), 'a later one');
    await rejects(mint(store, note({ expiresAt: inHours(-1) })), 'a time already past', InvalidArtifactError);
  }),
  law(
    'an artifact is absent from the moment that it expires, however recently it was read',
    async (context) => {
      const store = await context.open({ ttlMs: HOUR });
      const meta = await mint(store);
      context.advance(HOUR - 1);
      same((await store.get(SCOPE, meta.ref))?.meta, meta, 'the artifact in its last millisecond');
      context.advance(1);
      await isAbsent(store, meta.ref);
      await holds(store, []);
    },
  ),
  law('with a ttl, the next put reports what has expired, once', async (context) => {
    const store = await context.open({ ttlMs: HOUR });
    const old = await mintMany(store, 2);
    context.advance(HOUR);
    reports(
      await store.put(SCOPE, note()),
      old.map((meta) => removal(meta, 'ttl')),
    );
    reports(await store.put(SCOPE, note()), []);
  }),
  law('of six puts within a millisecond under a cap of three, the last three remain', async (context) => {
    const store = await context.open({ maxCountPerScope: 3 });
    const metas = await mintMany(store, 3);
    for (const oldest of [...metas]) {
      const result = await store.put(SCOPE, note());
      reports(result, [removal(oldest, 'max-count')]);
      await isAbsent(store, oldest.ref);
      metas.push(result.meta);
    }
    await holds(store, metas.slice(3));
  }),
  law('a byte budget evicts the shortest run of the oldest, in its own scope only', async (context) => {
    const store = await context.open({ maxBytesPerScope: 1000 });
    const elsewhere = await mint(store, sized(1000), OTHER_SCOPE);
    const metas = await mintMany(store, 4, sized(250));
    const result = await store.put(SCOPE, sized(500));
    reports(
      result,
      metas.slice(0, 2).map((meta) => removal(meta, 'max-bytes')),
    );
    await holds(store, [...metas.slice(2), result.meta]);
    await holds(store, [elsewhere], OTHER_SCOPE);
  }),
  law('a budget evicts what has expired before what is older', async (context) => {
    const store = await context.open({ maxCountPerScope: 2 });
    const [older, brief] = [await mint(store), await mint(store, note({ expiresAt: context.now() + HOUR }))];
    context.advance(HOUR);
    const result = await store.put(SCOPE, note());
    reports(result, [removal(brief, 'ttl')]);
    await holds(store, [older, result.meta]);
  }),
  law('a read delays eviction only where the least recently used go first', async (context) => {
    const store = await context.open({ maxCountPerScope: 2 });
    const [first, second] = [await mint(store), await mint(store)];
    await store.get(SCOPE, first.ref);
    const victim = context.harness.eviction === 'least-recently-used' ? second : first;
    reports(await store.put(SCOPE, note()), [removal(victim, 'max-count')]);
  }),
  law('a put over the whole budget is refused and evicts nothing', async (context) => {
    const store = await context.open({ maxBytesPerScope: 1000 });
    const meta = await mint(store, sized(1000));
    await rejects(mint(store, sized(1001)), 'put', InvalidArtifactError);
    await holds(store, [meta]);
  }),
  law('an expendable put is stored like any other, and its meta does not say so', async (context) => {
    const store = await context.open();
    const meta = await mint(store, note({ expendable: true }));
    same('expendable' in meta, false, 'whether the meta has the option');
    same((await store.get(SCOPE, meta.ref))?.meta, meta, 'the artifact');
  }),
  law('a delete frees its share of the budget', async (context) => {
    const store = await context.open({ maxBytesPerScope: 1000, maxCountPerScope: 2 });
    await mint(store, sized(500));
    await store.delete(SCOPE, (await mint(store, sized(500))).ref);
    reports(await store.put(SCOPE, sized(500)), []);
  }),
];
