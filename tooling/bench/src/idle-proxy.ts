import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { MB } from './data.js';
import { AF } from './mcp-client.js';
import { median, timed, type Figure } from './measure.js';
import type { Readable } from 'node:stream';

const ROUNDS = 7;
const PRELOAD = ['--import', new URL('report-usage.js', import.meta.url).href];

interface Usage {
  readonly ms: number;
  readonly bytes: number;
}

/** What one wrapped server costs: a proxy that has listed its tools, without the server's own process. */
export async function* idleProxy(folder: string, server: string): AsyncGenerator<Figure> {
  const rounds: { ours: Usage; theirs: Usage }[] = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ ours: await ofProxy(folder, server), theirs: await ofBareNode() });
  const of = (side: 'ours' | 'theirs', key: keyof Usage): number =>
    median(rounds.map((each) => each[side][key]));
  const against = 'a bare `node` process';
  const memory = { ours: of('ours', 'bytes') / MB, theirs: of('theirs', 'bytes') / MB };
  yield { work: 'Resident memory of an idle proxy', against, unit: 'MB', ...memory, target: { times: 1.5 } };
  yield timed('CPU time to start a proxy and list its tools', against, of('ours', 'ms'), of('theirs', 'ms'));
}

async function ofProxy(cwd: string, server: string): Promise<Usage> {
  const command = process.execPath;
  const flags = ['--no-built-ins', '--script-name', 'everything_script'];
  const args = [...PRELOAD, AF, 'proxy', ...flags, '--', command, server];
  const transport = new StdioClientTransport({ command, args, cwd, stderr: 'pipe' });
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  assert((await client.listTools()).tools.some(({ name }) => name === 'echo'));
  return usageOf(transport.pid!, transport.stderr as Readable).finally(() => client.close());
}

async function ofBareNode(): Promise<Usage> {
  const bare = spawn(process.execPath, [...PRELOAD, '-e', 'process.stdin.resume(); console.log()']);
  await once(bare.stdout, 'data');
  return usageOf(bare.pid!, bare.stderr).finally(() => bare.kill());
}

async function usageOf(pid: number, stderr: Readable): Promise<Usage> {
  process.kill(pid, 'SIGUSR2');
  for await (const line of createInterface(stderr))
    if (line.startsWith('usage ')) return JSON.parse(line.slice('usage '.length)) as Usage;
  throw new Error('The process ended before it reported its usage.');
}
