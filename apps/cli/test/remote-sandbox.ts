import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { BIN, sandbox } from './sandbox.js';

export { oauthServer } from '../../../packages/mcp/test/oauth-server.js';

/** A home of its own, where `af` runs without blocking this process's servers. A page that it prints is visited. */
export function remoteSandbox(variables = {}) {
  const { cwd, write } = sandbox();
  const env = { HOME: cwd, PATH: process.env.PATH, ...variables };

  async function af(...args: string[]) {
    const child = spawn(process.execPath, [BIN, ...args], { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const output = { stdout: '', stderr: '' };
    child.stderr.on('data', (text) => (output.stderr += text));
    child.stdout.on('data', (text) => {
      output.stdout += text;
      const page = /http:\/\/127\.0\.0\.1:\d+\/authorize\S+/.exec(text);
      if (page) void fetch(page[0]);
    });
    const [status] = await once(child, 'close');
    return { status, ...output };
  }

  async function start(entry) {
    const client = new Client({ name: 'test', version: '1' });
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport({ ...entry, cwd, env: { ...env, ...entry.env } }));
    return { client, hello: async () => (await client.callTool({ name: 'hello' })).content[0].text };
  }
  return { cwd, write, af, start };
}
