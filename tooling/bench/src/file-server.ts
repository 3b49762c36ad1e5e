// An MCP server that knows nothing of tickets: node file-server.js read|write
// It takes messages of any size, where a stock server stops at 10 MiB.
import { readFile, writeFile } from 'node:fs/promises';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { MAX_MESSAGE_BYTES } from './mcp-client.js';

const server = new McpServer({ name: 'files', version: '1' });
const path = z.string();
if (process.argv[2] === 'read') {
  server.registerTool(
    'read_file',
    { description: 'Read a file.', inputSchema: z.object({ path }) },
    async (args) => ({
      content: [{ type: 'text', text: await readFile(args.path, 'utf8') }],
    }),
  );
} else {
  const inputSchema = z.object({ path, content: z.string() });
  server.registerTool('write_file', { description: 'Write a file.', inputSchema }, async (args) => {
    await writeFile(args.path, args.content);
    return { content: [{ type: 'text', text: 'Written.' }] };
  });
}
await server.connect(new StdioServerTransport(undefined, undefined, { maxBufferSize: MAX_MESSAGE_BYTES }));
