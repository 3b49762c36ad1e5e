import { mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getAllMcpTools, MCPServerStdio } from '@openai/agents';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { load, refIn, setUp, textsIn } from './support.js';

const SERVER = join(
  import.meta.dirname,
  '../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js',
);
const REPORT = 'A line of the "report".\n'.repeat(5000);
let folder, server;

beforeAll(async () => {
  folder = await realpath(await mkdtemp(join(tmpdir(), 'af-openai-')));
  await writeFile(join(folder, 'report.txt'), REPORT);
  server = new MCPServerStdio({
    command: process.execPath,
    args: [SERVER, folder],
    clientSessionTimeoutSeconds: 30,
  });
  await server.connect();
}, 60_000);
afterAll(async () => {
  await server.close();
  await rm(folder, { recursive: true });
});

test('with mcpServers, neither the description nor a ticket invites a ref into their tools', async () => {
  const { go, requests } = setUp([load], ['load'], { agent: { mcpServers: [server] } });
  const [ticket] = textsIn((await go()).history);
  const descriptions = Object.fromEntries(
    requests[0].tools.map(({ name, description }) => [name, description]),
  );
  expect(descriptions).toHaveProperty('write_file');
  expect(descriptions.read_artifact).toMatch(/load takes a ref.* No other tool does\./i);
  expect(JSON.parse(ticket).reason).toContain('as an argument of only load');
});

test("a server's wrapped tools give tickets, and write a ref's data", async () => {
  const [from, whole, framed] = ['report.txt', 'whole.txt', 'framed.txt'].map((name) => join(folder, name));
  const { go, requests } = setUp(await getAllMcpTools([server]), [
    () => ['read_text_file', { path: from }],
    ([ticket]) => ['write_file', { path: whole, content: refIn(ticket) }],
    ([ticket]) => ['write_file', { path: framed, content: `Report:\n{{${refIn(ticket)}}}` }],
    ([ticket]) => ['write_file', { path: from, content: `Report:\n${refIn(ticket)}` }],
  ]);
  expect(textsIn((await go()).history)[3]).toContain('inside longer text');
  expect(await Promise.all([whole, framed, from].map((path) => readFile(path, 'utf8')))).toEqual([
    REPORT,
    `Report:\n${REPORT}`,
    REPORT,
  ]);
  expect(requests[0].tools.at(-1).description).toContain('write_file');
});
