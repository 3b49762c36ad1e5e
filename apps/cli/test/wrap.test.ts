import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse } from 'jsonc-parser';
import { expect, onTestFinished, test } from 'vitest';
import { filesystem, textOf } from '../../../packages/mcp/test/support.js';
import { readConfigFile, replaceConfigFile } from '../src/wrap/config-file.js';
import { BIN, sandbox } from './sandbox.js';

/** A home folder with `mcp.json` in it. */
function home(content) {
  const cwd = fs.realpathSync(sandbox().cwd);
  const file = join(cwd, 'mcp.json');
  const write = (value) =>
    fs.writeFileSync(file, value.constructor === Object ? JSON.stringify(value, null, 2) : value);
  const read = () => fs.readFileSync(file, 'utf8');
  const run = (bin, args) =>
    spawnSync(process.execPath, [bin, ...args], { cwd, env: { HOME: cwd }, encoding: 'utf8' });
  write(content);
  return { cwd, file, write, read, run, json: () => parse(read()), af: (...args) => run(BIN, args) };
}
const ONE = { mcpServers: { one: { command: 'one' } } };
/** What wrap says on a machine whose Node comes from a version manager. */
const VERSIONED_NODE = /^af: .* will go with this version of Node.*\n/;
const flag = ({ args }, name) => args[args.indexOf(name) + 1];

const VS_CODE = `\ufeff{
	"inputs": [{ "id": "key", "type": "promptString" }],
	"servers": { // mine
		"db": {
			"type": "stdio",
			"command": "npx",
			"args": [
				// pinned
				"db@1", "--password=SECRET",
			],
			"env": { "KEY": "SECRET", "OTHER": "\${input:key}" },
			"envFile": "\${workspaceFolder}/.env",
		},
		"remote": { "url": "http://\${input:host}/SECRET", "headers": { "Authorization": "SECRET" } },
	},
}
`.replaceAll('\n', '\r\n');

test('a file keeps its layout, a dry run writes nothing, and no secret is printed', () => {
  const { af, read, cwd } = home(VS_CODE);
  const runs = [af('wrap', 'mcp.json', '--dry-run')];
  expect(read()).toBe(VS_CODE);
  expect(runs[0].stdout).toMatch(
    /db +would be wrapped\n {2}- "command": "npx"\n.*\n.*"--", "npx", …its own\]/,
  );
  expect(runs[0].stdout).toMatch(/remote +left alone: only its client knows/);

  runs.push(af('wrap', 'mcp.json'));
  const wrapped = read();
  expect(wrapped).toContain('{ // mine\r\n\t\t"af": {\r\n\t\t\t"type": "stdio",\r\n');
  expect(wrapped).toContain('\r\n\t\t\t\t"npx",\r\n\t\t\t\t// pinned\r\n');
  runs.push(af('wrap', 'mcp.json'), af('unwrap', 'mcp.json', '--dry-run'));
  expect(read()).toBe(wrapped);

  runs.push(af('unwrap', 'mcp.json'));
  expect(read()).toBe(VS_CODE);
  expect(runs.map(({ status, stderr }) => [status, stderr.replace(VERSIONED_NODE, '')])).toEqual(
    Array(5).fill([0, '']),
  );
  expect(runs.map(({ stdout }) => stdout).join()).not.toContain('SECRET');
  expect(fs.readdirSync(cwd)).toEqual(['mcp.json']);
});

test('wrap again takes only a new server and updates paths, and unwrap keeps later changes', () => {
  const { af, json, write, cwd } = home(ONE);
  af('wrap', 'mcp.json', '--store', 'kept', '--session', 'mine');
  const { one, af: builtIns } = json().mcpServers;
  const args = ['/old/bin/af.js', 'proxy', '--ttl', '60', ...one.args.slice(2), '--verbose'];
  write({
    mcpServers: { one: { command: '/old/node', args }, two: { command: 'two' }, renamed: builtIns },
    x: 1,
  });

  expect(af('wrap', 'mcp.json').stdout).toMatch(
    /^one +updated: node, af\ntwo +wrapped\nrenamed +updated: options\nSaved/,
  );
  const { mcpServers } = json();
  expect(mcpServers.one).toEqual({ command: builtIns.command, args: [BIN, ...args.slice(1)] });
  expect([flag(mcpServers.two, '--store'), flag(mcpServers.two, '--session')]).toEqual([
    join(cwd, 'kept'),
    'mine',
  ]);
  af('unwrap', 'mcp.json');
  expect(json()).toEqual({
    mcpServers: { one: { command: 'one', args: ['--verbose'] }, two: { command: 'two' } },
    x: 1,
  });
});

