import assert from 'node:assert/strict';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileArtifacts } from '@af/artifacts-file';
import { idleProxy } from '../idle-proxy.js';
import { AF, connect } from '../mcp-client.js';
import { race, type Figure } from '../measure.js';
import type { Client } from '@modelcontextprotocol/client';

const OTHER_ARTIFACTS = 20_000;

async function placingInAFullFolder(folder: string, server: string): Promise<Figure> {
  const store = fileArtifacts({ directory: join(folder, 'full') });
  const other = { kind: 'note', mediaType: 'text/plain', data: 'x', expiresAt: Date.now() + 3_600_000 };
  for (let count = 0; count < OTHER_ARTIFACTS; count += 100) {
    await Promise.all(Array.from({ length: 100 }, () => store.put({ conversationId: 'local' }, other)));
  }
  const proxyOn = (name: string): Promise<Client> =>
    connect(folder, AF, 'proxy', '--store', name, '--', process.execPath, server);
  const [full, empty] = [await proxyOn('full'), await proxyOn('empty')];
  const placing = (client: Client) => async (): Promise<void> => {
    const result = await client.callTool({ name: 'echo', arguments: { message: 'x'.repeat(10_000) } });
    assert(JSON.stringify(result).includes('placed'));
  };
  const figure = await race(
    ['Placing through af proxy, beside 20,000 artifacts', 'in a new folder', 2],
    300,
    {
      ours: placing(full),
      theirs: placing(empty),
    },
  );
  await Promise.all([full.close(), empty.close()]);
  return figure;
}

export default async function* proxy(folder: string): AsyncGenerator<Figure> {
  const server = fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-everything/dist/index.js'));
  yield* idleProxy(folder, server);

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

  yield await placingInAFullFolder(folder, server);
}
