// The client for the conformance suite's auth scenarios: the proxy, and a person who logs in when it says so.
import { PassThrough } from 'node:stream';
import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { mcpProxy } from '@af/mcp';
import { logIn } from '@af/mcp/login';
import { Client } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const url = process.argv.at(-1);
const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context = '{}' } = process.env;
const { client_id: givenId, client_secret: secret } = JSON.parse(context);
// The suite expects this id, which is only sent as text.
const id = scenario === 'auth/basic-cimd' ? 'https://conformance-test.local/client-metadata.json' : givenId;

const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
const proxy = await mcpProxy({ servers: { suite: { url } }, claimCheck, scope: { conversationId: 'test' } });
const [input, output] = [new PassThrough(), new PassThrough()];
proxy.serveStdio(input, output);
const client = new Client({ name: 'test', version: '1' });
await client.connect(new StdioServerTransport(output, input));

for (let logins = 0; logins < 3; logins++) {
  const answer = await client.callTool({ name: 'test-tool', arguments: {} }).then(JSON.stringify, String);
  if (!answer.includes('af login suite')) break;
  await logIn(url, { openPage: (page) => fetch(page), client: id && { id, secret } });
}
await proxy.close();
