import { codeRunnerTool } from '@af/agent';
import { createClaimCheck } from '@af/agent/claim-check';
import { createDispatcher } from '@af/agent/dispatch';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';
import { codeBench } from '@af/test-support/code-bench';
import { expect, it } from 'vitest';

const runner = quickjsRunner();

it('serves run_code, whatever its inputs are called', async () => {
  const run = codeBench({ createDispatcher, store: inMemoryArtifacts(), tool: codeRunnerTool({ runner }) });
  const { text } = await run('globalThis["my rows"].length + unit', {
    'my rows': [[1, 2, 3]],
    unit: [' rows'],
  });
  expect(text).toBe('3 rows');
});

it('serves query_artifact, whose error shows how to fix the query', async () => {
  const [store, scope] = [inMemoryArtifacts(), { conversationId: 'test' }];
  const data = '{"rows":[{"id":9007199254740993}]}';
  const { ref } = (await store.put(scope, { kind: 'data', mediaType: 'application/json', data })).meta;
  const conversation = createClaimCheck({ store, query: runner }).open(scope);
  const query = async (code) =>
    (await conversation.run({ id: '1', name: 'query_artifact', args: { code } })).text;

  expect(await query(`${ref}.map((row) => row.id)`)).toContain(
    `${ref}: { rows: Array(1) of { id: string } }`,
  );
  expect(await query(`${ref}.rows[0].id`)).toMatch(/^9007199254740993\b/);
});