test('a link and the mode survive; a link has the session of its file, and a copy its own', () => {
  const { af, cwd, file, json, read } = home(ONE);
  fs.chmodSync(file, 0o640);
  fs.symlinkSync('mcp.json', join(cwd, 'link.json'));
  af('wrap', 'link.json');
  expect(fs.readlinkSync(join(cwd, 'link.json'))).toBe('mcp.json');
  expect(fs.statSync(file).mode & 0o777).toBe(0o640);
  expect(flag(json().mcpServers.one, '--store')).toBe(join(cwd, '.af/artifacts'));
  expect(af('wrap', 'mcp.json').stdout).toContain('Nothing to change');
  fs.writeFileSync(join(cwd, 'copy.json'), read());
  expect(af('wrap', 'copy.json').stdout).toMatch(/one +updated: session/);
});

test("Claude Code's projects share the one af entry of the user", () => {
  const { af, json } = home({ mcpServers: {}, projects: { '/a': ONE, '/b': ONE, '/c': {} } });
  expect(af('wrap', 'mcp.json').stdout).toMatch(
    /^one \(\/a\) +wrapped\none \(\/b\) +wrapped\naf +added.*\nSaved/,
  );
  expect(Object.keys(json().mcpServers)).toEqual(['af']);
});

test('an entry that could not work behind the proxy is left alone, and named', () => {
  const { af, read } = home({
    servers: {
      byHand: { command: 'af', args: ['proxy', '--', 'x'] },
      byPath: { command: 'node', args: [BIN, 'proxy', '--config', 'other.json'] },
      line: { command: 'npx -y server SECRET' },
      boxed: { command: 'x', sandboxEnabled: true },
      odd: { command: 'x', args: 'SECRET' },
      empty: null,
    },
  });
  const before = read();
  const { stdout } = af('wrap', 'mcp.json');
  expect(stdout.match(/^\w+(?= +left alone: )/gm)).toEqual([
    'byHand',
    'byPath',
    'line',
    'boxed',
    'odd',
    'empty',
  ]);
  expect(stdout).not.toContain('SECRET');
  expect(af('unwrap', 'mcp.json').stdout).toMatch(/^byHand .*\nbyPath .*\nNothing to change/);
  expect(read()).toBe(before);
});

test.each([
  ['{"mcpServers": {"a": {\n"env": {"KEY": SECRET}}}}', 'not JSON: InvalidSymbol on line 2'],
  ['', 'not JSON'],
  ['[]', 'no object of servers'],
  ['{"servers": {"a": {"command": "x"},\n"a": {"command": "y"}}}', '"a" is there a second time on line 2'],
  ['{"servers": {"a": {"command": "x", "args": [], "args": []}}}', '"args" is there a second time'],
  ['{"servers": {"af": {"command": "x"}}}', '"af" has the name that af wrap needs. Rename it'],
  [Buffer.from(`\ufeff${JSON.stringify(ONE)}`, 'utf16le'), 'not UTF-8'],
  [JSON.stringify(ONE), 'read-only', 0o444],
])(
  'a file that cannot be wrapped is untouched, and the message says why (%#)',
  (content, why, mode = 0o644) => {
    const { af, file, cwd } = home(content);
    fs.chmodSync(file, mode);
    const { status, stdout, stderr } = af('wrap', 'mcp.json');
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(why)]);
    expect(stderr).not.toContain('SECRET');
    expect([fs.readFileSync(file), fs.readdirSync(cwd)]).toEqual([Buffer.from(content), ['mcp.json']]);
  },
);

test('what a client writes between the read and the write is not lost', async () => {
  const { file, write, read, cwd } = home(ONE);
  const before = await readConfigFile(file);
  write('{"theirs": 1}');
  await expect(replaceConfigFile(before, '{}')).rejects.toThrow('another program wrote to it');
  expect([read(), fs.readdirSync(cwd)]).toEqual(['{"theirs": 1}', ['mcp.json']]);
});

