import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createClaimCheck } from '@af/agent/claim-check';
import { readLog } from '@af/agent/records';
import { fileArtifacts } from '@af/artifacts-file';
import { AF, connect } from '../mcp-client.js';
import { race, type Figure } from '../measure.js';
import type { Client } from '@modelcontextprotocol/client';

const SCOPE = { conversationId: 'local' };
const RECORDS = 20_000;
const CALLS = 1000;

/** Stores a short text, and records that many reads of it. */
async function withReads(directory: string, count: number): Promise<string> {
  const store = fileArtifacts({ directory });
  const { ref } = (await store.put(SCOPE, { kind: 'note', mediaType: 'text/plain', data: 'Hello.' })).meta;
  const conversation = createClaimCheck({ store, records: true }).open(SCOPE);
  for (let done = 0; done < count; done += 50) {
    await Promise.all(
      Array.from({ length: 50 }, (_, index) =>
        conversation.run({ id: `call-${done + index}`, name: 'read_artifact', args: { ref } }, () => {}),
      ),
    );
  }
  return ref;
}

async function* smallCalls(folder: string): AsyncGenerator<Figure> {
  const server = fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-everything/dist/index.js'));
  const directory = join(folder, 'proxy');
  const ref = await withReads(directory, 0);
  const proxy = (...flags: string[]): Promise<Client> =>
    connect(folder, AF, 'proxy', '--store', directory, ...flags, '--', process.execPath, server);
  const [on, off] = [await proxy(), await proxy('--no-records')];
  const echoes = async (work: string, message: string): Promise<Figure> => {
    const echo = (client: Client) => async (): Promise<void> =>
      assert.match(JSON.stringify(await client.callTool({ name: 'echo', arguments: { message } })), /Hello/);
    const figure = await race([work, 'with --no-records'], CALLS, { ours: echo(on), theirs: echo(off) });
    return { ...figure, target: { plus: 2 } };
  };
  yield await echoes('A small call through af proxy, which leaves no record', 'Hello.');
  yield await echoes('One that is given a ref, and so leaves a record', ref);
  await Promise.all([on.close(), off.close()]);
  assert((await readLog(fileArtifacts({ directory }), [SCOPE])).calls.length >= CALLS);
}

/** Loading the page makes the server read the records again. */
async function pageLoads(full: string, short: string): Promise<Figure> {
  const servers = [full, short].map((store) => spawn(process.execPath, [AF, 'inspect', '--store', store]));
  try {
    const [ours, theirs] = await Promise.all(
      servers.map(async ({ stdout }) => {
        const url = /http\S+/.exec(String(await once(stdout, 'data')))![0];
        return async (): Promise<void> => {
          await (await fetch(url)).text();
          assert.match(await (await fetch(`${url}api/overview`)).text(), /read_artifact/);
        };
      }),
    );
    const figure = await race(['Reloading af inspect on those', 'on 50'], 3, {
      ours: ours!,
      theirs: theirs!,
    });
    return { ...figure, target: { plus: 1500 } };
  } finally {
    for (const server of servers) server.kill();
  }
}

async function* longLog(folder: string): AsyncGenerator<Figure> {
  const [full, short] = [join(folder, 'full'), join(folder, 'short')];
  await withReads(full, RECORDS);
  await withReads(short, 50);
  const log = (directory: string) => async (): Promise<void> => {
    const { stdout } = await promisify(execFile)(process.execPath, [AF, 'log', '--store', directory]);
    assert.equal(stdout.match(/read_artifact/g)?.length, 50);
  };
  const figure = await race(['af log on 20,000 records in a folder', 'on 50'], 3, {
    ours: log(full),
    theirs: log(short),
  });
  yield { ...figure, target: { plus: 1500 } };

  yield await pageLoads(full, short);

  const listing = (directory: string): (() => Promise<void>) => {
    const conversation = createClaimCheck({ store: fileArtifacts({ directory }) }).open(SCOPE);
    return async () =>
      assert.match(
        (await conversation.run({ id: 'list', name: 'read_artifact', args: {} }, () => {})).text,
        /note/,
      );
  };
  yield await race(["The model's listing, beside 20,000 records", 'beside 50', 1.5], 300, {
    ours: listing(full),
    theirs: listing(short),
  });
}

export default async function* records(folder: string): AsyncGenerator<Figure> {
  yield* smallCalls(folder);
  yield* longLog(folder);
}
