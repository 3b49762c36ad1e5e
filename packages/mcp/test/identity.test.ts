import { createClaimCheck, defineTool } from '@af/agent';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { mcpServe } from '@af/mcp';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { connect, connectV1, proxyOf, stdioOf } from './clients.js';
import { clientOf, fixture, overHttp, troubled } from './support.js';

const plain = fixture('plain-server.js');

test.each([
  ['version 1', connectV1],
  ['pre-2026', connect],
  ['2026', (transport) => connect(transport, { era: 'modern' })],
])('a %s client and the only server know each other, and can use experimental methods', async (_, open) => {
  const client = await open(stdioOf(await proxyOf({ entry: plain })));
  expect(client.getServerVersion()).toEqual({ name: 'plain', title: 'Plain Server', version: '1' });
  expect(client.getInstructions()).toBe('Be plain.');
  expect(client.getServerCapabilities().experimental).toEqual({ 'plain/notes': { on: true } });

  await client.notification({ method: 'plain/note', params: { text: 'hello' } });
  await expect
    .poll(() => client.request({ method: 'plain/state' }, z.looseObject({})))
    .toMatchObject({ clientInfo: { name: 'test', version: '1' }, noted: { text: 'hello' } });
});

test('with several servers the proxy keeps its own name, and has no experimental methods', async () => {
  const client = await connect(stdioOf(await proxyOf({ plain, other: troubled() })));
  expect(client.getServerVersion().name).toBe('af-proxy');
  expect(client.getServerCapabilities().experimental).toBeUndefined();
  await expect(client.request({ method: 'plain/state' }, z.looseObject({}))).rejects.toThrow('not found');
});

test('the built-in tools, and no others, ask to be loaded', async () => {
  const own = defineTool({
    name: 'own',
    description: 'Does nothing.',
    inputSchema: { type: 'object' },
    execute() {},
  });
  const served = mcpServe([own], {
    artifacts: { claimCheck: createClaimCheck({ store: inMemoryArtifacts() }) },
  });
  const loadedBy = async (client) =>
    (await client.listTools()).tools.flatMap(({ name, _meta }) =>
      _meta?.['anthropic/alwaysLoad'] ? name : [],
    );
  expect(await loadedBy(await connectV1(stdioOf(await proxyOf({ plain }))))).toEqual(['read_artifact']);
  const loaded = await loadedBy(await clientOf(await overHttp(served.createServer())));
  expect(loaded).toContain('read_artifact');
  expect(loaded).not.toContain('own');
});