test("an af in npx's cache warns that it may vanish", () => {
  const { cwd, run } = home(ONE);
  const bin = join(cwd, '_npx/1/bin/af.js');
  fs.mkdirSync(dirname(bin), { recursive: true });
  fs.writeFileSync(bin, `import(${JSON.stringify(BIN)});`);
  expect(run(bin, ['wrap', 'mcp.json'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("npx's cache"),
  });
});

test('with no PATH, a file moves by ticket between two wrapped servers, and af queries it', async () => {
  const { af, cwd, write, json } = home(ONE);
  const [from, to, bin] = ['from', 'to', 'my bin'].map((name) => join(cwd, name));
  for (const folder of [from, to, bin]) fs.mkdirSync(folder);
  const rows = JSON.stringify(Array.from({ length: 5000 }, (_, id) => ({ id })));
  fs.writeFileSync(join(from, 'rows.json'), rows);
  // The second server is found only on its entry's own PATH, and serves its entry's own cwd.
  fs.symlinkSync(process.execPath, join(bin, 'own-node'));
  const writer = { command: 'own-node', args: filesystem('.').args, env: { PATH: bin }, cwd: to };
  write({ mcpServers: { reader: filesystem(from), writer } });
  af('wrap', 'mcp.json');

  async function start(name) {
    const entry = json().mcpServers[name];
    const client = new Client({ name: 'test', version: '1' });
    const env = { HOME: cwd, PATH: '', ...entry.env };
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport({ cwd, ...entry, env }));
    const tools = (await client.listTools()).tools.map((tool) => tool.name);
    return {
      tools,
      call: async (tool, args) => textOf(await client.callTool({ name: tool, arguments: args })),
    };
  }
  const [source, target, builtIns] = await Promise.all(['reader', 'writer', 'af'].map(start));
  expect(builtIns.tools).toContain('query_artifact');
  expect(source.tools.filter((tool) => builtIns.tools.includes(tool))).toEqual([]);

  const ticket = await source.call('read_text_file', { path: join(from, 'rows.json') });
  const [ref] = /art_\w{22}/.exec(ticket);
  await target.call('write_file', { path: join(to, 'copy.json'), content: ref });
  expect(fs.readFileSync(join(to, 'copy.json'), 'utf8')).toBe(rows);
  expect(await builtIns.call('query_artifact', { code: `${ref}.length` })).toBe('5000');
});

test('with two projects, no chat is shown the results of another, and the model is told what takes refs', async () => {
  const { af, json, cwd, write } = home({});
  const files = { ...filesystem(cwd), includeTools: ['read_text_file', 'write_file'] };
  const db = { url: 'http://${input:host}' };
  write({
    mcpServers: {},
    projects: { '/a': { mcpServers: { files, db } }, '/b': { mcpServers: { db: files, docs: files } } },
  });
  af('wrap', 'mcp.json', '--no-refs', 'write_file');
  expect(af('wrap', 'mcp.json').stdout).toContain('Nothing to change');
  const entry = json().projects['/a'].mcpServers.files;
  expect(entry.includeTools).toEqual(files.includeTools);

  const [server, builtIns] = await Promise.all(
    [entry, json().mcpServers.af].map(async ({ command, args }) => {
      const client = new Client({ name: 'test', version: '1' });
      await client.connect(new StdioClientTransport({ command, args, cwd }));
      onTestFinished(() => client.close());
      return client;
    }),
  );
  const call = async (client, name, args) => textOf(await client.callTool({ name, arguments: args }));
  const path = join(cwd, 'long.txt');
  fs.writeFileSync(path, 'line\n'.repeat(5000));
  const { ref } = JSON.parse(await call(server, 'read_text_file', { path }));
  expect(await call(server, 'write_file', { path, content: ref })).toContain('is a ref');
  expect(await call(builtIns, 'read_artifact', { ref })).toMatch(/^line\n/);

  const { tools } = await builtIns.listTools();
  expect(tools[0].description).toMatch(
    /servers files, docs, except write_file, takes a ref.*No other tool does/,
  );
  const seen = [
    await call(builtIns, 'read_artifact', {}),
    await call(builtIns, 'query_artifact', { code: `art_${'a'.repeat(22)}.length` }),
    await builtIns.listResources(),
  ];
  expect(JSON.stringify(seen)).not.toContain(ref);
});

test('a list of allowed servers gains the af entry until unwrap, and one that excludes it is named', () => {
  const { af, read, json, write } = home({ ...ONE, mcp: { allowed: ['one'] } });
  const before = read();
  af('wrap', 'mcp.json');
  expect(json().mcp.allowed).toEqual(['af', 'one']);
  af('unwrap', 'mcp.json');
  expect(read()).toBe(before);

  write({ ...ONE, mcp: { excluded: ['af'] } });
  expect(af('wrap', 'mcp.json').stderr).toMatch(/"mcp.excluded" .* Remove that name/);
  expect(json().mcpServers).toEqual(ONE.mcpServers);
});
