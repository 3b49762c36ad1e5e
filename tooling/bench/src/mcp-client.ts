import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

export const AF = fileURLToPath(new URL('bin/af.js', import.meta.resolve('@af/cli/package.json')));

/** Connects to a Node program over stdio. */
export async function connect(cwd: string, ...args: string[]): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, stderr: 'ignore' }));
  return client;
}
