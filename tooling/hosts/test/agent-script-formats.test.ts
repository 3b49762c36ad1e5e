/** What a script stored in version 1 of its formats still opens. The fixtures are from one pause, and from one run that never ended. */
import { readFileSync } from 'node:fs';
import { inMemorySessions } from '@af/agent';
import { recordsScopeOf } from '@af/artifacts-core';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test } from 'vitest';
import { refIn, SCOPE } from './play.js';
import { world } from './script-world.js';

const FIXTURES = new URL('../../../packages/agent/test/fixtures/script-v1/', import.meta.url);
const fixture = (name) => readFileSync(new URL(`${name}.json`, FIXTURES), 'utf8');
/** They came from a result's bytes, from `Math.random()` and from `Date.now()`. */
const WAITING = [80, 0.6279431774746627, 1798606232864].map((id) => ['refund', { id }]);

const SCOPES = { log: SCOPE, journal: await recordsScopeOf(SCOPE) };

async function storeWith(name, data = fixture(name)) {
  const store = inMemoryArtifacts();
  const { meta } = await store.put(SCOPES[name], {
    kind: `script/${name}`,
    mediaType: 'application/json',
    data,
  });
  return { store, ref: meta.ref };
}

async function sessionsWith(text) {
  const sessions = inMemorySessions();
  await sessions.update(SCOPE, () => text);
  return sessions;
}

/** A store chooses its own refs, so a fixture is pointed at the journal's new one. */
const withJournal = (text, ref) => text.replace(/(?<="journal":")art_\w{22}/g, ref);

function expectFinished({ output }, made) {
  const [result, report] = output.split('\n');
  const refunds = WAITING.map(([, { id }]) => ({ refunded: id }));
  expect(JSON.parse(result)).toEqual(['wipe was denied: Never.', 'lock failed: Locked.', '[key]', refunds]);
  expect(report).toContain('lock: 1 failed; image: 1 succeeded; account: 1 succeeded; refund: 3 succeeded.');
  expect(made).toEqual(WAITING);
}

test('a script finishes a job from a stored log, and writes a log of the same form', async () => {
  const { store, ref } = await storeWith('log');
  const code = `const left = ${ref}.calls.filter(({ tool, status }) => tool === 'refund' && status === 'not run');
    await Promise.all(left.map(({ args }) => tools.refund(args)));`;
  const { turn, resume, made } = world(code, { store });
  const { output } = await resume(await turn(), true);
  const written = JSON.parse((await store.get(SCOPE, refIn(output))).data);
  expect(made).toEqual(WAITING);
  const { version, calls } = JSON.parse(fixture('log'));
  expect([written.version, Object.keys(written.calls[0])]).toEqual([version, Object.keys(calls[0])]);
});

test('a stored checkpoint and its journal resume, and make only the calls that waited', async () => {
  const { store, ref } = await storeWith('journal');
  const { resume, made } = world('', { store });
  expectFinished(
    await resume({ checkpoint: JSON.parse(withJournal(fixture('checkpoint'), ref)) }, true),
    made,
  );
});

test('a stored session lists the calls of its paused script, and resumes it', async () => {
  const { store, ref } = await storeWith('journal');
  const sessions = await sessionsWith(withJournal(fixture('paused-session'), ref));
  const { agent, resume, made } = world('', { store, sessions });
  const { pause } = await agent().session(SCOPE);
  expect(pause.pauseData.calls.map(({ toolName, args }) => [toolName, args])).toEqual(WAITING);
  expectFinished(await resume(pause, true), made);
});

test('a stored session says what its unfinished script had done', async () => {
  const { turn } = world('', { sessions: await sessionsWith(fixture('killed-session')) });
  expect((await turn('What happened?')).output).toContain(
    'tag, succeeded: {"id":1} {"id":2}\ntag, unknown: {"id":3}',
  );
});

test('a journal of a later version makes no call, and is kept for the release that can read it', async () => {
  const { store, ref } = await storeWith('journal', fixture('journal').replace('"version":1', '"version":2'));
  const { resume, made } = world('', { store });
  const { output } = await resume({ checkpoint: JSON.parse(withJournal(fixture('checkpoint'), ref)) }, true);
  expect([output, made]).toEqual([expect.stringContaining('newer release'), []]);
  expect(await store.head(SCOPES.journal, ref)).not.toBeNull();
});
