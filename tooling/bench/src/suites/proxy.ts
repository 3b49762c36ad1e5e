import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { AF, connect } from '../mcp-client.js';
import { race, type Figure } from '../measure.js';
import type { Client } from '@modelcontextprotocol/client';

export default async function* proxy(folder: string): AsyncGenerator<Figure> {
  const server = fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-everything/dist/index.js'));
  const direct = await connect(folder, server);
  const proxied = await connect(folder, AF, 'proxy', '--', process.execPath, server);
  const echo = (client: Client) => async (): Promise<void> =>
    assert(!(await client.callTool({ name: 'echo', arguments: { message: 'Hello.' } })).isError);
  const figure = await race(['A small call through af proxy', 'the same call, direct'], 2000, {
    ours: echo(proxied),
    theirs: echo(direct),
  });
  await Promise.all([direct.close(), proxied.close()]);
  yield { ...figure, target: { plus: 2 } };
}
