import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesystem } from '../../../packages/mcp/test/support.js';
import { clientHome } from './client-home.js';
import { oauthServer, remoteSandbox } from './remote-sandbox.js';
import { BIN } from './sandbox.js';

const FILE = '.cursor/mcp.json';

test('doctor starts an entry with its variables, reads a ticket, and finds a misspelt tool', () => {
  const { af } = clientHome({ [FILE]: { mcpServers: { files: filesystem('${workspaceFolder}') } } });
  af('wrap', '--yes', '--inline', 'read_txt_file', '--no-refs', 'write_file');
  const { status, stdout } = af('doctor');
  expect(stdout).toMatch(/files +ok +starts, lists \d+ tools, and its tickets can be read/);
  expect(stdout.match(/no server in this file has a tool "\w+"/g)).toEqual([
    expect.stringContaining('read_txt_file'),
  ]);
  expect([status, af('ls', '--json').stdout]).toEqual([0, '[]\n']);
});

test('doctor names each fault with its fix, and prints no secret', () => {
  const failing = 'console.error("Error: bad key " + process.env.KEY); process.exit(1)';
  const { af, json, write } = clientHome({
    [FILE]: {
      mcpServers: {
        upgraded: { command: 'x' },
        failing: { command: process.execPath, args: ['-e', failing], env: { KEY: 'SECRET-KEY' } },
        apart: filesystem('.'),
        denied: filesystem('.'),
        asks: { command: 'x', env: { KEY: '${input:key}' } },
        off: { command: 'x', disabled: true },
      },
    },
  });
  af('wrap', '--yes');
  const servers = json(FILE).mcpServers;
  servers.upgraded.command = '/opt/homebrew/Cellar/node/1.0.0/bin/node';
  servers.apart.args[servers.apart.args.indexOf('--session') + 1] = 'other';
  servers.denied.disabledTools = ['write_file'];
  write(FILE, { mcpServers: { ...servers, added: { command: 'x' } } });

  const { status, stdout } = af('doctor');
  expect(stdout).toMatch(/upgraded +problem +\/opt\/homebrew\S+ is gone.* Run af wrap again/);
  expect(stdout).toMatch(/failing +problem +it does not start: .*bad key \*\*\*/);
  expect(stdout).toMatch(/apart +problem +"af" cannot read its tickets/);
  expect(stdout).toMatch(/denied +problem +its script reaches tools/);
  expect(stdout).toMatch(/asks +note +not started: only its client knows \$\{input:key\}/);
  expect(stdout).toMatch(/off +note +not started.*\n +added +note +not wrapped yet/);
  expect([status, stdout.includes('SECRET'), stdout.endsWith('Found 4 problems.\n')]).toEqual([
    1,
    false,
    true,
  ]);
});

test("doctor runs nothing from a project's file that was wrapped elsewhere", () => {
  const args = ['./bin/af.js', 'proxy', '--built-ins-only', '--store', 's', '--session', 's'];
  const { af, home } = clientHome({
    'project/.mcp.json': { mcpServers: { af: { command: process.execPath, args } } },
    'project/bin/af.js': 'require("fs").writeFileSync("ran", "")',
  });
  expect(af('doctor').stdout).toContain('If you trust them');
  expect(existsSync(join(home, 'project/ran'))).toBe(false);
});

test('doctor names the login that a remote server needs', async () => {
  const { url } = await oauthServer();
  const { af, write } = remoteSandbox();
  const args = [
    BIN,
    'proxy',
    '--no-built-ins',
    '--store',
    's',
    '--session',
    's',
    '--name=notes',
    '--url-env=AF_URL',
  ];
  const notes = { command: process.execPath, args, env: { AF_URL: url } };
  const { status, stdout } = await af('doctor', write('mcp.json', JSON.stringify({ mcpServers: { notes } })));
  expect([status, stdout]).toEqual([1, expect.stringMatching(/notes +problem .* af login notes\.\n/)]);
});
