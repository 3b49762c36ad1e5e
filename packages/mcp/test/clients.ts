import { randomUUID } from 'node:crypto';
import { PassThrough } from 'node:stream';
import { createClaimCheck } from '@af/agent';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { mcpProxy } from '@af/mcp';
import { Client } from '@modelcontextprotocol/client';
import {
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as HttpV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';
import { listen, scope } from './support.js';

export async function proxyOf(servers, { claimCheck, ...options } = {}) {
  const proxy = await mcpProxy({
    servers,
    scope,
    claimCheck: createClaimCheck({ store: inMemoryArtifacts(), ...claimCheck }),
    singleClient: true,
    ...options,
  });
  onTestFinished(proxy.close);
  return proxy;
}

/** A client's end of the proxy's stdio. Both ends frame messages alike. */
export function stdioOf(proxy) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  proxy.serveStdio(input, output);
  return new StdioServerTransport(output, input);
}

/** @param handlers What the client answers, by method. */
export async function connect(transport, { era = 'legacy', capabilities = {}, handlers = {} } = {}) {
  const versionNegotiation = { mode: era === 'modern' ? 'auto' : 'legacy' };
  const client = new Client({ name: 'test', version: '1' }, { capabilities, versionNegotiation });
  for (const [method, handler] of Object.entries(handlers)) client.setRequestHandler(method, handler);
  await client.connect(transport);
  onTestFinished(() => client.close());
  return Object.assign(client, { call: (name, args = {}) => client.callTool({ name, arguments: args }) });
}

/** A version 1 client, on a transport or at a URL. It answers only elicitation. */
export async function connectV1(to, { capabilities = {}, handlers = {} } = {}) {
  const client = new ClientV1({ name: 'test', version: '1' }, { capabilities });
  if (capabilities.elicitation) client.setRequestHandler(ElicitRequestSchema, handlers['elicitation/create']);
  await client.connect(typeof to === 'string' ? new HttpV1(new URL(to)) : to);
  onTestFinished(() => client.close());
  return client;
}

/** Serves MCP over HTTP on loopback, with a server of its own for each session. */
export function sessionsOf(createServer) {
  const sessions = new Map();
  return listen(async (request) => {
    const refusal = hostHeaderValidationResponse(request, localhostAllowedHostnames());
    if (refusal) return refusal;
    const known = sessions.get(request.headers.get('mcp-session-id'));
    if (known) return known.handleRequest(request);
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await (await createServer()).connect(transport);
    return transport.handleRequest(request);
  });
}
