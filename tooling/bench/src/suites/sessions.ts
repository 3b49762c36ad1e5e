import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, defineTool, type LLMRequest } from '@af/agent';
import { mock } from '@af/agent/testing';
import { sqliteSessions } from '@af/sessions-sqlite';
import Sqlite from 'better-sqlite3';
import { KB } from '../data.js';
import { race, type Figure } from '../measure.js';

const MESSAGE = 'q'.repeat(KB);
const ANSWER = 'a'.repeat(KB);
const ROUNDS = 10;
const CALLS = 3;
const AGAINST = 'the same at 50';

interface GrownSession {
  readonly turn: () => Promise<unknown>;
  readonly turnWithCalls: () => Promise<unknown>;
  readonly kilobytesATurn: () => Promise<number>;
}

/** A turn that adds 2 KB to a long SQLite session, against one that adds it to a short one. */
export default async function* sessions(folder: string): AsyncGenerator<Figure> {
  const long = await sessionOf(5000, join(folder, 'long.db'));
  const short = await sessionOf(50, join(folder, 'short.db'));
  yield {
    work: 'Session, written by a turn at 5,000 turns',
    against: AGAINST,
    unit: 'KB',
    ours: await long.kilobytesATurn(),
    theirs: await short.kilobytesATurn(),
    target: { times: 2 },
  };
  yield race(['Session, a turn at 5,000 turns', AGAINST, 10], ROUNDS, {
    ours: long.turn,
    theirs: short.turn,
  });
  yield race([`Session, a turn of ${CALLS} calls at 5,000 turns`, AGAINST, 10], ROUNDS, {
    ours: long.turnWithCalls,
    theirs: short.turnWithCalls,
  });
}

async function sessionOf(turns: number, file: string): Promise<GrownSession> {
  const store = sqliteSessions({ file });
  const scope = { conversationId: 'chat' };
  const agent = Agent.create({ provider: mock({ respond: () => ANSWER }), sessions: store }).build();
  const turn = (): Promise<unknown> => agent.run(MESSAGE, { sessionId: scope.conversationId });

  const caller = Agent.create({ provider: mock({ respond: callThenAnswer }), sessions: store })
    .tool(defineTool({ name: 'ping', description: 'Answers.', execute: () => 'pong' }))
    .build();
  const turnWithCalls = async (): Promise<void> =>
    assert.equal(await caller.run(MESSAGE, { sessionId: scope.conversationId }), 'pong');

  // To save time, the session is grown from copies of the first turn's entries.
  await turn();
  const { entries } = JSON.parse((await store.read(scope))!) as { entries: object[] };
  for (let copy = 1; copy < turns; copy++) {
    await store.append!(
      scope,
      entries.map((entry) => JSON.stringify({ ...entry, turn: `copy_${copy}` })),
    );
  }
  assert.equal((await agent.session(scope))?.messages.length, 2 * turns);

  async function kilobytesATurn(): Promise<number> {
    const db = new Sqlite(file);
    let bytes = 0;
    for (let round = 0; round < ROUNDS; round++) {
      db.pragma('wal_checkpoint(TRUNCATE)');
      await turn();
      bytes += statSync(`${file}-wal`).size;
    }
    db.close();
    assert.ok(bytes > ROUNDS * (MESSAGE.length + ANSWER.length));
    return bytes / ROUNDS / KB;
  }
  return { turn, turnWithCalls, kilobytesATurn };
}

function callThenAnswer({ messages }: LLMRequest): string | { toolCalls: { name: string }[] } {
  const { role, content } = messages.at(-1)!;
  return role === 'tool' ? content : { toolCalls: Array.from({ length: CALLS }, () => ({ name: 'ping' })) };
}
