import { cpSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { createClaimCheck } from '@af/agent/claim-check';
import { quickjsRunner } from '@af/runner-quickjs';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { connect } from '../../../packages/mcp/test/clients.js';
import { filesystem, textOf } from '../../../packages/mcp/test/support.js';
import { BIN, LOCAL, sandbox } from './sandbox.js';

const ORDERS = Array.from({ length: 2000 }, (_, id) => ({ id, total: id % 7 }));
const refIn = (text) => /art_\w{22}/.exec(text)[0];
const query = quickjsRunner();

function proxy(cwd, ...args) {
  const command = { command: process.execPath, args: [BIN, 'proxy', '--store', '.af/artifacts', ...args] };
  return connect(new StdioClientTransport({ ...command, cwd }));
}
const call = async (client, name, args) => textOf(await client.callTool({ name, arguments: args }));

/** Makes calls in this process, on the sandbox's store. */
function caller(store, options = {}) {
  const tools = { login: ({ user }) => ({ user, access_token: 'tok-98765' }), orders: () => ORDERS };
  const conversation = createClaimCheck({ store, records: true, query, ...options }).open(LOCAL, {
    tools: Object.keys(tools).map((name) => ({ name })),
  });
  let calls = 0;
  const runTool = ({ name, args }) => tools[name](args);
  return async (name, args = {}, execute = tools[name]) =>
    (await conversation.run({ id: `call-${++calls}`, name, args }, execute, { runTool })).text;
}

test('a number that two wrapped proxies computed is traced to its source, and erased with its session', async () => {
  const { af, write, cwd } = sandbox();
  const path = join(realpathSync(cwd), write('orders.json', JSON.stringify(ORDERS)));
  const { command, args } = filesystem(realpathSync(cwd));
  const [files, builtIns, unrecorded] = await Promise.all([
    proxy(cwd, '--session', 'wrap-1', '--no-built-ins', '--name', 'files', '--', command, ...args),
    proxy(cwd, '--session', 'wrap-1', '--built-ins-only'),
    proxy(cwd, '--session', 'wrap-1', '--built-ins-only', '--no-records'),
  ]);
  const ref = refIn(await call(files, 'read_text_file', { path }));
  const code = `${ref}.reduce((sum, { total }) => sum + total, 0)`;
  expect(await call(unrecorded, 'read_artifact', { ref, path: '/3/total' })).toBe('3');
  expect(await call(builtIns, 'query_artifact', { code })).toBe('5995');
  await Promise.all([files, builtIns, unrecorded].map((client) => client.close()));

  const log = JSON.parse(af('log', '--json').stdout);
  expect(log).toMatchObject([
    { tool: 'read_text_file', source: 'files', args: { path }, made: [ref] },
    { tool: 'query_artifact', args: { code }, result: '5995' },
  ]);
  expect(log[0].runId).not.toBe(log[1].runId);
  const { stdout } = af('explain', log[1].ref);
  const places = [code, '5995', `Artifact ${ref}`, 'read_text_file (files)', path].map((part) =>
    stdout.indexOf(part),
  );
  expect(places).toEqual(places.filter((place) => place >= 0).sort((a, b) => a - b));
  expect(JSON.parse(af('ls', '--json', '--session', 'wrap-1').stdout)).toMatchObject([{ ref }]);

  expect(af('erase', '--session', 'wrap-1', '--yes').stdout).toContain('3 artifacts');
  expect(af('stats').stderr).toContain('is empty');
});

test('a script is explained with its code and each of its calls, and no secret', async () => {
  const { af, store } = sandbox();
  const run = caller(store, { scripts: { tools: 'all' } });
  const code = `const word = 'hunter22';\nawait tools.login({ user: 'ann', auth: { password: word } });\n(await tools.orders()).length`;
  await run('run_script', { code });
  const [record] = JSON.parse(af('log', '--json').stdout);
  expect(record.keptOut).toBeGreaterThan(10_000);
  const [text, json] = [af('explain', record.ref).stdout, af('explain', record.ref, '--json').stdout];
  expect(text).toContain('(await tools.orders()).length');
  expect(text).toMatch(/1\. login {"user":"ann","auth":"\[masked\]"} succeeded.*\n +2\. orders {} succeeded/);
  expect(text + json).not.toMatch(/hunter22|tok-98765/);
});

test('af stats shows a loss as a loss, and names a tool that is always read whole', async () => {
  const { af, store } = sandbox();
  const run = caller(store, { maxInlineChars: 1000 });
  await run('query_artifact', { code: `${refIn(await run('orders'))}.length` });
  const page = refIn(await run('get_page', {}, () => 'A line of the page.\n'.repeat(80)));
  await run('read_artifact', { ref: page });
  const { stdout } = af('stats');
  expect(stdout).toMatch(/^orders +1 +[\d,]+ +\d+ +\d+ +[\d,]+\nget_page .* -\d+ \(a loss\)$/m);
  expect(stdout).toContain('estimates');
  expect(stdout.match(/--inline \w+/g)).toEqual(['--inline get_page']);
});

test('af log pages, and escape codes in a name, an argument or a result stay text', async () => {
  const { af, store, put } = sandbox();
  const [run, ref, red] = [caller(store), await put({ label: 'a\u001b[31m\nCall' }), '\u001b[31m\u202e'];
  for (const page of [1, 2, 3])
    await run(`send${red}`, { page, red, body: ref }, () => `${red}\nCall forged`);
  const latest = af('log', '--limit', '2');
  expect(latest.stdout.match(/"page":\d/g)).toEqual(['"page":2', '"page":3']);
  const before = refIn(latest.stderr);
  expect(af('log', '--before', before).stdout.match(/"page":\d/g)).toEqual(['"page":1']);
  const explained = af('explain', before).stdout;
  expect([af('rm', before).status, af('explain', before).status]).toEqual([0, 1]);
  expect(explained.match(/^Call/gm)).toHaveLength(1);
  for (const code of ['\u001b', '\u202e'])
    expect(latest.stdout + explained + af('stats').stdout).not.toContain(code);

  // The other two records name the artifact, so they go with it.
  expect(af('rm', ref).status).toBe(0);
  expect(await store.scopes()[Symbol.asyncIterator]().next()).toMatchObject({ done: true });
});

test('records of version 1 are read whole', () => {
  const { af, directory } = sandbox();
  cpSync(join(import.meta.dirname, 'fixtures/records-v1'), directory, { recursive: true });
  const [orders, sum] = JSON.parse(af('log', '--json').stdout);
  expect(orders).toMatchObject({ tool: 'orders', source: 'shop', args: { year: 2025, api_key: '[masked]' } });
  expect(JSON.parse(af('explain', sum.ref, '--json').stdout)).toMatchObject({
    calls: [{ builtIn: 'query', result: '5995', used: orders.made }, orders],
    artifacts: [{ label: 'orders result', state: 'removed', madeBy: orders.ref }],
  });
  expect(JSON.parse(af('stats', '--json').stdout).savings).toMatchObject({
    keptOut: orders.keptOut,
    tickets: orders.spent,
    readBack: sum.spent,
  });
});
