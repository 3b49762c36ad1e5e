import { readFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { inspect } from 'node:util';
import { expectFixture } from '@af/test-support/format-fixture';
import { findPgBouncer, findPostgres, startPgBouncer, startPostgres } from '@af/test-support/postgres';
import { describeUnless } from '@af/test-support/required';
import { racePuts } from '@af/test-support/store-process';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { postgresArtifacts } from '../src/index.js';
import { note, open, otherProgram, refsOf, relayTo, scope } from './fixture.js';

const [postgres, pgBouncer] = [await findPostgres(), await findPgBouncer()];
const module = new URL('../dist/index.js', import.meta.url).href;
const unreachable = { name: 'ArtifactBackendError', fault: 'unreachable' };
const failureOf = (call) => call.catch((error) => error);

describeUnless(postgres.missing, 'Postgres', () => {
  let server, sql, schema, connectionString;
  let tests = 0;
  beforeAll(async () => void (server = await startPostgres()), 120_000);
  afterAll(() => server?.stop());
  beforeEach(async () => {
    ({ connectionString } = server);
    schema = `test_${tests++}`;
    sql = await otherProgram(connectionString);
  });

  const store = (options) => open({ connectionString, schema, ...options });
  const listed = async (from) => refsOf((await from.list(scope)).artifacts);
  const as = (username, password) =>
    Object.assign(new URL(server.connectionString), { username, password }).href;
  const WAITING = 'FROM pg_locks WHERE NOT granted';
  const someoneWaits = () =>
    expect.poll(async () => (await sql(`SELECT ${WAITING}`)).length, { timeout: 20_000 }).toBeGreaterThan(0);

  /** What must hold both directly and behind a pooler. */
  function describeLaws(through) {
    beforeEach(() => void (connectionString = through(server.connectionString)));

    test('ten processes that start on an empty database share one budget', { timeout: 120_000 }, async () => {
      const options = {
        connectionString: through(await server.createDatabase()),
        schema,
        retention: { maxCountPerScope: 10 },
      };
      const puts = await racePuts(
        { module, factory: 'postgresArtifacts', options },
        { scope, processes: 10, puts: 10 },
      );
      const kept = await listed(open(options));
      expect([puts.length, kept.length]).toEqual([100, 10]);
      expect([...kept, ...puts.flatMap(({ swept }) => refsOf(swept))].sort()).toEqual(
        puts.map(({ meta }) => meta.ref).sort(),
      );
    });

    test.each([`a"b'c`, 'back\\slash $$ $1; --', '語'.repeat(21)])(
      'NUL and a long scope are kept exactly, in the schema %s',
      async (name) => {
        const odd = store({ schema: name, retention: { maxCountPerScope: 1 } });
        const long = { tenant: "o'\0", conversationId: `${schema}${'語'.repeat(300)}` };
        const input = { ...note, kind: 'k\0', label: 'a\0b', data: 'c\0d' };
        const first = await odd.put(long, input);
        const { meta, swept } = await odd.put(long, input);
        expect(swept).toMatchObject([{ ref: first.meta.ref, kind: 'k\0' }]);
        expect(await odd.get(long, meta.ref)).toMatchObject({ meta: { label: 'a\0b' }, data: 'c\0d' });
        expect(await sql('SELECT FROM pg_namespace WHERE nspname = $1', [name])).toHaveLength(1);
      },
    );

    test('eviction follows the order of commits, whatever the clocks say', async () => {
      const retention = { maxCountPerScope: 3 };
      const [fast, slow] = [store({ retention }), store({ retention, now: () => Date.now() - 300_000 })];
      const puts = [];
      for (const machine of [fast, fast, fast, slow, slow, fast, slow])
        puts.push(await machine.put(scope, note));
      expect(puts.flatMap(({ swept }) => refsOf(swept))).toEqual(
        puts.slice(0, 4).map(({ meta }) => meta.ref),
      );
    });

    test('more puts than connections wait for one scope, and hold up no other', async () => {
      const shared = store();
      await shared.put(scope, note);
      await sql(`BEGIN; SELECT ${schema}.af_lock('_/_/chat')`);
      const held = Promise.all(Array.from({ length: 25 }, () => shared.put(scope, note)));
      await someoneWaits();
      await shared.put({ conversationId: 'other' }, note);
      expect(await listed(shared)).toHaveLength(1);
      await sql('COMMIT');
      await held;
      expect(await listed(shared)).toHaveLength(26);
    });

    test('an aborted put rejects while it is still held up, and changes nothing', async () => {
      const shared = store({ retention: { maxCountPerScope: 1 } });
      const { meta } = await shared.put(scope, note);
      await sql(`BEGIN; LOCK ${schema}.af_payloads`);
      const aborts = [new AbortController(), new AbortController()];
      const puts = aborts.map(({ signal }) => failureOf(shared.put(scope, note, { signal })));
      await someoneWaits();
      for (const index of [1, 0]) {
        aborts[index].abort('stop');
        expect(await puts[index]).toBe('stop');
      }
      await sql('COMMIT');
      expect(refsOf((await shared.put(scope, note)).swept)).toEqual([meta.ref]);
    });

    test('a put that is committing runs to its end, though aborted', async () => {
      const shared = store();
      await shared.list(scope);
      await sql(`
        CREATE FUNCTION ${schema}.stall() RETURNS trigger LANGUAGE plpgsql
          AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
        CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON ${schema}.af_artifacts INITIALLY DEFERRED
          FOR EACH ROW EXECUTE FUNCTION ${schema}.stall()`);
      await sql('BEGIN; SELECT pg_advisory_xact_lock(1)');
      const abort = new AbortController();
      const put = shared.put(scope, note, { signal: abort.signal });
      await someoneWaits();
      abort.abort();
      await sql('COMMIT');
      const { meta } = await put;
      expect(await listed(shared)).toEqual([meta.ref]);
    });

    test('a connection lost in mid-put fails that put alone, which evicts nothing', async () => {
      const shared = store({ retention: { maxCountPerScope: 1 } });
      const { meta } = await shared.put(scope, note);
      await sql(`BEGIN; LOCK ${schema}.af_payloads`);
      const [lost, next] = [failureOf(shared.put(scope, note)), shared.put(scope, note)];
      await someoneWaits();
      await sql(`SELECT pg_terminate_backend(pid) ${WAITING}`);
      expect(await lost).toMatchObject(unreachable);
      await sql('COMMIT');
      expect(refsOf((await next).swept)).toEqual([meta.ref]);
    });

    test('idle connections that were dropped fail no call', async () => {
      const relay = await relayTo(connectionString);
      const shared = store({ connectionString: relay.connectionString });
      await Promise.all([1, 2, 3].map(() => shared.list(scope)));
      relay.drop();
      const { meta } = await shared.put(scope, note);
      relay.drop();
      expect(await shared.get(scope, meta.ref)).toEqual({ meta, data: 'hello' });
    });

    test('tables of a newer version are refused by name', async () => {
      await store().put(scope, note);
      await sql(`UPDATE ${schema}.af_artifacts_version SET version = 2`);
      await expect(store().list(scope)).rejects.toMatchObject({
        name: 'UnreadableArtifactStoreError',
        message: expect.stringMatching(/format 2.*Upgrade @af\/artifacts-postgres/),
      });
    });
  }

  describe('directly', () => describeLaws((direct) => direct));

  describeUnless(pgBouncer.missing, 'behind PgBouncer', () => {
    let bouncer;
    beforeAll(async () => void (bouncer = await startPgBouncer(server)));
    afterAll(() => bouncer?.stop());
    describeLaws((direct) => bouncer.through(direct));
  });

  test('tables in format 1 stay readable and writable', async () => {
    await sql(readFileSync(new URL('fixtures/v1.sql', import.meta.url), 'utf8'));
    await expectFixture((options) => postgresArtifacts({ connectionString, schema: 'fixture', ...options }));
  });

  test("another program's table of the same name is refused, and nothing is added", async () => {
    await sql(`CREATE SCHEMA ${schema}; CREATE TABLE ${schema}.af_payloads (mine text)`);
    await expect(store().put(scope, note)).rejects.toThrow(/did not make.*another schema/);
    expect(await sql('SELECT FROM pg_tables WHERE schemaname = $1', [schema])).toHaveLength(1);
  });

  test('a role that may not create tables works on those that exist', async () => {
    await store().list(scope);
    await sql(`CREATE ROLE writer LOGIN PASSWORD 'secret';
      GRANT USAGE ON SCHEMA ${schema} TO writer;
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO writer`);
    const limited = store({ connectionString: as('writer', 'secret'), retention: { maxCountPerScope: 1 } });
    await limited.put(scope, note);
    expect((await limited.put(scope, note)).swept).toHaveLength(1);
    expect(await limited.erase(scope)).toEqual({ count: 1, bytes: 5 });
  });

  test.each(['public', 'missing'])(
    'with no tables in the %s schema, it is told what to run',
    async (name) => {
      await sql(`CREATE ROLE "Role ${schema}" LOGIN PASSWORD 'secret'`);
      const limited = store({ connectionString: as(`Role ${schema}`, 'secret'), schema: name });
      const { message } = await failureOf(limited.put(scope, note));
      await sql(/Run "(GRANT .*;)"/.exec(message)[1]);
      expect((await limited.put(scope, note)).meta.bytes).toBe(5);
    },
  );

  test('a wrong password is denied and never shown, and a missing database is named', async () => {
    const denied = await failureOf(store({ connectionString: as('af', 'hunter2') }).list(scope));
    expect(denied.fault).toBe('denied');
    expect(inspect(denied, { depth: null })).not.toContain('hunter2');
    const misnamed = store({ connectionString: `${connectionString}_typo` });
    await expect(misnamed.list(scope)).rejects.toThrow(/database does not exist/);
  });

  test('a pool that it is given stays open, and as it was', async () => {
    const pool = new pg.Pool({ connectionString });
    onTestFinished(() => pool.end());
    const borrower = postgresArtifacts({ pool, schema });
    await borrower.put(scope, note);
    await borrower.close();
    await expect(borrower.list(scope)).rejects.toMatchObject({ fault: 'closed' });
    expect((await pool.query(`SELECT FROM ${schema}.af_artifacts`)).rowCount).toBe(1);
    expect(pool.listenerCount('error')).toBe(0);
  });

  test("the URL's schema is the default one", async () => {
    const { meta } = await open({ connectionString: `${connectionString}?schema=${schema}` }).put(
      scope,
      note,
    );
    expect(await listed(store({ connectionString: `${connectionString}?schema=other` }))).toEqual([meta.ref]);
  });

  test('calls that share a signal add one listener to it', async () => {
    const [shared, { signal }] = [store(), new AbortController()];
    const add = vi.spyOn(signal, 'addEventListener');
    await Promise.all([shared.put(scope, note, { signal }), shared.list(scope, { signal })]);
    expect(new Set(add.mock.calls.map(([, listener]) => listener)).size).toBe(1);
  });

  test('close lets the calls finish that wait for a connection', async () => {
    const closing = store();
    await closing.list(scope);
    await sql(`BEGIN; LOCK ${schema}.af_artifacts`);
    const lists = Promise.all(Array.from({ length: 12 }, () => listed(closing)));
    await someoneWaits();
    await Promise.all([closing.close(), sql('COMMIT')]);
    expect(await lists).toEqual(Array(12).fill([]));
  });

  test('a payload that takes several reads comes back whole', async () => {
    const data = Buffer.alloc(2 ** 24 + 3, 'seven b');
    const large = store();
    const { meta } = await large.put(scope, { ...note, data });
    expect(data.equals((await large.get(scope, meta.ref)).data)).toBe(true);
  });

  test('an unreadable ticket fails its own reads, and blocks neither pages nor eviction', async () => {
    const full = store({ retention: { maxCountPerScope: 4 } });
    const refs = [];
    while (refs.length < 4) refs.push((await full.put(scope, note)).meta.ref);
    await sql(`UPDATE ${schema}.af_artifacts SET ticket = '?' WHERE ref IN ($1, $2)`, [refs[0], refs[3]]);
    await expect(full.head(scope, refs[0])).rejects.toMatchObject({ name: 'UnreadableArtifactFileError' });
    expect(await full.list(scope, { limit: 1 })).toMatchObject({
      artifacts: [{ ref: refs[2] }],
      cursor: expect.any(String),
    });
    expect(refsOf((await full.put(scope, note)).swept)).toEqual([refs[1]]);
  });

  test('a scope of over 1,000 is listed in one query, and counted, swept and erased whole', async () => {
    const pool = new pg.Pool({ connectionString });
    onTestFinished(() => pool.end());
    let time = 0;
    const large = postgresArtifacts({ pool, schema, now: () => time });
    await Promise.all(
      Array.from({ length: 1010 }, (_, n) => large.put(scope, { ...note, expiresAt: 1 + (n % 2) })),
    );
    const queries = vi.spyOn(pg.Client.prototype, 'query');
    onTestFinished(() => queries.mockRestore());
    expect((await large.list(scope, { limit: 5000 })).artifacts).toHaveLength(1010);
    expect(queries).toHaveBeenCalledOnce();
    expect((await large.scopes()[Symbol.asyncIterator]().next()).value).toMatchObject({ count: 1010 });
    time = 1;
    expect((await large.sweep()).expired).toBe(505);
    expect((await large.erase(scope)).count).toBe(505);
    expect(await sql(`SELECT FROM ${schema}.af_payloads UNION ALL SELECT FROM ${schema}.af_scopes`)).toEqual(
      [],
    );
  }, 60_000);

  test('a server that has gone silent fails a put, and those behind it, after one wait of 30 s', async () => {
    const relay = await relayTo(connectionString);
    const timeouts = vi.spyOn(Socket.prototype, 'setTimeout');
    const shared = store({ connectionString: relay.connectionString });
    await shared.put(scope, note);
    const [[wait], socket] = [timeouts.mock.calls[0], timeouts.mock.contexts[0]];
    timeouts.mockRestore();
    expect(wait).toBe(30_000);

    relay.isSilent = true;
    const sent = socket.bytesWritten;
    const puts = [1, 2, 3].map(() => failureOf(shared.put(scope, note)));
    await expect.poll(() => socket.bytesWritten).toBeGreaterThan(sent);
    // The wait is skipped: the clock moves on, and the socket's own timer fires early.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + wait);
    onTestFinished(() => clock.mockRestore());
    socket.setTimeout(1);
    expect(await Promise.all(puts)).toMatchObject([unreachable, unreachable, unreachable]);
    relay.isSilent = false;
    await shared.put(scope, note);
  });

  test.each([false, true])(
    'a restart (crash: %s) during puts loses no acknowledged one',
    async (crash) => {
      const shared = store();
      const input = { ...note, data: new Uint8Array(50_000).fill(7), digest: 'sha-256' };
      const acknowledged = [await shared.put(scope, input)];
      const failure = failureOf(
        (async () => {
          for (;;) acknowledged.push(await shared.put(scope, input));
        })(),
      );
      await expect.poll(() => acknowledged.length, { timeout: 20_000, interval: 5 }).toBeGreaterThan(3);
      await server.halt({ crash });
      const error = await failure;
      await server.resume();
      expect(error).toMatchObject(unreachable);
      for (const { meta } of acknowledged) expect((await shared.get(scope, meta.ref)).meta).toEqual(meta);
      await shared.put(scope, note);
    },
    60_000,
  );
});
