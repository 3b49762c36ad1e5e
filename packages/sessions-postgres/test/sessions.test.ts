import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Agent, askHuman, defineTool, sessionText } from '@af/agent';
import { mock } from '@af/agent/testing';
import { describeSessionStore } from '@af/contract-tests/vitest';
import { postgresSessions } from '@af/sessions-postgres';
import { findPgBouncer, findPostgres, startPgBouncer, startPostgres } from '@af/test-support/postgres';
import { describeUnless } from '@af/test-support/required';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';

const [forPostgres, forPgBouncer] = [await findPostgres(), await findPgBouncer()];
const scope = { conversationId: 's' };
let postgres;

async function connect(connectionString = postgres.connectionString) {
  const client = new pg.Client({ connectionString }).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

function open(options) {
  const sessions = postgresSessions(options);
  onTestFinished(sessions.close);
  return sessions;
}
const newPlace = () => ({
  connectionString: postgres.connectionString,
  schema: `s${randomUUID().slice(0, 8)}`,
});

function describeLaws(name, connectionString) {
  const inSchema = (schema) =>
    Object.assign(postgresSessions({ connectionString: connectionString(), schema }), { schema });
  describeSessionStore(name, {
    create: () => inSchema(`it's "${randomUUID()}" $1`),
    connect: ({ schema }) => inSchema(schema),
    dispose: (store) => store.close(),
  });
}

/** The scripted model has a person pick, and repeats the answer. */
function pickingAgent(sessions) {
  const pick = defineTool({
    name: 'pick',
    description: 'Asks.',
    execute: () => askHuman({ question: 'Which?' }),
  });
  const respond = ({ messages }) =>
    messages.at(-1).toolName ? `Picked ${messages.at(-1).content}.` : { toolCalls: [{ name: 'pick' }] };
  return Agent.create({ provider: mock({ respond }), sessions })
    .tool(pick)
    .build();
}

describeUnless(forPostgres.missing, 'sessions in Postgres', () => {
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres?.stop());

  describeLaws('the laws', () => postgres.connectionString);

  describeUnless(forPgBouncer.missing, 'behind PgBouncer in transaction mode', () => {
    let bouncer;
    beforeAll(async () => void (bouncer = await startPgBouncer(postgres)));
    afterAll(() => bouncer?.stop());
    describeLaws('the laws', () => bouncer.through(postgres.connectionString));
  });

  test('ten processes start on an empty database, and lose no entry of one session', async () => {
    const connectionString = await postgres.createDatabase();
    const writer = join(import.meta.dirname, 'writer.js');
    await Promise.all(
      [...'abcdefghij'].map((name) =>
        promisify(execFile)(process.execPath, [writer, connectionString, name]),
      ),
    );
    const { entries } = JSON.parse(await open({ connectionString, schema: 'af' }).read(scope));
    expect([entries.length, new Set(entries).size]).toEqual([100, 100]);
  });

  test('of six servers that answer one pause, one does, and the message is kept exactly', async () => {
    const place = newPlace();
    const agents = Array.from({ length: 6 }, () => pickingAgent(open(place)));
    const { checkpoint } = await agents[0].run('a\0b \ud83d', { sessionId: 's' });
    const outcomes = await Promise.all(
      agents.map((agent) => agent.resume(checkpoint, 'Oslo').catch(({ code }) => code)),
    );
    expect(outcomes.sort()).toEqual([...Array(5).fill('ERR_STALE_CHECKPOINT'), 'Picked Oslo.']);
    expect((await agents[1].session(scope)).messages[0].content).toBe('a\0b \ud83d');
  });

  test('a bare NUL and half of a surrogate pair are kept', async () => {
    const sessions = open(newPlace());
    await sessions.update(scope, () => '\0\ud83d');
    expect(await sessions.read(scope)).toBe('\0\ud83d');
  });

  test('what was acknowledged outlives a crash of the server, and the next call works', async () => {
    const sessions = open(newPlace());
    await sessions.append(scope, ['1']);
    await postgres.halt({ crash: true });
    await expect(sessions.read(scope)).rejects.toMatchObject({ fault: 'unreachable' });
    await postgres.resume();
    await sessions.append(scope, ['2']);
    await postgres.restart();
    expect(await sessions.read(scope)).toBe(sessionText(null, ['1', '2']));
  });

  test('a connection that is dropped in mid-append adds nothing, and an idle one costs nothing', async () => {
    const place = newPlace();
    const [sessions, admin, holder] = [open(place), await connect(), await connect()];
    const drop = (which) =>
      admin.query(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE ${which}`);
    await sessions.append(scope, ['1']);
    await holder.query(`BEGIN; SELECT FROM ${place.schema}.af_sessions FOR UPDATE`);
    const failure = sessions.append(scope, ['2', '3']).catch((error) => error);
    await vi.waitUntil(async () => (await drop(`wait_event_type = 'Lock'`)).rowCount, 30_000);
    expect(await failure).toMatchObject({ fault: 'unreachable' });
    await holder.query('COMMIT');

    await sessions.append(scope, ['4']);
    expect((await drop(`state = 'idle'`)).rowCount).toBeGreaterThan(1);
    expect(await sessions.read(scope)).toBe(sessionText(null, ['1', '4']));
  });

  test('a role that may not create tables is told what to run, and works once they exist', async () => {
    const [place, admin] = [newPlace(), await connect()];
    await admin.query(`CREATE ROLE clerk LOGIN PASSWORD 'clerk'`);
    const { href } = Object.assign(new URL(place.connectionString), { username: 'clerk', password: 'clerk' });
    const sessions = open({ ...place, connectionString: href });
    await expect(sessions.read(scope)).rejects.toThrow('GRANT CREATE ON DATABASE postgres TO clerk');

    await open(place).read(scope);
    await admin.query(`GRANT USAGE ON SCHEMA ${place.schema} TO clerk;
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${place.schema} TO clerk`);
    await sessions.append(scope, ['1']);
    await sessions.update(scope, () => 'text');
    expect(await sessions.erase(scope)).toEqual({ count: 1, bytes: 4 });
  });

  test('count gives the number that erase would take, and takes none', async () => {
    const sessions = open(newPlace());
    for (const [index, tenant] of ['a', 'a', 'ab'].entries())
      await sessions.append({ tenant, conversationId: `${index}` }, ['1']);
    expect(await sessions.count({ tenant: 'a' })).toBe(2);
    expect((await sessions.erase({ tenant: 'a' })).count).toBe(2);
    expect(await sessions.count({ tenant: 'a' })).toBe(0);
  });

  test('a misspelt option is refused', () => {
    expect(() => postgresSessions({ ...newPlace(), shema: 'af' })).toThrow('no option "shema"');
  });

  test('tables of a newer version are refused by name', async () => {
    const place = newPlace();
    await open(place).read(scope);
    await (await connect()).query(`UPDATE ${place.schema}.af_sessions_version SET version = 2`);
    await expect(open(place).read(scope)).rejects.toThrow(
      'format 2, and this release reads format 1. Upgrade @af/sessions-postgres',
    );
  });

  test('a pool that it is given stays open, a closed store says so, and a wrapper gets no append', async () => {
    const pool = new pg.Pool({ connectionString: postgres.connectionString });
    const sessions = postgresSessions({ pool });
    await sessions.append(scope, ['1']);
    await sessions.delete(scope);
    await sessions.close();
    await expect(sessions.read(scope)).rejects.toMatchObject({ fault: 'closed' });
    expect((await pool.query('SELECT * FROM af_session_entries')).rows).toEqual([]);
    expect({ ...sessions }.append).toBeUndefined();
    await pool.end();
  });

  test('tables of version 1 open whole, and their pause resumes', async () => {
    const connectionString = await postgres.createDatabase();
    await (
      await connect(connectionString)
    ).query(readFileSync(join(import.meta.dirname, 'fixtures/v1.sql'), 'utf8'));
    const sessions = open({ connectionString });
    const agent = pickingAgent(sessions);
    const { messages, pause } = await agent.session({
      tenant: '株式会社',
      principal: "o'neil",
      conversationId: 's',
    });
    expect(messages[0].content).toBe('a\0b \ud83d');
    expect(await agent.resume(pause.checkpoint, 'Oslo')).toBe('Picked Oslo.');
    expect(await sessions.read({ conversationId: '語'.repeat(300) })).toBe('a\0b');
  });
});
