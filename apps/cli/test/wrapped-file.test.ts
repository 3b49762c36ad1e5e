// fixtures/v1 holds a client's file before and after `af wrap` 1.1.0. fixtures/clients-v2 holds the layouts
// that came next: TOML, a command as one list, and a list of allowed servers.
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse } from 'jsonc-parser';
import { expect, onTestFinished, test } from 'vitest';
import { filesystem, textOf } from '../../../packages/mcp/test/support.js';
import { planUnwrap } from '../src/wrap/plan.js';
import { parseConfig } from '../src/wrap/servers.js';
import { applySteps } from '../src/wrap/step.js';
import { BIN, sandbox } from './sandbox.js';

// The remote entry's host becomes a variable, or else wrap would connect to whatever has that port on this machine.
const fixture = (name) =>
  readFileSync(new URL(`fixtures/v1/${name}.jsonc`, import.meta.url), 'utf8').replace(
    'localhost:8080',
    '${input:host}',
  );

test.each([[['unwrap']], [['wrap', 'unwrap']]])(
  'a version 1 file gets its bytes back after %j',
  (commands) => {
    const { cwd, af, write } = sandbox();
    const file = write('mcp.json', fixture('wrapped'));
    for (const command of commands) expect(af(command, file).status).toBe(0);
    expect(readFileSync(join(cwd, file), 'utf8')).toBe(fixture('original'));
  },
);

test('a version 1 file gets scripts from a new wrap', () => {
  const { cwd, af, write } = sandbox();
  af('wrap', write('mcp.json', fixture('wrapped')));
  expect(parse(readFileSync(join(cwd, 'mcp.json'), 'utf8')).mcpServers.files.args).toContain(
    '--script-name=files_script',
  );
});

test.each(['config.toml', 'opencode.json', 'settings.json'])('a version 2 %s gets its bytes back', (name) => {
  const read = (stage) =>
    readFileSync(new URL(`fixtures/clients-v2/${stage}/${name}`, import.meta.url), 'utf8');
  const wrapped = read('wrapped');
  expect(applySteps(wrapped, planUnwrap(parseConfig(name, wrapped)))).toBe(read('original'));
});

test('the command lines in a version 1 file start proxies that share their results', async () => {
  const { cwd, write } = sandbox();
  symlinkSync(filesystem(cwd).args[0], join(cwd, 'files.js'));
  const { mcpServers } = parse(
    fixture('wrapped')
      .replaceAll('/usr/bin/node', process.execPath)
      .replaceAll('/opt/af/bin/af.js', BIN)
      .replaceAll('/home/user', cwd),
  );
  async function call(entry, name, args) {
    const client = new Client({ name: 'test', version: '1' });
    const env = { HOME: cwd, PATH: dirname(process.execPath) };
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport({ cwd, ...mcpServers[entry], env }));
    return textOf(await client.callTool({ name, arguments: args }));
  }

  const path = join(
    cwd,
    write('rows.json', JSON.stringify(Array.from({ length: 5000 }, (_, id) => ({ id })))),
  );
  const [ref] = /art_\w{22}/.exec(await call('files', 'read_text_file', { path }));
  expect(await call('af', 'query_artifact', { code: `${ref}.length` })).toMatch(/^5000\b/);
});
