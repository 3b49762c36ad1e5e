import { once } from 'node:events';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';

const node = (...args) => ({ command: process.execPath, args });
const upstream = (name) =>
  join(import.meta.dirname, `../node_modules/@modelcontextprotocol/${name}/dist/index.js`);
export const everything = node(upstream('server-everything'), 'stdio');
export const filesystem = (folder) => node(upstream('server-filesystem'), folder);
export const fixture = (name, ...args) => node(join(import.meta.dirname, name), ...args);
export const troubled = (...args) => node(join(import.meta.dirname, 'troubled-server.js'), ...args);

export const scope = { conversationId: 'test' };
export const textOf = ({ content }) => content.flatMap(({ text }) => text ?? []).join('\n');

/** Serves one MCP session over streamable HTTP on loopback. */
export async function overHttp(server, onRequest = () => {}) {
  const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => 'session' });
  await server.connect(transport);
  return listen((request) => onRequest(request) ?? transport.handleRequest(request));
}

export async function listen(fetch) {
  const http = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(http, 'listening');
  onTestFinished(() => void http.close().closeAllConnections());
  return `http://127.0.0.1:${http.address().port}/mcp`;
}

export async function clientOf(url, version = 2, options?) {
  const [McpClient, Transport] =
    version === 1 ? [ClientV1, TransportV1] : [Client, StreamableHTTPClientTransport];
  const client = new McpClient({ name: 'test', version: '1' }, options);
  await client.connect(new Transport(new URL(url)));
  onTestFinished(() => client.close());
  return client;
}

export const BARE_JSON = ['3201', '[1,2]', '"yes"', 'true', 'null', '0', ' [\n  1\n]'];

/** The `structuredContent` that Gemini CLI 0.72 gives a result. Its client fails the call unless that is an object, or absent. */
export function asGeminiReads({ content, structuredContent }) {
  try {
    return structuredContent || JSON.parse(content[0].text);
  } catch {
    return undefined;
  }
}
