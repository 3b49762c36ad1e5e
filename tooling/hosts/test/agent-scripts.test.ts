/** Scripts in our own agent: middleware, pauses and sessions. The model is scripted, and the sandbox is real. */
import { readFileSync } from 'node:fs';
import { allow, ask, askHuman, createClaimCheck, deny, inMemorySessions } from '@af/agent';
import { explain, readLog } from '@af/agent/records';
import { recordsScopeOf } from '@af/artifacts-core';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { documentReaders } from '@af/readers';
import { quickjsRunner } from '@af/runner-quickjs';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test, vi } from 'vitest';
import { refIn, sandbox, SCOPE, tool } from './play.js';
import { world } from './script-world.js';

const REFUND_ALL = `const denial = await tools.wipe().catch((error) => error.message);
  const { key } = await tools.account();
  const orders = await tools.list();
  const done = await Promise.all(orders.map(({ id }) => tools.refund({ id })));
  ({ denial, key, last: done.at(-1) })`;

const RECORDS = await recordsScopeOf(SCOPE);

async function allIn(store) {
  const all = [];
  for (const scope of [SCOPE, RECORDS])
    for (const { ref } of (await store.list(scope)).artifacts) all.push(await store.get(scope, ref));
  return JSON.stringify(all);
}

describe('a script whose calls need an approval', () => {
  test('pauses once for all of them, and goes on elsewhere without repeating a call', async () => {
    const { turn, resume, count, store } = world(REFUND_ALL);
    const paused = await turn();
    expect(paused.pauseData).toMatchObject({
      kind: 'approval',
      toolName: 'run_script',
      question: expect.stringContaining('50 calls of refund'),
    });
    expect(paused.pauseData.calls).toHaveLength(50);
    expect(paused.pauseData.calls[7]).toMatchObject({
      toolName: 'refund',
      args: { id: 7 },
      question: 'Refund 7?',
    });
    expect(count('refund')).toBe(0);
    expect(JSON.stringify(paused) + (await allIn(store))).not.toContain('sk-secret');

    const { output } = await resume(paused, true);
    const [result, report] = output.split('\n');
    expect(JSON.parse(result)).toEqual({
      denial: 'wipe was denied: Never.',
      key: '[key]',
      last: { refunded: 49 },
    });
    expect(report).toMatch(
      /^Calls: wipe: 1 did not run; account: 1 succeeded; list: 1 succeeded; refund: 50 succeeded\./,
    );
    expect(['wipe', 'account', 'list', 'refund'].map(count)).toEqual([0, 1, 1, 50]);
    expect(await allIn(store)).not.toContain('sk-secret');
  });

  test('makes none of them if the person refuses', async () => {
    const { turn, resume, count } = world(REFUND_ALL);
    const { output } = await resume(await turn(), { approved: false, reason: 'Not today.' });
    expect(output).toMatch(/refund: 50 did not run.*denied by a person: Not today/s);
    expect(count('refund')).toBe(0);
  });

  test('makes each once if it is resumed twice at the same time, with sessions', async () => {
    const { turn, resume, count } = world(REFUND_ALL, { sessions: inMemorySessions() });
    const paused = await turn();
    await Promise.allSettled([resume(paused, true), resume(paused, true)]);
    expect([count('list'), count('refund')]).toEqual([1, 50]);
  });

  test('makes each once if it is resumed again later, even without sessions', async () => {
    const { turn, resume, count } = world(REFUND_ALL);
    const paused = await turn();
    await resume(paused, true);
    await resume(paused, true);
    expect([count('list'), count('refund')]).toEqual([1, 50]);
  });

  test('runs its other branches first, and pauses again for a later call', async () => {
    const code = `const first = tools.refund({ id: 1 });
      await sleep(20);
      const bytes = await tools.image();
      await first;
      await tools.refund({ id: bytes[1] });`;
    const { turn, resume, made } = world(code);
    const first = await turn();
    expect(made).toEqual([['image', {}]]);
    const second = await resume(first, true);
    expect(second.pauseData.calls).toMatchObject([{ args: { id: 0x50 } }]);
    expect((await resume(second, true)).output).toContain('refund: 2 succeeded; image: 1 succeeded');
    expect(made).toHaveLength(3);
  });

  test('makes the calls that were approved, also with chance, the clock and results that raced', async () => {
    const slow = ({ ms }) => new Promise((resolve) => setTimeout(resolve, ms, ms));
    const code = `const order = [];
      await Promise.all([40, 1, 20].map(async (ms) => order.push(await tools.slow({ ms }))));
      await tools.refund({ id: [order, Math.random(), Date.now(), new Date()] })`;
    const { turn, resume, made } = world(code, { tools: { slow } });
    const paused = await turn();
    await new Promise((resolve) => setTimeout(resolve, 5));
    await resume(paused, true);
    expect(made.slice(3)).toEqual([['refund', paused.pauseData.calls[0].args]]);
  });

  test.each([
    ['its kept results', RECORDS, 'script/journal', /are gone from the store/],
    ['what it had loaded', SCOPE, 'tool-result/list', /cannot go on after its pause/],
  ])('stops before any new call if %s are gone', async (_name, scope, lost, cause) => {
    const code = `const [{ id }] = await load(await tools.list({}, { as: 'ref' })); await tools.refund({ id })`;
    const { turn, resume, store, count } = world(code);
    const paused = await turn();
    await store.delete(scope, (await store.list(scope)).artifacts.find(({ kind }) => kind === lost).ref);
    const { output } = await resume(paused, true);
    expect(output).toMatch(cause);
    expect(output).toContain('list: 1 succeeded');
    expect([count('list'), count('refund')]).toEqual([1, 0]);
  });

  test('stops before any new call if its code has changed', async () => {
    const { turn, resume, count } = world('await tools.refund({ id: 1 })');
    const { checkpoint } = await turn();
    const changed = JSON.parse(JSON.stringify(checkpoint).replace('id: 1 ', 'id: 2 '));
    expect((await resume({ checkpoint: changed }, true)).output).toContain('did not make the same calls');
    expect(count('refund')).toBe(0);
  });

  test('says so if its results are too large to keep', async () => {
    const code = 'for (let n = 0; n < 9; n++) await tools.list(); await tools.refund({ id: 1 })';
    const { output } = await world(code, { options: { maxViewBytes: 2000 } }).turn();
    expect(output).toMatch(/list: 9 succeeded; refund: 1 did not run.*cannot wait for an approval/s);
  });

  test('keeps its journal from models and listeners, and if nobody answers deletes it and says what was done', async () => {
    const { turn, store } = world(REFUND_ALL, { sessions: inMemorySessions() });
    const onEvent = vi.fn();
    await turn('Go.', { onEvent });
    const [{ ref }] = (await store.list(RECORDS)).artifacts;
    expect(JSON.stringify(onEvent.mock.calls)).not.toContain(ref);
    expect(await store.head(SCOPE, ref)).toBeNull();
    expect((await turn('Never mind.')).output).toMatch(
      /Nobody answered.*list: 1 succeeded; refund: 50 did not run/s,
    );
    expect(await store.head(RECORDS, ref)).toBeNull();
  });
});

