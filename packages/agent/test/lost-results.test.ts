import { inMemoryArtifacts } from '@af/artifacts-memory';
import { expect, test } from 'vitest';
import { Agent, createClaimCheck, defineTool } from '@af/agent';
import { mock } from '@af/agent/testing';
import { refIn, returning, rows, scope } from './support.js';

const entry = (n) => `entry ${n} `.padEnd(900, 'abc ');
const echoRunner = {
  language: 'JavaScript',
  instructions: '',
  async start() {
    let inputs;
    return {
      stageInputs: async (given) => ((inputs = given), []),
      execute: async () => ({ ok: true, stdout: inputs[0].data, stderr: 'a log line' }),
      stop: async () => {},
    };
  },
};

/** Runs one turn of a scripted model. Each step gets the results so far, and gives its calls. */
async function run(steps, { store = inMemoryArtifacts(), input = 'go', ...options } = {}) {
  const [seen, received] = [[], []];
  let request;
  const provider = mock({
    async respond(each) {
      request = each;
      const step = steps.shift();
      return step ? { toolCalls: await step(seen) } : 'done';
    },
  });
  const claimCheck = createClaimCheck({ store, history: { maxTokens: 1000 }, present: true, ...options });
  const agent = Agent.create({ provider, artifacts: { claimCheck }, maxIterations: 100 })
    .tool(
      defineTool({ name: 'entry', description: 'x', execute: ({ n }) => entry(n) }),
      defineTool({ name: 'fail', description: 'x', execute: () => Promise.reject(new Error(entry('bad'))) }),
      defineTool({ name: 'take', description: 'x', execute: ({ data }) => received.push(data) }),
      returning('rows', rows(60)),
      returning('large', rows(5000)),
    )
    .build();
  agent.on('agentfootprint.artifacts.minted', ({ payload }) => seen.push(payload.ref));
  const { messages } = await agent.turn(input, { identity: scope });
  const results = messages.filter(({ role }) => role === 'tool');
  return { store, seen, received, results, request, last: (count) => results.slice(-count) };
}
const entries = (from, count) => () =>
  Array.from({ length: count }, (_, n) => ({ name: 'entry', args: { n: from + n } }));
const read = (ref) => ({ name: 'read_artifact', args: { ref } });

test('300 shelved results evict no attachment and no ticket, and the first can still be read', async () => {
  const { store, seen, last } = await run(
    [
      () => [{ name: 'large' }],
      ...Array.from({ length: 30 }, (_, step) => entries(10 * step, 10)),
      (refs) => [read(refs[2])],
    ],
    { input: { message: 'go', attachments: [{ name: 'a.txt', data: 'attached' }] } },
  );
  expect((await store.get(scope, seen[0])).data).toBe('attached');
  expect(await store.head(scope, seen[1])).toMatchObject({ kind: 'tool-result/large' });
  expect(await store.head(scope, seen[2])).toBeNull();
  expect(last(1)[0].content).toBe(entry(0));
});

test('an erased result is read, queried and passed from the history, and is not stored again', async () => {
  const store = inMemoryArtifacts();
  const { seen, received, last } = await run(
    [
      () => [{ name: 'rows' }],
      () => [{ name: 'fail' }],
      async ([json, error]) => {
        await store.erase(scope);
        return [
          read(error),
          { name: 'query_artifact', args: { code: json } },
          { name: 'take', args: { data: `${json}#/1` } },
          { name: 'present', args: { ref: json, as: 'table' } },
        ];
      },
    ],
    { store, query: echoRunner },
  );
  const [page, query, , presented] = last(4);
  expect(page.content).toBe(entry('bad'));
  expect(query.content).toContain(JSON.stringify(rows(60)));
  expect(received).toEqual([rows(60)[1]]);
  expect(presented.content).toContain('unknown or has expired');
  expect((await store.list(scope)).artifacts.map(({ kind }) => kind)).toEqual(['tool-result/query_artifact']);
  expect(seen).toHaveLength(3);
});

test("a lost query's log never reaches a tool as its data", async () => {
  const store = inMemoryArtifacts();
  const { received, last } = await run(
    [
      entries(0, 1),
      ([ref]) => [{ name: 'query_artifact', args: { code: ref } }],
      async ([, ref]) => (await store.delete(scope, ref), [read(ref), { name: 'take', args: { data: ref } }]),
    ],
    { store, query: echoRunner },
  );
  expect(last(2)[0].content).toContain(entry(0));
  expect(last(2)[1].error).toBe(true);
  expect(received).toEqual([]);
});

test('an agent goes on shelving when tickets fill the store', async () => {
  const store = inMemoryArtifacts({ retention: { maxCountPerScope: 1 } });
  const { seen, results, request } = await run([() => [{ name: 'large' }], entries(0, 10), entries(10, 1)], {
    store,
  });
  expect(await store.head(scope, seen[0])).not.toBeNull();
  expect(request.messages.find(({ toolName }) => toolName === 'entry').content).toContain('shelved');

  const claimCheck = createClaimCheck({ store, history: { maxTokens: 1000 } });
  const conversation = claimCheck.open(scope, { history: () => results });
  const page = await conversation.run({ id: '', ...read(refIn(results[1].content)) }, () => {});
  expect(page.text).toBe(entry(0));
});
