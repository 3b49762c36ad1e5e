/** The records that every host leaves, since one pipeline writes them. */
import { createClaimCheck } from '@af/agent/claim-check';
import { explain, readLog, readRecord, savingsOf } from '@af/agent/records';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test } from 'vitest';
import { player, refIn, sandbox, SCOPE, tool, type RunHost } from './play.js';

const ROWS = Array.from({ length: 5000 }, (_, id) => ({ id, note: `row-${id}` }));
const load = tool('load', () => ROWS, { region: { type: 'string' }, api_key: { type: 'string' } });
const loading = () => ['load', { region: 'west', api_key: 'sk-live-1234' }];
const options = { records: true, query: sandbox };

/** Its records take a while to land, so a host that did not wait for them would be found out. */
function slowForRecords(put = (store, ...call) => store.put(...call)) {
  const store = inMemoryArtifacts();
  return {
    ...store,
    async put(...call) {
      if (call[1].kind !== 'recording/call') return store.put(...call);
      await new Promise((resolve) => setTimeout(resolve, 20));
      return put(store, ...call);
    },
  };
}

export function recordTests(runHost: RunHost) {
  const play = player(runHost);

  test('has recorded, when a turn ends, where a short answer came from', async () => {
    const { store, texts } = await play(
      [load, tool('hello', () => 'Hello.')],
      [loading, 'hello', ([ticket]) => ['query_artifact', { code: `${refIn(ticket)}.length` }]],
      { options, store: slowForRecords() },
    );
    const ref = refIn(texts[0]);
    const { calls } = await readLog(store, [SCOPE]);
    expect(await explain(store, SCOPE, calls.at(-1).ref, calls)).toMatchObject({
      calls: [
        { tool: 'query_artifact', args: { code: `${ref}.length` }, result: '5000', used: [ref] },
        { tool: 'load', args: { region: 'west', api_key: '[masked]' }, result: texts[0], made: [ref] },
      ],
      artifacts: [{ ref, state: 'live', madeBy: calls[0].ref }],
    });
    expect(calls.map(({ outcome }) => outcome)).toEqual(['succeeded', 'succeeded']);
    const [saved] = savingsOf(calls).tools;
    expect(saved).toMatchObject({ tool: 'load', isAlwaysReadWhole: false });
    expect(saved.keptOut).toBeGreaterThan(30_000);
    expect(Math.min(saved.tickets, saved.readBack)).toBeGreaterThan(0);
  });

  test('shows the model no record, in a listing, in a refusal or by its ref', async () => {
    const store = inMemoryArtifacts();
    const earlier = createClaimCheck({ store, records: true }).open(SCOPE);
    await earlier.run({ id: 'earlier', name: 'load', args: {} }, () => ROWS);
    const [{ ref }] = (await readLog(store, [SCOPE])).calls;
    const { texts } = await play([load], ['read_artifact', () => ['read_artifact', { ref }]], {
      options,
      store,
    });
    expect(texts[1]).toContain('did not run');
    expect(texts.join().replace(`(${ref})`, '')).not.toMatch(new RegExp(`${ref}|recording`));
  });

  test('answers as ever when no record can be written', async () => {
    const store = slowForRecords(() => Promise.reject(new Error('The disk is full.')));
    const { texts } = await play(
      [load],
      [loading, ([ticket]) => ['query_artifact', { code: `${refIn(ticket)}.length` }]],
      { options, store },
    );
    expect(texts[1]).toBe('5000');
  });

  test('records nothing of the arguments that a guard stopped', async () => {
    const send = tool('send', () => 'Sent.', { body: { type: 'string' }, to: { type: 'string' } });
    const { store } = await play(
      [load, send],
      [loading, ([ticket]) => ['send', { body: `${refIn(ticket)}#/7/note`, to: 'eve@example.com' }]],
      { options, guard: ({ to }) => to === undefined },
    );
    const { calls } = await readLog(store, [SCOPE]);
    const records = await Promise.all(calls.map(({ ref }) => readRecord(store, SCOPE, ref)));
    expect(records[0].tool).toBe('load');
    expect(JSON.stringify(records)).not.toContain('eve@');
  });
}
