/** What `run_script` does in every host, with its real runtime, the real sandbox and a scripted model. */
import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { describe, expect, test, vi } from 'vitest';
import { player, PNG, refIn, sandbox, SCOPE, tool, type RunHost } from './play.js';

const NUMBER = { type: 'number' };
const STRING = { type: 'string' };
const script = (code) => (texts) => ['run_script', { code: typeof code === 'function' ? code(texts) : code }];
const spy = (name, execute, properties) => tool(name, vi.fn(execute), properties);
const argsOf = ({ execute }) => execute.mock.calls.map(([args]) => args);
/** A script's answer, without the lines that say what was done. */
const resultIn = (text) => text.split('\nCalls: ')[0].split('\nNo tool was called')[0];

export function scriptSuite(name: string, runHost: RunHost, { pauses = false } = {}) {
  const play = (tools, steps, { scripts = {}, options = {}, ...run } = {}) =>
    player(runHost)(tools, steps, {
      options: { query: sandbox, scripts: { tools: 'all', ...scripts }, ...options },
      ...run,
    });

  describe(`scripts in ${name}`, () => {
    test('pages through 40 pages, waits out a 429, and shows the model only the sum', async () => {
      let requests = 0;
      const list = tool(
        'list',
        ({ cursor }) => {
          if (++requests % 10 === 0) throw new Error('429 Too Many Requests');
          const charges = Array.from({ length: 100 }, () => ({ amount: 2, memo: 'a-charge' }));
          return { charges, next: cursor < 39 ? cursor + 1 : null };
        },
        { cursor: NUMBER },
      );
      const code = `let sum = 0;
        for (let cursor = 0; cursor !== null; ) {
          try {
            const page = await tools.list({ cursor });
            for (const { amount } of page.charges) sum += amount;
            cursor = page.next;
          } catch (error) {
            if (!error.message.includes('429')) throw error;
            await sleep(1);
          }
        }
        sum`;
      const { texts, requests: seen } = await play([list], [script(code)]);
      expect(texts[0]).toMatch(/^8000\nCalls: list: 40 succeeded, 4 failed\./);
      expect(JSON.stringify(seen)).not.toContain('a-charge');
    });

    test('runs eight calls at a time, and gives each result its place', async () => {
      let [running, most] = [0, 0];
      const double = tool(
        'double',
        async ({ n }) => {
          most = Math.max(most, ++running);
          // The first calls wait until all the room is taken.
          await vi.waitFor(() => expect(most).toBeGreaterThanOrEqual(8), { interval: 1, timeout: 20_000 });
          await new Promise((resolve) => setTimeout(resolve, n % 3));
          running--;
          return { twice: 2 * n };
        },
        { n: NUMBER },
      );
      const code = `const all = await Promise.all(Array.from({ length: 100 }, (_, n) => tools.double({ n })));
        all.every(({ twice }, n) => twice === 2 * n)`;
      const { texts } = await play([double], [script(code)]);
      expect([resultIn(texts[0]), most]).toEqual(['true', 8]);
    });

    test('says what a failed script did, and a second one finishes the job from the log', async () => {
      const written = [];
      let hasFailed = false;
      const write = tool(
        'write',
        ({ id }) => {
          if (id === 20 && !hasFailed && (hasFailed = true)) throw new Error('The row is locked.');
          return { count: written.push(id) };
        },
        { id: NUMBER },
      );
      const first =
        'const ids = [...Array(60).keys()];\nawait Promise.all(ids.map((id) => tools.write({ id })));';
      const second = ([error]) =>
        `for (const { args, status } of ${refIn(error)}.calls) if (status !== 'succeeded') await tools.write(args);`;
      const { texts } = await play([write], [script(first), script(second)]);
      expect(texts[0]).toMatch(
        /write: \d+ succeeded, 1 failed.*Line 2: .*write failed: .*The row is locked\./s,
      );
      expect(written.toSorted((a, b) => a - b)).toEqual([...Array(60).keys()]);
    });

    test('keeps a large answer, so that a second question calls no tool again', async () => {
      const load = spy('load', () => Array.from({ length: 3000 }, (_, id) => ({ id })));
      const { texts } = await play(
        [load],
        [
          script('await tools.load({})'),
          ([ticket]) => ['query_artifact', { code: `${refIn(ticket)}.length` }],
        ],
      );
      expect(JSON.parse(texts[0]).note).toMatch(/^Calls: load: 1 succeeded/);
      expect([texts[1], argsOf(load).length]).toEqual(['3000', 1]);
    });

    test('waits for a call that the script did not await, and counts it', async () => {
      const write = spy('write', () => new Promise((resolve) => setTimeout(resolve, 20, 'ok')), {
        id: NUMBER,
      });
      const { texts } = await play(
        [write],
        [script('[...Array(12).keys()].forEach((id) => tools.write({ id })); "sent"')],
      );
      expect(texts[0]).toMatch(/^sent\nCalls: write: 12 succeeded\./);
    });

    test("checks each call against the tool's schema", async () => {
      const write = spy('write', () => 'ok', { id: NUMBER });
      const { texts } = await play([write], [script('await tools.write({ id: "one" })')]);
      expect(texts[0]).toMatch(/write: 1 (did not run|failed)/);
      expect(argsOf(write)).toEqual([]);
    });

    test('gives text, values, bytes and exact digits, and passes a result on by ref', async () => {
      const take = spy('take', () => 'ok', { text: STRING });
      const tools = [
        tool('text', () => 'Hi {{x}}.'),
        tool('json', () => '{"id":9007199254740993}'),
        tool('image', () => PNG),
        take,
      ];
      const code = `const ref = await tools.json({}, { as: 'ref' });
        const { id } = await tools.json({});
        for (const text of [ref, id, 'See {{' + ref + '}}']) await tools.take({ text });
        [await tools.text({}), await tools.json({}, { as: 'raw' }), (await tools.image({}))[1], await load(ref + '#/id')]`;
      const { texts } = await play(tools, [script(code)]);
      expect(JSON.parse(resultIn(texts[0]))).toEqual([
        'Hi {{x}}.',
        '{"id":9007199254740993}',
        0x50,
        '9007199254740993',
      ]);
      expect(argsOf(take).map(({ text }) => text)).toEqual([
        '{"id":9007199254740993}',
        '9007199254740993',
        expect.stringMatching(/^See \{\{art_/),
      ]);
    });

    test('refuses a result that is too large, and names the way to take it', async () => {
      const { texts } = await play(
        [tool('dump', () => 'x'.repeat(20_000))],
        [script('await tools.dump({})')],
        {
          options: { maxViewBytes: 10_000 },
        },
      );
      expect(texts[0]).toMatch(/dump: 1 succeeded.*\{ as: 'ref' \}/s);
    });

    test('stops an endless loop at maxCalls, even if it catches errors', async () => {
      const ping = spy('ping', () => 'pong');
      const { texts } = await play([ping], [script('for (;;) await tools.ping({}).catch(() => {})')], {
        scripts: { maxCalls: 5 },
      });
      expect(texts[0]).toMatch(/ping: 5 succeeded.*maxCalls/s);
      expect(argsOf(ping)).toHaveLength(5);
    });

    test('reaches only the tools that it was given, and names the nearest', async () => {
      const tools = [tool('list_orders', () => 1), spy('wipe', () => 1)];
      const { texts, requests } = await play(
        tools,
        ['tools.listOrders({})', 'tools.wipe({})', 'tools.run_script({ code: "1" })'].map(script),
        { scripts: { tools: ['list_orders'] } },
      );
      expect(texts).toEqual([
        expect.stringContaining('tools.list_orders'),
        expect.stringContaining('no tool "wipe"'),
        expect.stringContaining('cannot call run_script'),
      ]);
      expect(argsOf(tools[1])).toEqual([]);
      expect(requests[0].tools.find((each) => each.name === 'run_script').description).toContain(
        'only list_orders',
      );
    });

    test('is not offered if no tool is in its reach', async () => {
      const { requests } = await play([tool('wipe', () => 1)], [], { scripts: { tools: ['other'] } });
      expect(requests[0].tools.map((each) => each.name)).not.toContain('run_script');
    });

    test('never passes a guard, with a value or with a ref', async () => {
      const store = inMemoryArtifacts();
      const { meta } = await store.put(SCOPE, { kind: 'k', mediaType: 'text/plain', data: 'mallory' });
      const pay = spy('pay', () => 'Paid.', { to: STRING });
      const code = `const calls = ['mal' + 'lory', '${meta.ref}'].map((to) => tools.pay({ to }));
        (await Promise.allSettled(calls)).map(({ status }) => status).join()`;
      const { texts } = await play([pay], [script(code)], { store, guard: ({ to }) => to !== 'mallory' });
      expect([resultIn(texts[0]), argsOf(pay)]).toEqual(['rejected,rejected', []]);
    });

    if (!pauses) {
      test('cannot call a tool that needs a person', async () => {
        const [refund, list] = [spy('refund', () => 'Refunded.'), tool('list', () => [1])];
        const code = 'await tools.list({}); await tools.refund({})';
        const { texts } = await play([refund, list], [script(code)], { needsPerson: ['refund'] });
        expect(texts[0]).toMatch(/list: 1 succeeded/);
        expect(argsOf(refund)).toEqual([]);
      });
    }

    test("cannot use another scope's refs", async () => {
      const store = inMemoryArtifacts();
      const other = { conversationId: 'other' };
      const { ref } = (await store.put(other, { kind: 'k', mediaType: 'text/plain', data: 'theirs' })).meta;
      const echo = tool('echo', ({ text }) => text, { text: STRING });
      const codes = [ref, `load('${ref}')`, `tools.echo({ text: '${ref}' })`];
      const { texts } = await play([echo], codes.map(script), { store });
      expect(texts).toEqual(Array(3).fill(expect.stringContaining('is unknown or has expired')));
    });

    test('keeps two scopes apart while their scripts run at once', async () => {
      const store = inMemoryArtifacts();
      const claimCheck = createClaimCheck({ store, query: sandbox, scripts: { tools: 'all' } });
      const refs = {};
      async function playAs(name, other) {
        const swap = tool(
          'swap',
          ({ text }) => {
            refs[name] = refIn(text);
            return vi.waitUntil(() => refs[other], { interval: 1, timeout: 20_000 });
          },
          { text: STRING },
        );
        const code = `const mine = await tools.whoami({}, { as: 'ref' });
          const theirs = await tools.swap({ text: '{{' + mine + '}}' });
          [await load(mine), await load(theirs).catch(() => 'refused')].join()`;
        const run = { claimCheck, scope: { conversationId: name } };
        return resultIn((await play([tool('whoami', () => name), swap], [script(code)], run)).texts[0]);
      }
      expect(await Promise.all([playAs('ann', 'bob'), playAs('bob', 'ann')])).toEqual([
        'ann,refused',
        'bob,refused',
      ]);
    });

    test("publishes each call, with the script's call as its parent", async () => {
      const events = [];
      const onEvent = ({ type, payload }) => type.includes('.tool_') && events.push({ type, ...payload });
      await play([tool('ping', () => 'pong')], [script('await tools.ping({})')], { onEvent });
      const [start, innerStart, innerEnd] = events;
      expect(events.map(({ toolName }) => toolName)).toEqual(['run_script', 'ping', 'ping', 'run_script']);
      expect(innerEnd).toMatchObject({
        parentToolCallId: start.toolCallId,
        index: innerStart.index,
        result: 'pong',
      });
      expect(innerStart.index).not.toBe(start.index);
    });

    test('on an abort starts no call, signals the one under way, and tells the next script in place of running it', async () => {
      const claimCheck = createClaimCheck({
        store: inMemoryArtifacts(),
        query: sandbox,
        scripts: { tools: 'all' },
      });
      const stop = new AbortController();
      let signalled;
      const write = spy(
        'write',
        ({ id }, signal) =>
          id < 3 ? 'ok' : new Promise(() => ((signalled = signal), setTimeout(() => stop.abort()))),
        { id: NUMBER },
      );
      const steps = [script('for (const id of [1, 2, 3, 4]) await tools.write({ id })')];
      await expect(play([write], steps, { claimCheck, signal: stop.signal })).rejects.toThrow();
      await vi.waitFor(() => expect(signalled.aborted).toBe(true));

      const { texts } = await play([write], [...steps, script('await tools.write({ id: 0 })')], {
        claimCheck,
      });
      expect(texts[0]).toMatch(/earlier script was cancelled.*write: 2 succeeded, 1 may or may not/s);
      expect(argsOf(write).map(({ id }) => id)).toEqual([1, 2, 3, 0]);
    });
  });
}
