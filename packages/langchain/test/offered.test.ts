import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { convertToGeminiTools } from '@langchain/google-common';
import { createAgent, createMiddleware } from 'langchain';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { withArtifacts } from '../src/index.js';
import { scriptedModel } from './scripted-model.js';
import { count, load, THREAD } from './set-up.js';

/** The tools and settings that the model is bound to. */
async function bound({ before = [], model: fields = {}, ...params } = {}) {
  const model = Object.assign(
    scriptedModel(() => 'Done.'),
    fields,
  );
  const bindTools = vi.spyOn(model, 'bindTools').mockReturnValue(scriptedModel(() => 'Done.'));
  const claimCheck = createClaimCheck({
    store: inMemoryArtifacts(),
    present: true,
    query: { id: 'unused', language: 'JavaScript', instructions: '', start: vi.fn() },
  });
  const middleware = [...before, ...withArtifacts([], { claimCheck })];
  await createAgent({ model, tools: [load, count], middleware, ...params }).invoke(
    { messages: 'Go.' },
    THREAD,
  );
  const [tools, settings] = bindTools.mock.calls[0];
  return { tools, settings, description: tools.find(({ name }) => name === 'query_artifact').description };
}

test("Vertex's converter takes a tool with an array argument, and the built-in tools", async () => {
  const [{ functionDeclarations }] = convertToGeminiTools((await bound()).tools);
  expect(functionDeclarations.map(({ name }) => name)).toEqual([
    'load',
    'count',
    'query_artifact',
    'read_artifact',
    'present',
  ]);
  expect(functionDeclarations[1].parameters.properties).toMatchObject({
    rows: { type: 'array' },
    rows_ref: { type: 'string' },
  });
});

test('every tool is said to take refs if af stands before each', async () => {
  expect((await bound()).description).toContain('Any other tool takes');
});

test.each([
  { tools: [load, count, { type: 'web_search_20250305', name: 'web_search' }] },
  { responseFormat: z.object({ total: z.number() }) },
])('only the tools that take refs are said to, beside one that af never sees (%#)', async (params) => {
  expect((await bound(params)).description).toMatch(/Each of load, count takes .* No other tool does/);
});

test('tools with optional arguments are not offered as strict', async () => {
  const strict = createMiddleware({
    name: 'strict',
    wrapModelCall: (request, handler) => handler({ ...request, modelSettings: { strict: true } }),
  });
  const runs = [{}, { before: [strict] }, { model: { supportsStrictToolCalling: true } }];
  expect(await Promise.all(runs.map(async (run) => (await bound(run)).settings.strict))).toEqual([
    undefined,
    false,
    false,
  ]);
});