test("a tool's question is refused in a script", async () => {
  const { turn } = world('await tools.pick()', { tools: { pick: () => askHuman({ question: 'Which?' }) } });
  expect((await turn()).output).toContain('Call it directly');
});

test('the time limit ends a script, and the log calls what was under way unknown', async () => {
  const { turn, store } = world('await tools.stuck({ n: 1 })', {
    tools: { stuck: () => new Promise(() => {}) },
    scripts: { timeoutMs: 3000 },
  });
  const { output } = await turn();
  expect(output).toMatch(/stuck: 1 may or may not have taken effect.*stopped after 3 s/s);
  expect(JSON.parse((await store.get(SCOPE, refIn(output))).data)).toEqual({
    version: 1,
    calls: [{ tool: 'stuck', args: { n: 1 }, status: 'unknown' }],
  });
});

test('a name with a dot works in brackets, and a tool gets the identity of its run', async () => {
  const claimCheck = createClaimCheck({
    store: inMemoryArtifacts(),
    query: sandbox,
    scripts: { tools: 'all' },
  });
  const call = { id: '1', name: 'run_script', args: { code: "tools['repo.search']({ q: 'x' })" } };
  const conversation = claimCheck.open(SCOPE, { tools: [{ name: 'repo.search' }] });
  const { text } = await conversation.run(call, () => 'unused', {
    runTool: ({ name, args }) => `${name} ${args.q}`,
  });
  expect(text).toMatch(/^repo\.search x\n/);
  expect((await conversation.run(call, () => 'unused')).text).toContain('no way to call tools');

  const { turn } = world('tools.who()', { tools: { who: (_args, { identity }) => identity.conversationId } });
  const turns = await Promise.all(
    ['a', 'b'].map((conversationId) => turn('Go.', { identity: { conversationId } })),
  );
  expect(turns.map(({ output }) => output[0])).toEqual(['a', 'b']);
});

