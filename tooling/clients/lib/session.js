// One client's session: node session.js CLIENT PROGRAM. It is started with only loopback, in a new HOME, and prints
// what happened as JSON.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { CLIENTS } from './clients.js';
import { startModel } from './scripted-model.js';

const AF = join(import.meta.dirname, '../../../apps/cli/bin/af.js');
const FILESYSTEM = join(
  import.meta.dirname,
  '../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js',
);
const TIME_LIMIT_MS = 240_000;

const [name, program] = process.argv.slice(2);
const client = CLIENTS[name];
const folder = process.cwd();

function run(command, args, env = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, timeout: TIME_LIMIT_MS };
    const done = (error, stdout, stderr) =>
      resolve({ ok: !error, output: stdout + stderr || error?.message });
    execFile(command, args, options, done).stdin.end();
  });
}
const af = (...args) => run(process.execPath, [AF, ...args]);

const model = await startModel(client.api, folder);
const file = join(homedir(), client.file);
const original = client.config({ url: model.url, server: [process.execPath, FILESYSTEM, folder] });
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, original);

// Nobody is there to answer a script's question.
const commands = { wrap: await af('wrap', '--yes', '--script-tool', '*') };
commands.client = await run(program, client.args, client.env(model.url));
commands.ls = await af('ls');
commands.unwrap = await af('unwrap', '--yes');

const report = { commands, ...model.seen, original, unwrapped: readFileSync(file, 'utf8') };
process.stdout.write(JSON.stringify(report), () => process.exit());
