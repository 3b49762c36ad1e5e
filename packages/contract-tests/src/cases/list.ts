import { InvalidArtifactError } from '@af/artifacts-core';
import { rejects, same } from '../assert.js';
import { law, type Law } from '../bench.js';
import { holds, HOUR, mint, mintMany, note, refsOf, SCOPE } from '../fixtures.js';

export const list: Law[] = [
  law('list is newest first, also within one millisecond', async (bench) => {
    const store = await bench.open();
    const earlier = await mintMany(store, 8);
    bench.advance(1);
    await holds(store, [...earlier, await mint(store)]);
  }),
  law('puts and deletes between pages neither skip nor repeat a row', async (bench) => {
    const store = await bench.open();
    const refs = refsOf(await mintMany(store, 6)).reverse();
    const first = await store.list(SCOPE, { limit: 2 });
    await mint(store);
    const second = await store.list(SCOPE, { limit: 2, cursor: first.cursor });
    for (const { ref } of second.artifacts) await store.delete(SCOPE, ref);
    const third = await store.list(SCOPE, { limit: 3, cursor: second.cursor });
    same(
      [first, second, third].map((page) => refsOf(page.artifacts)),
      [refs.slice(0, 2), refs.slice(2, 4), refs.slice(4)],
      'the pages',
    );
    same(third.cursor, undefined, "the last page's cursor");
  }),
  law('expired artifacts take no place on a page', async (bench) => {
    const store = await bench.open();
    const lasting = await mintMany(store, 2);
    await mintMany(store, 2, note({ expiresAt: bench.now() + HOUR }));
    bench.advance(HOUR);
    same((await store.list(SCOPE, { limit: 2 })).artifacts, lasting.reverse(), 'the page');
  }),
  law('a bad limit or cursor is refused', async (bench) => {
    const store = await bench.open();
    for (const options of [{ limit: 0 }, { limit: -1 }, { limit: 1.5 }, { cursor: 'not a cursor' }]) {
      await rejects(store.list(SCOPE, options), `list with ${JSON.stringify(options)}`, InvalidArtifactError);
    }
  }),
];
