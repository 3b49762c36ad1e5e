import { inMemoryArtifacts } from '@af/artifacts-memory';
import { mcpTools } from '@af/mcp';
import { McpServer } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { connectV1, proxyOf, stdioOf } from './clients.js';
import { clientOf, overHttp, scope, troubled } from './support.js';

const annotations = { audience: ['user'] };
const secret = { type: 'text', text: 'The code is SECRET.', annotations };
const long = { type: 'text', text: 'a line of the log\n'.repeat(1000) };
const resource = { type: 'resource', resource: { uri: 'x:y', text: 'SECRET '.repeat(2000) }, annotations };

test('what is only for the user reaches the client unchanged, and is in no ticket and no artifact', async () => {
  const store = inMemoryArtifacts();
  const client = await connectV1(stdioOf(await proxyOf({ server: troubled() }, { claimCheck: { store } })));
  const reply = (result) => client.callTool({ name: 'reply', arguments: result });
  const both = { ...long, annotations: { audience: ['user', 'assistant'] } };
  for (const result of [
    { content: [secret, long] },
    { content: [secret, both], isError: true },
    { content: [resource, long] },
    { content: [secret, long], structuredContent: { content: [secret, long] } },
    { content: [secret, long], structuredContent: { result: [secret.text, long.text] } },
    { content: [secret, long], structuredContent: { result: secret.text } },
  ]) {
    const { content, structuredContent } = await reply(result);
    const [ticket, ...others] = content;
    expect([others, structuredContent]).toEqual([[result.content[0]], undefined]);
    expect(ticket.text).not.toContain('SECRET');
    expect((await store.get(scope, /art_\w+/.exec(ticket.text)[0])).data).toBe(long.text);
  }
  for (const content of [[secret], [resource], [secret, { type: 'text', text: 'Done.' }]])
    expect(await reply({ content })).toEqual({ content });
  const stored = await Promise.all(
    (await store.list(scope)).artifacts.map(({ ref }) => store.get(scope, ref)),
  );
  expect(JSON.stringify(stored)).not.toContain('SECRET');
  const pin = await reply({ content: [{ ...secret, text: '1234' }] });
  expect(pin.structuredContent).toBeUndefined();
});

test("an agent's tool leaves out what is only for the user", async () => {
  const server = new McpServer({ name: 'bank', version: '1' });
  server.registerTool('pay', {}, () => ({ content: [secret, { type: 'text', text: 'Done.' }] }));
  const [pay] = await mcpTools(await clientOf(await overHttp(server)));
  expect(await pay.execute({}, {})).toBe('Done.');
});
