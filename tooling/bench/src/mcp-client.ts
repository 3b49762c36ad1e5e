import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

export const AF = fileURLToPath(new URL('bin/af.js', import.meta.resolve('@af/cli/package.json')));
/** Room for the largest payload, so that it can also travel without a ticket. */
export const MAX_MESSAGE_BYTES = 200_000_000;

/** Connects to a Node program over stdio. */
export async function connect(cwd: string, ...args: string[]): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1' });
  const server = { command: process.execPath, args, cwd, maxBufferSize: MAX_MESSAGE_BYTES };
  await client.connect(new StdioClientTransport({ ...server, stderr: 'ignore' }));
  return client;
}
