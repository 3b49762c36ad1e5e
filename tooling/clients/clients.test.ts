import { execFile } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { CLIENTS } from './lib/clients.js';
import { install } from './lib/install.js';

const ORDERS = Array.from({ length: 5000 }, (_, id) => ({ id, cents: (id * 37) % 1000 }));

/** Runs a session that can reach only loopback. Its processes end with it, since it has their namespace to itself. */
async function isolatedSession(name, home, cwd) {
  const program = await install(CLIENTS[name].package, name);
  const asRoot = process.getuid() === 0 ? [] : ['--map-root-user'];
  const session = [process.execPath, join(import.meta.dirname, 'lib/session.js'), name, program];
  const script = 'ip link set lo up && exec "$@"';
  const env = { HOME: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin:/sbin` };
  const args = [
    ...asRoot,
    '--net',
    '--pid',
    '--kill-child',
    '--mount-proc',
    'sh',
    '-c',
    script,
    'sh',
    ...session,
  ];
  return JSON.parse((await promisify(execFile)('unshare', args, { cwd, env })).stdout);
}

test.each(Object.keys(CLIENTS))(
  'in %s, a scripted model reads a large file, queries it, passes it on by ref and runs a script',
  async (name) => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), 'af-client-')));
    onTestFinished(() => rmSync(home, { recursive: true, force: true }));
    const folder = join(home, 'project');
    const read = (file) => readFileSync(join(folder, file), 'utf8');
    mkdirSync(folder);
    writeFileSync(join(folder, 'orders.json'), JSON.stringify(ORDERS));

    const { commands, tools, results, original, unwrapped } = await isolatedSession(name, home, folder);
    const log = JSON.stringify({ commands, tools, results }, null, 2);
    expect([Object.values(commands).every(({ ok }) => ok), results.length], log).toEqual([true, 5]);

    const [ticket, total, , saved, denied] = results;
    const [ref] = /art_\w{22}/.exec(ticket);
    expect(ticket.length).toBeLessThan(4000);
    expect(total).toContain(`total ${ORDERS.reduce((sum, { cents }) => sum + cents, 0)}`);
    expect(read('copy.json') === read('orders.json')).toBe(true);
    expect([saved, read('count.txt')]).toEqual([expect.stringContaining('saved'), '5000 orders']);

    expect(tools.filter((tool) => tool?.endsWith('move_file'))).toEqual([]);
    expect(denied).toMatch(/no tool \\?"move_file/);
    expect(readdirSync(folder)).not.toContain('moved.json');

    expect(commands.ls.output).toContain(ref);
    expect(unwrapped).toBe(original);
  },
);
