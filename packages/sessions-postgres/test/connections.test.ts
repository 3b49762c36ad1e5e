import { postgresArtifacts } from '@af/artifacts-postgres';
import { postgresSessions } from '@af/sessions-postgres';
import { findPgBouncer, findPostgres, startPgBouncer, startPostgres } from '@af/test-support/postgres';
import { describeUnless } from '@af/test-support/required';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';

const [postgres, pgBouncer] = [await findPostgres(), await findPgBouncer()];
const scope = { conversationId: 'chat' };
const note = { kind: 'note', mediaType: 'text/plain', data: 'hello' };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function open(factory, options) {
  const store = factory(options);
  onTestFinished(() => store.close());
  return store;
}

/** Counts the connections that any pool is refused from now on. */
function countRefusals() {
  const { settledResults } = vi.spyOn(pg.Pool.prototype, 'connect').mock;
  return () => settledResults.filter(({ type }) => type === 'rejected').length;
}

describeUnless(postgres.missing, 'a Postgres with 100 connections', () => {
  let server;
  let roles = 0;
  beforeAll(async () => void (server = await startPostgres({ maxConnections: 100 })), 120_000);
  afterAll(() => server?.stop());
  afterEach(() => void (vi.useRealTimers(), vi.restoreAllMocks()));

  /** Options for a new role that may have one connection. */
  async function limitedRole() {
    const name = `limited_${roles++}`;
    const admin = new pg.Client(server);
    await admin.connect();
    await admin.query(`CREATE ROLE ${name} LOGIN PASSWORD 'secret' CONNECTION LIMIT 1;
      CREATE SCHEMA AUTHORIZATION ${name}`);
    await admin.end();
    const { href } = Object.assign(new URL(server.connectionString), { username: name, password: 'secret' });
    return { connectionString: href, schema: name };
  }

  /** Options for a role whose one connection is taken, until `free()`. */
  async function fullRole() {
    const options = await limitedRole();
    const holder = new pg.Client(options.connectionString);
    await holder.connect();
    onTestFinished(() => holder.end());
    return { options, free: () => holder.end() };
  }

  test('a call waits until a connection is free, also on a pool that it is given', async () => {
    const { options, free } = await fullRole();
    const refusals = countRefusals();
    const pool = new pg.Pool(options);
    onTestFinished(() => pool.end());
    const put = open(postgresArtifacts, { pool, schema: options.schema }).put(scope, note);
    await expect.poll(refusals, { timeout: 20_000 }).toBeGreaterThan(1);
    await free();
    expect((await put).meta.bytes).toBe(5);
  });

  test('an abort ends that wait', async () => {
    const { options, free } = await fullRole();
    const refusals = countRefusals();
    const abort = new AbortController();
    const store = open(postgresArtifacts, options);
    const put = store.put(scope, note, { signal: abort.signal });
    await expect.poll(refusals, { timeout: 20_000 }).toBeGreaterThan(0);
    abort.abort('stop');
    await expect(put).rejects.toBe('stop');
    await free();
    expect((await store.list(scope)).artifacts).toEqual([]);
  });

  test('after one wait of 30 s the calls fail, and say what to change', async () => {
    const { options } = await fullRole();
    const refusals = countRefusals();
    const artifacts = open(postgresArtifacts, options);
    const calls = Promise.allSettled([
      ...times(3, () => artifacts.put(scope, note)),
      open(postgresSessions, options).read(scope),
    ]);
    await expect.poll(refusals, { timeout: 20_000 }).toBeGreaterThan(3);
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 30_000);
    const reason = {
      fault: 'unreachable',
      message: expect.stringMatching(/no connection free for 30 seconds.*max_connections/),
      cause: { code: '53300' },
    };
    expect(await calls).toMatchObject(times(4, () => ({ reason })));
  });

  test('a store that is never idle for long still gives its connection up to another', async () => {
    const options = await limitedRole();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const busy = open(postgresSessions, options);
    for (let use = 0; use < 2; use++) {
      await busy.append(scope, ['1']);
      vi.advanceTimersByTime(6000);
    }
    expect(await open(postgresSessions, options).read(scope)).toContain('[1,1]');
  });

  describeUnless(pgBouncer.missing, 'behind PgBouncer', () => {
    test('calls wait for its limit of clients too', async () => {
      const bouncer = await startPgBouncer(server, { maxClients: 2 });
      onTestFinished(() => bouncer.stop());
      const refusals = countRefusals();
      const connectionString = bouncer.through(await server.createDatabase());
      const sessions = open(postgresSessions, { connectionString });
      await Promise.all(times(6, () => sessions.append(scope, ['1'])));
      expect(await sessions.read(scope)).toContain('[1,1,1,1,1,1]');
      expect(refusals()).toBeGreaterThan(0);
    });
  });

  test('six servers with twelve users each lose no result and no entry', { timeout: 120_000 }, async () => {
    const refusals = countRefusals();
    const { connectionString } = server;
    const users = times(6, (machine) => {
      const artifacts = open(postgresArtifacts, { connectionString });
      const sessions = open(postgresSessions, { connectionString });
      return times(12, async (user) => {
        const own = { conversationId: `${machine}-${user}` };
        for (const entry of ['1', '2', '3'])
          await Promise.all([artifacts.put(own, note), sessions.append(own, [entry])]);
        return [(await artifacts.list(own)).artifacts.length, JSON.parse(await sessions.read(own)).entries];
      });
    });
    expect(await Promise.all(users.flat())).toEqual(times(72, () => [3, [1, 2, 3]]));
    expect(refusals()).toBeGreaterThan(0);
  });
});
