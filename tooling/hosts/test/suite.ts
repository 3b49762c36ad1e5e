/** What every host does, with its real runtime and a scripted model. */
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test, vi } from 'vitest';
import { object, player, PNG, refIn, sandbox, SCOPE, tool, type RunHost } from './play.js';
import { recordTests } from './records-suite.js';

const ROWS = Array.from({ length: 5000 }, (_, id) => ({ id, note: `row-${id}` }));

const load = tool('load', () => ROWS);
const count = tool('count', ({ rows }) => `${rows.length} rows`, {
  rows: { type: 'array', items: object({ id: { type: 'number' }, note: { type: 'string' } }) },
});

export function hostSuite(name: string, runHost: RunHost, { seesHistory = true } = {}) {
  const play = player(runHost);

  describe(name, () => {
    recordTests(runHost);

    test('places a large result, and leaves a small one', async () => {
      const { texts, store, requests } = await play([load, tool('hello', () => 'Hello.')], ['load', 'hello']);
      expect((await store.get(SCOPE, JSON.parse(texts[0]).ref)).data).toBe(JSON.stringify(ROWS));
      expect(texts[1]).toBe('Hello.');
      expect(JSON.stringify(requests)).not.toContain('row-2500');
    });

    test('reads and queries a ticket', async () => {
      const { texts } = await play(
        [load],
        [
          'load',
          ([ticket]) => ['read_artifact', { ref: refIn(ticket), path: '/4321/note' }],
          ([ticket]) => ['query_artifact', { code: `${refIn(ticket)}.filter((row) => row.id % 2).length` }],
        ],
        { options: { query: sandbox } },
      );
      expect(texts.slice(1)).toEqual(['row-4321', '2500']);
    });

    test('gives an unchanged tool the data of a ref, or of a part, and still a value inline', async () => {
      const { texts, requests } = await play(
        [load, count, tool('shout', ({ text }) => text.toUpperCase(), { text: { type: 'string' } })],
        [
          'load',
          ([ticket]) => ['count', { rows_ref: refIn(ticket) }],
          ([ticket]) => ['shout', { text: `${refIn(ticket)}#/7/note` }],
          () => ['count', { rows: ROWS.slice(0, 2) }],
        ],
      );
      expect(texts.slice(1)).toEqual(['5000 rows', 'ROW-7', '2 rows']);
      const { inputSchema } = requests[0].tools.find(({ name }) => name === 'count');
      expect(inputSchema).toMatchObject({
        properties: { rows: { type: 'array' }, rows_ref: { type: 'string' } },
      });
      expect(inputSchema.required ?? []).toEqual([]);
      expect(JSON.stringify(requests[0].tools)).not.toMatch(/anyOf|oneOf|"type":\[/);
    });

    test('takes a ref in an array argument itself, and refuses one beside a value', async () => {
      const { texts } = await play(
        [load, count],
        [
          'load',
          ([ticket]) => ['count', { rows: refIn(ticket) }],
          ([ticket]) => ['count', { rows: [], rows_ref: refIn(ticket) }],
        ],
      );
      expect(texts.slice(1)).toEqual(['5000 rows', expect.stringContaining('Give only one')]);
    });

    test('never sends a ref inside a longer text, and fills in a placeholder', async () => {
      const send = tool(
        'send',
        vi.fn(() => 'Sent.'),
        { body: { type: 'string' } },
      );
      const { texts } = await play(
        [load, send],
        [
          'load',
          ([ticket]) => ['send', { body: `Here they are:\n\n${refIn(ticket)}\n\nThanks` }],
          ([ticket]) => ['send', { body: `See {{${refIn(ticket)}#/7/note}} of {{${refIn(ticket)}#ref}}.` }],
        ],
      );
      const ref = refIn(texts[0]);
      expect(texts[1]).toContain(`{{${ref}}}`);
      expect(send.execute.mock.calls.map(([args]) => args)).toEqual([{ body: `See row-7 of ${ref}.` }]);
    });

    test('passes a ref to a tool whose pattern Unicode mode rejects', async () => {
      const label = tool('label', ({ name }) => `Named ${name}.`, {
        name: { type: 'string', pattern: '^[\\w-.]+$' },
      });
      const { texts } = await play(
        [load, label],
        [
          'load',
          ([ticket]) => ['label', { name: `${refIn(ticket)}#/7/note` }],
          () => ['label', { name: 'a.b' }],
        ],
      );
      expect(texts.slice(1)).toEqual(['Named row-7.', 'Named a.b.']);
    });

    test('tells the model which tools take refs', async () => {
      const { requests } = await play([load, count, tool('brief', () => '')], [], {
        options: { tools: { brief: { passRefs: false } } },
      });
      const { description } = requests[0].tools.find(({ name }) => name === 'read_artifact');
      expect(description).toMatch(
        /except brief, takes a ref|Each of load, count takes a ref.*No other tool does/,
      );
    });

    test('with list: false, shows no ref that the model did not name or cause', async () => {
      const store = inMemoryArtifacts();
      const { meta } = await store.put(SCOPE, {
        kind: 'k',
        mediaType: 'text/plain',
        data: 'of another chat',
      });
      const unknown = `art_${'a'.repeat(22)}`;
      const { requests } = await play(
        [count],
        [
          'read_artifact',
          () => ['read_artifact', { ref: unknown }],
          () => ['count', { rows_ref: unknown }],
          () => ['count', { rows: meta.ref.slice(0, -1) }],
        ],
        { store, options: { list: false } },
      );
      expect(requests.at(-1).results).toHaveLength(4);
      expect(JSON.stringify(requests)).not.toContain(meta.ref);
    });

    test('stores nothing again after an erase', async () => {
      const store = inMemoryArtifacts();
      const forget = tool('forget', async () => (await store.erase(SCOPE), 'Erased.'));
      await play([load, forget, tool('hello', () => 'Hello.')], ['load', 'forget', 'hello'], { store });
      expect((await store.list(SCOPE)).artifacts).toEqual([]);
    });

    test('keeps a long error, whose middle can be searched', async () => {
      const frames = 'at step\n'.repeat(20_000);
      const fail = tool('fail', () =>
        Promise.reject(new Error(`Failed.\n${frames}Cause: no quota\n${frames}`)),
      );
      const { texts } = await play(
        [fail],
        ['fail', ([error]) => ['read_artifact', { ref: refIn(error), search: 'cause' }]],
      );
      expect(texts).toEqual([expect.stringContaining('Failed.'), expect.stringContaining('no quota')]);
      expect(texts[0].length).toBeLessThan(2500);
    });

    test('stores an image as its bytes, and shows it', async () => {
      const { results, texts, store } = await play(
        [tool('plot', () => PNG)],
        ['plot', ([ticket]) => ['read_artifact', { ref: refIn(ticket) }]],
        { options: { images: true } },
      );
      expect((await store.get(SCOPE, refIn(texts[0]))).data).toEqual(new Uint8Array(PNG));
      expect(results[1].images).toEqual([PNG.toString('base64')]);
    });

    if (seesHistory)
      test('shelves old results, which read back exactly', async () => {
        const page = (n) => `page ${n}: ${'some words of a report. '.repeat(60)}`;
        const fetchPage = tool('fetch_page', ({ n }) => page(n), { n: { type: 'number' } });
        const fetches = Array.from({ length: 20 }, (_, n) => () => ['fetch_page', { n }]);
        const { texts } = await play(
          [fetchPage],
          [...fetches, ([first]) => ['read_artifact', { ref: refIn(first) }]],
          {
            options: { history: { maxTokens: 2000 } },
          },
        );
        expect(texts).toHaveLength(21);
        expect(texts[0].length).toBeLessThan(150);
        expect(texts.at(-1)).toBe(page(0));
        expect(texts.join('').length).toBeLessThan(10 * page(0).length);
      });

    test("keeps one scope's tickets from another", async () => {
      const { store, texts } = await play([load], ['load']);
      const ref = refIn(texts[0]);
      const other = await play(
        [count],
        [() => ['count', { rows_ref: ref }], () => ['read_artifact', { ref }]],
        {
          store,
          scope: { conversationId: 'other' },
        },
      );
      expect(other.texts).toEqual(Array(2).fill(expect.stringContaining('is unknown or has expired')));
    });

    test('goes on when the store is down, and says that the tool ran', async () => {
      const fail = () => Promise.reject(new Error('down'));
      const events = [];
      const { texts } = await play([load], ['load'], {
        store: { put: fail, head: fail, get: fail, delete: fail, list: fail },
        onEvent: ({ type }) => events.push(type.split('.').at(-1)),
      });
      expect(texts).toEqual([expect.stringMatching(/^load ran, but .* could not be stored/)]);
      expect(events.filter((type) => /^tool_|^refused/.test(type))).toEqual([
        'tool_start',
        'refused',
        'tool_end',
      ]);
    });

    test('never lets a ref carry a value past a guard', async () => {
      const store = inMemoryArtifacts();
      const { meta } = await store.put(SCOPE, { kind: 'k', mediaType: 'text/plain', data: 'mallory' });
      const pay = tool(
        'pay',
        vi.fn(() => 'Paid.'),
        { to: { type: 'string' } },
      );
      const payAll = tool('pay_all', pay.execute, { to: { type: 'array', items: { type: 'string' } } });
      const list = await store.put(SCOPE, { kind: 'k', mediaType: 'application/json', data: ['mallory'] });
      const calls = [
        ['pay', { to: 'ann' }],
        ['pay', { to: meta.ref }],
        ['pay', { to: `{{${meta.ref}}}` }],
        ['pay', { to: `Ms {{${meta.ref}}}` }],
        ['pay', { to: `Ms ${meta.ref}` }],
        ['pay_all', { to: [meta.ref] }],
        ['pay_all', { to_ref: list.meta.ref }],
      ];
      const { texts } = await play(
        [pay, payAll],
        calls.map((call) => () => call),
        { store, guard: ({ to }) => !String(to).includes('mallory') },
      );
      expect(texts).toHaveLength(calls.length);
      expect(pay.execute.mock.calls.map(([args]) => args)).toEqual([{ to: 'ann' }]);
    });

    test('stops on an abort, and stores nothing after it', async () => {
      const [store, stop] = [inMemoryArtifacts(), new AbortController()];
      const aborting = tool('load', () => (stop.abort(), ROWS));
      await expect(play([aborting], ['load'], { store, signal: stop.signal })).rejects.toThrow();
      expect((await store.list(SCOPE)).artifacts).toEqual([]);
    });

    test('ends a call once on an abort, even if its tool never returns', async () => {
      const stop = new AbortController();
      const stuck = tool('stuck', () => new Promise(() => setTimeout(() => stop.abort())));
      const events = [];
      const onEvent = ({ type, payload }) => type.includes('.tool_') && events.push([type, payload.error]);
      await expect(play([stuck], ['stuck'], { signal: stop.signal, onEvent })).rejects.toThrow();
      await vi.waitFor(() =>
        expect(events).toEqual([
          ['agentfootprint.stream.tool_start', undefined],
          ['agentfootprint.stream.tool_end', true],
        ]),
      );
    });
  });
}
