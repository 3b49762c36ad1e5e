import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { racePuts, runInProcess, startStoreProcess } from './store-process.js';

const scope = { conversationId: 'chat' };
const note = { kind: 'note', mediaType: 'text/plain', data: 'hello' };
const refsOf = (rows) => rows.map(({ ref }) => ref);
const hasUlimit = process.platform !== 'win32';

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'af-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function listAll(store) {
  const metas = [];
  let cursor;
  do {
    const page = await store.list(scope, { limit: 1000, cursor });
    metas.push(...page.artifacts);
    cursor = page.cursor;
  } while (cursor);
  return metas;
}

/**
 * What a store on a local disk must survive, with real processes and real limits.
 * @param {object} adapter
 * @param {string} adapter.module The built package, as a file URL.
 * @param {Function} adapter.factory Its factory, for use in this process.
 * @param {(folder: string) => object} adapter.locate The options that put a store in this folder.
 * @param {(folder: string) => number} adapter.countStored How many artifacts, whole or not, take up room there.
 * @param {boolean} adapter.holdsItsFiles Whether an open store works without opening anything more.
 */
export function describeLocalFaults({ module, factory, locate, countStored, holdsItsFiles }) {
  function place(options = {}) {
    const folder = scratchFolder();
    const spec = { module, factory: factory.name, options: { ...locate(folder), ...options } };
    const open = (more) => {
      const store = factory({ ...spec.options, ...more });
      onTestFinished(() => store.close());
      return store;
    };
    return { spec, open, stored: () => countStored(folder) };
  }

  describe('under real faults', () => {
    test('50 kills during puts lose no acknowledged put and tear none', { timeout: 180_000 }, async () => {
      const { spec, open, stored } = place();
      const acknowledged = [];
      const killRepeatedly = async () => {
        for (let round = 0; round < 25; round++) {
          const child = await startStoreProcess(spec);
          let putsLeft = 1 + (round % 7);
          await child.run('putUntilKilled', { scope }, (meta) => {
            acknowledged.push(meta);
            if (--putsLeft === 0) child.kill();
          });
        }
      };
      await Promise.all([killRepeatedly(), killRepeatedly()]);

      const store = open();
      const listed = await listAll(store);
      expect(acknowledged.length).toBeGreaterThanOrEqual(50);
      expect(refsOf(listed)).toEqual(expect.arrayContaining(refsOf(acknowledged)));
      expect((await store.sweep()).leftovers).toBe(0);
      await store.sweep({ leftoverAgeMs: 0 });
      expect(stored()).toBe(listed.length);
      // Each has a digest, which `get` verifies.
      for (const meta of listed) expect((await store.get(scope, meta.ref)).meta).toEqual(meta);

      const { swept } = await open({ retention: { maxCountPerScope: listed.length } }).put(scope, note);
      expect(refsOf(swept)).toEqual([listed.at(-1).ref]);
    });

    test.each([{ maxCountPerScope: 10 }, { maxBytesPerScope: 1000 }])(
      'four processes under %j leave the newest 10, and report each eviction once',
      async (retention) => {
        const { spec, open, stored } = place({ retention });
        const puts = await racePuts(spec, { scope, puts: 50, bytes: 100 });
        const kept = await listAll(open());
        const gone = puts.map(({ meta }) => meta).filter(({ ref }) => !refsOf(kept).includes(ref));

        expect([kept.length, stored(), gone.length]).toEqual([10, 10, 190]);
        expect(puts.flatMap(({ swept }) => refsOf(swept)).sort()).toEqual(refsOf(gone).sort());
        expect(gone.filter(({ createdAt }) => createdAt > kept.at(-1).createdAt)).toEqual([]);
      },
    );

    test.runIf(hasUlimit)('without file descriptors, a call works or names the fault', async () => {
      const { spec, open } = place();
      const { ref } = (await open().put(scope, note)).meta;
      const limits = { ulimit: ['-n', 128] };
      const { outcomes, afterwards } = await runInProcess(spec, 'withoutDescriptors', { scope, ref }, limits);

      const named = { name: 'ArtifactBackendError', fault: 'no-descriptors' };
      const unless = (value) => (holdsItsFiles ? { value } : named);
      expect(outcomes).toEqual({
        head: unless(ref),
        get: unless(ref),
        list: unless(ref),
        put: unless(expect.objectContaining({ swept: [] })),
        delete: unless(null),
        sweep: unless({ expired: 0, leftovers: 0, bytes: 0 }),
        reopen: named,
      });
      expect(afterwards).toEqual({ value: ref });
    });

    test.runIf(hasUlimit)('a put that finds no room says so, evicts nothing and leaves nothing', async () => {
      const { spec, open, stored } = place({ retention: { maxCountPerScope: 1 } });
      const store = open();
      const { meta } = await store.put(scope, note);
      const sizes = [
        { scope, bytes: 4_000_000 },
        { scope: { conversationId: 'other' }, bytes: 100 },
      ];
      const [large, small] = await runInProcess(spec, 'tryPuts', { sizes }, { ulimit: ['-f', 2048] });

      expect(large).toEqual({ name: 'ArtifactBackendError', fault: 'no-space' });
      expect(small).toMatchObject({ value: { meta: { bytes: 100 } } });
      expect(await listAll(store)).toEqual([meta]);
      expect(await store.get(scope, meta.ref)).toEqual({ meta, data: 'hello' });
      expect(stored()).toBe(2);
    });

    test('a scope of 2,500 is listed whole, also behind 30 newer ones that have expired', async () => {
      let time = 0;
      const store = place().open({ now: () => time });
      const live = [];
      while (live.length < 2500)
        live.push(...(await Promise.all(Array.from({ length: 50 }, () => store.put(scope, note)))));
      for (let count = 0; count < 30; count++) await store.put(scope, { ...note, expiresAt: 1 });
      time = 1;

      const refs = live.map(({ meta }) => meta.ref).reverse();
      expect(refsOf(await listAll(store))).toEqual(refs);
      expect(refsOf((await store.list(scope, { limit: 10 })).artifacts)).toEqual(refs.slice(0, 10));
    });

    test.runIf(existsSync('/dev/fd'))('200 expired or abandoned reads leak no descriptor', async () => {
      let time = 0;
      const store = place().open({ now: () => time });
      const large = { ...note, data: new Uint8Array(600_000) };
      const live = (await store.put(scope, large)).meta.ref;
      const expired = (await store.put(scope, { ...large, expiresAt: 1 })).meta.ref;
      time = 1;

      const before = readdirSync('/dev/fd').length;
      for (let round = 0; round < 200; round++) {
        expect(await store.get(scope, expired)).toBeNull();
        if (!store.getStream) continue;
        expect(await store.getStream(scope, expired)).toBeNull();
        const reader = (await store.getStream(scope, live)).body.getReader();
        if (round % 2) await reader.read();
        await reader.cancel();
      }
      expect(readdirSync('/dev/fd').length).toBeLessThanOrEqual(before);
    });

    test('a sweep frees the scopes that nobody writes to again', async () => {
      let time = 0;
      const { open, stored } = place({ retention: { ttlMs: 10 } });
      const store = open({ now: () => time });
      for (let id = 0; id < 250; id++) await store.put({ conversationId: `chat-${id}` }, note);
      time = 10;
      await store.put(scope, note);

      expect(await store.sweep()).toEqual({ expired: 250, leftovers: 0, bytes: 1250 });
      expect(stored()).toBe(1);
    });
  });
}
