import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { startFaultProxy } from './fault-proxy.js';

const SCOPE = { conversationId: 'c' };
const SCOPE_KEY = '_/_/c';
const HOUR = 3_600_000;

const note = (fields) => ({ kind: 'note', mediaType: 'text/plain', data: 'hello', ...fields });
const upload = (bytes) => ({ kind: 'file', mediaType: 'application/octet-stream', bytes });
const refsOf = (artifacts) => artifacts.map(({ ref }) => ref);
const numberedRef = (number) => `art_${String(number).padStart(22, '0')}`;
const failure = (fault) => ({ code: 'ERR_ARTIFACT_BACKEND', fault });

/** Delivers `bytes` zeros, then does `finish`. */
function zeros(bytes, finish = (controller) => controller.close()) {
  const pull = (controller) => {
    if (bytes === 0) return finish(controller);
    const chunk = new Uint8Array(Math.min(bytes, 256 * 1024));
    bytes -= chunk.length;
    controller.enqueue(chunk);
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/**
 * Registers what every bucket adapter promises under faults, and what each verb costs. Each test has a prefix and a
 * fault proxy of its own.
 *
 * @param {object} service What differs between services.
 * @param {() => string} service.endpoint The real server's URL.
 * @param {(options: { endpoint, prefix, retention?, now? }) => object} service.open A store, closed after the test.
 * @param {(prefix: string) => Promise<string[]>} service.keys Object names, read with the bare SDK.
 * @param {(key: string, body: string, ticket?: string) => Promise} service.write Stores with the bare SDK.
 * @param {(prefix: string) => Promise<unknown[]>} [service.openUploads] Where the service can list them.
 * @param {(request) => string} service.kindOf `'put'` (any request of an upload), `'head'`, `'get'`, `'delete'` or `'list'`.
 * @param {Record<'missing' | 'denied' | 'throttled', { status, headers?, body? }>} service.answers Its own errors.
 * @param {number} service.largeBytes A stream that takes the adapter's path for large uploads.
 * @param {boolean} [service.listsTickets] Whether a listing carries each object's metadata.
 * @param {boolean} [service.downloadsWithoutTicket] Whether `get` has to ask for a ticket that it has not seen.
 */
export function describeBucketStore(name, service) {
  let proxy, prefix, stores, time;

  function open(retention) {
    stores.push(service.open({ endpoint: proxy.url, prefix, retention, now: () => time }));
    return stores.at(-1);
  }
  const mint = async (store, fields) => (await store.put(SCOPE, note(fields))).meta;
  const isKind = (kind) => (request) => service.kindOf(request) === kind;
  const keyOf = (ref) => `${prefix}/${SCOPE_KEY}/${ref}`;

  async function costOf(work) {
    const cost = {};
    for (const kind of (await proxy.during(work)).map(service.kindOf)) cost[kind] = (cost[kind] ?? 0) + 1;
    return cost;
  }

  async function expectOnly(refs) {
    expect((await service.keys(prefix)).toSorted()).toEqual(refs.map(keyOf).toSorted());
    if (service.openUploads) expect(await service.openUploads(prefix)).toEqual([]);
  }

  /** Writes artifacts as another process would have. Resolves to their refs, the oldest first. */
  async function seed(count, { format = 1, expiresAt = () => undefined } = {}) {
    const refs = Array.from({ length: count }, (_, seq) => numberedRef(seq));
    const queue = refs.entries();
    const writer = async () => {
      for (const [seq, ref] of queue) {
        const meta = { ref, kind: 'note', mediaType: 'text/plain', bytes: 5, createdAt: time - HOUR };
        const ticket = { format, meta: { ...meta, expiresAt: expiresAt(seq) }, shape: 'text', seq };
        await service.write(keyOf(ref), 'hello', JSON.stringify(ticket));
      }
    };
    await Promise.all(Array.from({ length: 8 }, writer));
    return refs;
  }

  describe(name, () => {
    beforeEach(async () => {
      proxy = await startFaultProxy(service.endpoint());
      prefix = randomUUID();
      stores = [];
      time = Date.now();
    });
    afterEach(async () => {
      for (const store of stores) await store.close();
      await proxy.close();
    });

    describe('a put that fails in a full scope', () => {
      const broken = new Error('the source broke');
      const invalid = { code: 'ERR_INVALID_ARTIFACT' };
      let store, old;

      beforeEach(async () => {
        store = open({ maxCountPerScope: 2 });
        old = refsOf([await mint(store), await mint(store)]);
      });

      async function expectNoTrace(put, error) {
        await expect(put).rejects.toMatchObject(error);
        await expectOnly(old);
        for (const ref of old) expect((await store.get(SCOPE, ref)).data).toBe('hello');
      }

      test.for([false, true])('leaves no trace after 503 (the object landed: %s)', async (after) => {
        proxy.inject({ ...service.answers.throttled, when: isKind('put'), after });
        await expectNoTrace(store.put(SCOPE, note()), failure('throttled'));
      });

      describe.for([1000, service.largeBytes])('a stream of %i bytes', (bytes) => {
        const put = (body, signal) => store.putStream(SCOPE, upload(bytes), body, { signal });

        test('leaves no trace after 503', async () => {
          proxy.inject({ ...service.answers.throttled, when: isKind('put') });
          await expectNoTrace(put(zeros(bytes)), failure('throttled'));
        });
        test('leaves no trace if short', () => expectNoTrace(put(zeros(bytes - 1)), invalid));
        test('leaves no trace if long', () => expectNoTrace(put(zeros(bytes + 1)), invalid));
        test('leaves no trace if it errors', () => {
          const body = zeros(bytes - 1, (controller) => controller.error(broken));
          return expectNoTrace(put(body), { message: broken.message });
        });
        test('leaves no trace if aborted, once the store has closed', () => {
          const caller = new AbortController();
          const body = zeros(bytes - 1, () => caller.abort());
          // An aborted put rejects before its clean-up ends, and `close` waits for that.
          const closed = put(body, caller.signal).finally(async () => {
            await store.close();
            store = open();
          });
          return expectNoTrace(closed, { name: 'AbortError' });
        });
      });
    });

    describe('faults', () => {
      const faults = Object.entries({ ...service.answers, unreachable: { drop: true } });

      test.for(faults)('%s is a named error on every verb, never an absence', async ([fault, answer]) => {
        const store = open();
        const { ref } = await mint(store);
        expect(await store.head(SCOPE, numberedRef(0))).toBeNull();
        proxy.inject(answer);
        const calls = {
          put: store.put(SCOPE, note()),
          putStream: store.putStream(SCOPE, upload(1), zeros(1)),
          head: store.head(SCOPE, ref),
          get: store.get(SCOPE, ref),
          getStream: store.getStream(SCOPE, ref),
          delete: store.delete(SCOPE, ref),
          list: store.list(SCOPE),
          sweep: store.sweep(),
        };
        await Promise.all(
          Object.entries(calls).map(([verb, call]) =>
            expect(call, verb).rejects.toMatchObject(failure(fault)),
          ),
        );
      });

      test('a put whose answer was lost is retried, and stored once', async () => {
        proxy.inject({ drop: true, after: true, times: 1, when: isKind('put') });
        await expectOnly([(await mint(open())).ref]);
      });

      test('a download that is cut off is an error, never a short payload', async () => {
        const store = open();
        const { ref } = await mint(store);
        proxy.inject({ drop: true, midBody: true, when: isKind('get') });
        const streamed = async () => new Response((await store.getStream(SCOPE, ref)).body).arrayBuffer();
        await expect(store.get(SCOPE, ref)).rejects.toMatchObject(failure('unreachable'));
        await expect(streamed()).rejects.toMatchObject(failure('unreachable'));
      });

      test('an abort ends a read that the server never answers', async () => {
        const store = open();
        const { ref } = await mint(store);
        const caller = new AbortController();
        proxy.inject({ hang: true, when: () => (caller.abort(), true) });
        await expect(store.get(SCOPE, ref, { signal: caller.signal })).rejects.toMatchObject({
          name: 'AbortError',
        });
      });

      test('a put whose eviction fails resolves, and the next one finishes the job', async () => {
        const store = open({ maxCountPerScope: 1 });
        const first = await mint(store);
        const lift = proxy.inject({ ...service.answers.denied, when: isKind('delete') });
        const second = await store.put(SCOPE, note());
        expect(second.swept).toEqual([]);
        lift();
        const third = await store.put(SCOPE, note());
        expect(refsOf(third.swept)).toEqual([first.ref, second.meta.ref]);
        await expectOnly([third.meta.ref]);
      });

      test('200 reads of expired or abandoned objects leak no socket', async () => {
        const store = open();
        const data = new Uint8Array(512 * 1024);
        const [live, expired] = [
          await mint(store, { data }),
          await mint(store, { data, expiresAt: time + HOUR }),
        ];
        time += HOUR;
        for (let round = 0; round < 50; round++) {
          expect(await store.get(SCOPE, expired.ref)).toBeNull();
          expect(await store.getStream(SCOPE, expired.ref)).toBeNull();
          await (await store.getStream(SCOPE, live.ref)).body.cancel();
          const caller = new AbortController();
          await store.getStream(SCOPE, live.ref, { signal: caller.signal });
          caller.abort();
        }
        await expect.poll(proxy.openSockets, { timeout: 20_000 }).toBeLessThan(5);
      });
    });

    describe('what the bucket holds', () => {
      test.for(['put', 'putStream'])(
        '50 of %s at once under a cap of 10 leave the newest 10',
        async (verb) => {
          const store = open({ maxCountPerScope: 10 });
          const put = () =>
            verb === 'put' ? store.put(SCOPE, note()) : store.putStream(SCOPE, upload(9), zeros(9));
          const results = await Promise.all(Array.from({ length: 50 }, put));
          await expectOnly(results.slice(-10).map(({ meta }) => meta.ref));
        },
      );

      test('list finds 10 live artifacts behind 30 newer ones that expired', async () => {
        const refs = await seed(40, { expiresAt: (seq) => (seq < 10 ? undefined : time - 1) });
        const { artifacts } = await open().list(SCOPE, { limit: 10 });
        expect(refsOf(artifacts)).toEqual(refs.slice(0, 10).reverse());
      });

      test('a scope of 2,500 is listed whole, at one request a thousand', { timeout: 300_000 }, async () => {
        const refs = await seed(2500);
        const store = open({ maxCountPerScope: 2500 });
        expect(refsOf((await store.list(SCOPE, { limit: 3000 })).artifacts)).toEqual(refs.toReversed());
        expect(await costOf(() => mint(store))).toEqual({ put: 1, list: 3, delete: 1 });
      });

      test('sweep frees what expired in a scope that nobody writes to, and leaves foreign objects', async () => {
        const [, live] = await seed(2, { expiresAt: (seq) => (seq === 0 ? time - 1 : undefined) });
        const foreign = ['notes.txt', `deeper/${numberedRef(7)}`, numberedRef(8)];
        for (const name of foreign) await service.write(keyOf(name), 'not ours');
        const store = open();
        expect(await store.sweep()).toEqual({ expired: 1, leftovers: 0, bytes: 5 });
        expect(refsOf((await store.list(SCOPE)).artifacts)).toEqual([live]);
        await expectOnly([live, ...foreign]);
      });

      test('a format from the future is refused by name, and never evicted', async () => {
        const [ref] = await seed(1, { format: 2 });
        const store = open({ maxCountPerScope: 1 });
        for (const verb of ['head', 'get', 'getStream']) {
          await expect(store[verb](SCOPE, ref), verb).rejects.toMatchObject({
            code: 'ERR_UNREADABLE_ARTIFACT_FILE',
            message: expect.stringContaining('format 2'),
          });
        }
        await expectOnly([ref, (await mint(store)).ref]);
      });
    });

    describe('cost in requests', () => {
      test('head, get, delete and a put without retention take one each, but for a ticket that a download lacks', async () => {
        const { ref } = await mint(open());
        expect(await costOf(() => mint(open()))).toEqual({ put: 1 });
        const store = open();
        const unseen = service.downloadsWithoutTicket ? { head: 1, get: 1 } : { get: 1 };
        expect(await costOf(() => store.get(SCOPE, ref))).toEqual(unseen);
        expect(await costOf(() => store.get(SCOPE, ref))).toEqual({ get: 1 });
        for (const verb of ['head', 'delete']) {
          expect(await costOf(() => open()[verb](SCOPE, ref))).toEqual({ [verb]: 1 });
        }
      });

      test('a put within its budget adds one listing and fetches no ticket', async () => {
        await seed(5);
        const store = open({ maxCountPerScope: 10, maxBytesPerScope: 1000 });
        expect(await costOf(() => mint(store))).toEqual({ put: 1, list: 1 });
      });

      test('a put over its budget fetches each unseen ticket once', async () => {
        await seed(5);
        const store = open({ maxCountPerScope: 5 });
        const warm = { put: 1, list: 1, delete: 1 };
        expect(await costOf(() => mint(store))).toEqual(service.listsTickets ? warm : { ...warm, head: 5 });
        expect(await costOf(() => mint(store))).toEqual(warm);
      });
    });
  });
}
