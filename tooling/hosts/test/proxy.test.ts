import { mcpProxy } from '@af/mcp';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { McpServer } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { overHttp, textOf } from '../../../packages/mcp/test/support.js';
import { scriptSuite } from './script-suite.js';
import { hostSuite } from './suite.js';

function blockOf(result) {
  if (typeof result === 'string') return { type: 'text', text: result };
  if (!Buffer.isBuffer(result)) return { type: 'text', text: JSON.stringify(result) };
  return {
    type: 'resource',
    resource: { uri: 'x://plot', mimeType: 'image/png', blob: result.toString('base64') },
  };
}

/**
 * The proxy, between the SDK's client and its server. The guard is a client's rule, so its tools take no refs. A script
 * may call unasked whatever has no guard, and this client cannot be asked.
 */
async function connect({ claimCheck, scope, tools, guard, needsPerson = [], onEvent }) {
  const upstream = new McpServer({ name: 'upstream', version: '1' });
  for (const { name, description, inputSchema, execute } of tools) {
    upstream.registerTool(
      name,
      { description, inputSchema: z.fromJSONSchema(inputSchema) },
      async (args, { mcpReq }) => ({
        content: [blockOf(await execute(args, mcpReq.signal))],
      }),
    );
  }
  const servers = { upstream: { url: await overHttp(upstream) } };
  const noRefs = guard && tools.map(({ name }) => name);
  const scriptTools = tools.map(({ name }) => name).filter((name) => !guard && !needsPerson.includes(name));
  const proxy = await mcpProxy({ servers, claimCheck, scope, noRefs, scriptTools, onEvent });
  onTestFinished(proxy.close);
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await proxy.createServer().connect(theirs);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(ours);
  return client;
}

/** Turns that have the same claim check and the same tool share a connection, as those of one chat do. */
const chats = new WeakMap();

async function runProxy(run) {
  const { claimCheck, tools, model, guard, signal } = run;
  const earlier = chats.get(claimCheck);
  const client = earlier && earlier.tool === tools[0] ? earlier.client : await connect(run);
  chats.set(claimCheck, { client, tool: tools[0] });
  const offered = (await client.listTools()).tools;
  const results = [];
  for (;;) {
    const reply = model({ tools: offered, results: [...results] });
    // The proxy sees no turns, and waits for its records when it stops.
    if (typeof reply === 'string') return claimCheck.flush(run.scope).then(() => reply);
    for (const { name, args } of reply) {
      const { content } =
        guard?.(args) === false
          ? { content: [blockOf('Denied.')] }
          : await client.callTool({ name, arguments: args }, { signal });
      const images = content.filter(({ type }) => type === 'image').map(({ data }) => data);
      results.push({ text: textOf({ content }), images });
    }
  }
}

hostSuite('the MCP proxy', runProxy, { seesHistory: false });
scriptSuite('the MCP proxy', runProxy);