test('a failed script that only read is told which results its log has clipped, and nothing of writes', async () => {
  const claimCheck = createClaimCheck({
    store: inMemoryArtifacts(),
    query: quickjsRunner(),
    scripts: { tools: 'all' },
  });
  const tools = ['page', 'count'].map((name) => ({ name, isReadOnly: true }));
  const code = 'await tools.count(); (await tools.page()).nothing.more';
  const { text } = await claimCheck
    .open(SCOPE, { tools })
    .run({ id: '1', name: 'run_script', args: { code } }, () => 'unused', {
      runTool: ({ name }) => (name === 'page' ? { rows: Array(3000).fill(1) } : 3000),
    });
  expect(text).toContain('only the start and end of long results of page.');
  expect(text).toContain('The last result, from page: {"rows":[1,1,');
  expect(text).not.toContain('write');
});

test('with list: false, what an aborted script did is told only to one with the same code', async () => {
  const claimCheck = createClaimCheck({
    store: inMemoryArtifacts(),
    query: sandbox,
    scripts: { tools: 'all' },
    list: false,
  });
  const controller = new AbortController();
  const run = (code, signal) =>
    claimCheck
      .open(SCOPE, { tools: [{ name: 'pay' }], signal })
      .run({ id: '1', name: 'run_script', args: { code } }, () => 'unused', {
        runTool: () => controller.abort(),
      });
  await expect(run('await tools.pay()', controller.signal)).rejects.toThrow();
  expect((await run('1 + 1')).text).toBe('2\nNo tool was called.');
  expect((await run('await tools.pay()')).text).toContain('an earlier script was cancelled');
});

test('a script that throws after 300 writes is told its line, and that all of them were made', async () => {
  const code = `const done = await Promise.all(Array.from({ length: 300 }, (_, id) => tools.tag({ id })));
    done.total.toFixed()`;
  const { turn, store } = world(code, { tools: { tag: ({ id }) => id } });
  const { output } = await turn();
  expect(output).toMatch(/tag: 300 succeeded\. Do not repeat.*Line 2: done\.total/s);
  expect(JSON.parse((await store.get(SCOPE, refIn(output))).data).calls).toEqual(
    Array.from({ length: 300 }, (_, id) => ({ tool: 'tag', args: { id }, status: 'succeeded', result: id })),
  );
});

test('a workbook arrives as sheets of rows', async () => {
  const file = new URL('../../../packages/readers/test/fixtures/orders.xlsx', import.meta.url);
  const { turn } = world('(await tools.download()).Orders[0]', {
    tools: { download: () => readFileSync(file) },
    options: { readers: documentReaders() },
  });
  const [row] = (await turn()).output.split('\n');
  expect(JSON.parse(row)).toEqual({ item: 'Café', zip: '00501', ordered: '2024-01-31', amount: 120.5 });
});

test.each([
  ['a bigint', { id: 9007199254740993n }],
  ['JSON text', '{"id":9007199254740993}'],
])('an id past 2^53 in %s keeps its digits across a pause, and in the next call', async (_name, found) => {
  const { turn, resume, made } = world('await tools.refund(await tools.find())', {
    tools: { find: () => found },
  });
  await resume(await turn(), true);
  expect(made.at(-1)).toEqual(['refund', { id: '9007199254740993' }]);
});

test.each([
  ['9007199254740993', true],
  ['1234567890123456', false],
])(
  'a tool that wants a number refuses "%s", and the model is warned only if converting would round it',
  async (id, isWarned) => {
    const claimCheck = createClaimCheck({
      store: inMemoryArtifacts(),
      query: sandbox,
      scripts: { tools: 'all' },
    });
    const tools = [tool('close', undefined, { id: { type: 'integer' } })];
    const call = { id: '1', name: 'run_script', args: { code: `await tools.close({ id: '${id}' })` } };
    const runTool = vi.fn();
    const { text } = await claimCheck.open(SCOPE, { tools }).run(call, vi.fn(), { runTool });
    expect(text).toContain('Expected "integer"');
    expect([text.includes(`Do not convert "${id}"`), runTool.mock.calls]).toEqual([isWarned, []]);
  },
);

test('ten queries are answered while a script waits for a tool, even with one worker', async () => {
  const query = quickjsRunner({ maxWorkers: 1 });
  let release;
  const slow = () => new Promise((resolve) => (release = resolve));
  const { turn } = world('await tools.slow()', { tools: { slow }, options: { query } });
  const script = turn();
  await vi.waitFor(() => expect(release).toBeDefined(), { timeout: 20_000 });

  // The tool answers only after the queries have, so a query that waited for the script would never end.
  const conversation = createClaimCheck({ store: inMemoryArtifacts(), query }).open(SCOPE);
  const numbers = [...Array(10).keys()];
  const ask = (n) =>
    conversation.run({ id: `${n}`, name: 'query_artifact', args: { code: `${n} + 0` } }, vi.fn());
  expect((await Promise.all(numbers.map(ask))).map(({ text }) => text)).toEqual(numbers.map(String));
  release('At last.');
  expect((await script).output).toMatch(/^At last\.\nCalls: slow: 1 succeeded/);
});

test.each([
  ['const orders: Order[] = await tools.list()', 'without TypeScript types', 0],
  ['const main = async () => (await tools.list()).length;', 'end the code with await main()', 0],
  ['async () => { return (await tools.list()).length; }', '50\nCalls: list: 1 succeeded', 1],
])('%j runs, or is told what to change', async (code, answer, calls) => {
  const { turn, count } = world(code);
  expect((await turn()).output).toContain(answer);
  expect(count('list')).toBe(calls);
});

test.each([1, 8, 9, 500])(
  'the three built-in schemas take at most 600 tokens with %i tools in reach',
  (count) => {
    const names = Array.from({ length: count }, (_, n) => `github_list_pull_request_reviews_${n}`);
    const tools = [...names, 'out_of_reach'].map((name) => ({ name }));
    const claimCheck = createClaimCheck({
      store: inMemoryArtifacts(),
      query: sandbox,
      sql: { ...sandbox, takesStreams: true },
      scripts: { tools: names },
    });
    const specs = claimCheck.toolsFor({ tools });
    expect(specs.map(({ name }) => name)).toEqual(['query_artifact', 'read_artifact', 'run_script']);
    expect(countTokens(JSON.stringify(specs))).toBeLessThanOrEqual(600);
  },
);

test('the model learns what a script did, even if middleware withholds its result', async () => {
  const onToolResult = ({ result }) => (result === 'classified' ? deny('No.') : allow());
  const { turn } = world("await tools.refund({ id: 1 }); 'classified'", {
    middleware: { name: 'm', onToolResult },
  });
  expect((await turn()).output).toMatch(
    /^The result of run_script was withheld: No.\nCalls: refund: 1 succeeded/,
  );
});

test('a finished script leaves no secret in the store, and nothing that middleware removed, even before a pause', async () => {
  const verdicts = { refund: allow({ id: 'order-1', tenant: 'acme' }), list: ask({ question: 'List?' }) };
  const code = `const card = [4111111111111111][0];
    await tools.refund({ id: 'order-1', note: '078-05-1120', card, age: 42 });
    await tools.account({ pin: 987 }); await tools.list({ tag: 'spring' }); 1`;
  const { turn, resume, store } = world(code, {
    tools: { account: () => ({ token: 'tok-98765' }) },
    middleware: { name: 'm', onToolCall: ({ name }) => verdicts[name] ?? allow() },
    options: { records: true },
  });
  const { output } = await resume(await turn(), true);
  expect(await allIn(store)).not.toMatch(/078-05|41111|age\W+42|pin\W+987|tok-98765/);
  expect(await allIn(store)).toContain("await tools.list({ tag: 'spring' })");
  expect(JSON.parse((await store.get(SCOPE, refIn(output))).data).calls.map(({ args }) => args)).toEqual([
    { id: 'order-1', note: '[masked]', card: '[masked]', age: '[masked]' },
    { pin: '[masked]' },
    { tag: 'spring' },
  ]);
});

test('the log of an unfinished job has the exact arguments, and its explanation does not', async () => {
  const args = { table: 'payroll', token: 'tok-98765' };
  const { turn, store } = world(`await tools.wipe(${JSON.stringify(args)})`, { options: { records: true } });
  const { output } = await turn();
  expect(JSON.parse((await store.get(SCOPE, refIn(output))).data).calls).toMatchObject([{ args }]);
  const { calls } = await readLog(store, [SCOPE]);
  const [script] = (await explain(store, SCOPE, calls[0].ref, calls)).calls;
  expect(script.log.calls).toMatchObject([{ args: { table: '[masked]', token: '[masked]' } }]);
  expect(JSON.stringify(script)).not.toMatch(/payroll|tok-98765/);
});
