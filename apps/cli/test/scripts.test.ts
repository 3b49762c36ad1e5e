import { copyFileSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { toolFilterOf } from '@af/mcp';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { connect } from '../../../packages/mcp/test/clients.js';
import { filesystem, textOf } from '../../../packages/mcp/test/support.js';
import { planWrap } from '../src/wrap/plan.js';
import { parseConfig } from '../src/wrap/servers.js';
import { applySteps } from '../src/wrap/step.js';
import { BIN, sandbox } from './sandbox.js';

const WORKBOOK = join(import.meta.dirname, '../../../packages/readers/test/fixtures/orders.xlsx');

function wrap(mcpServers, store = '/store') {
  const text = JSON.stringify({ mcpServers });
  const launch = { node: process.execPath, af: BIN, store, session: 'wrapped' };
  const steps = planWrap(parseConfig('mcp.json', text), { launch, filterOf: toolFilterOf });
  return JSON.parse(applySteps(text, steps)).mcpServers;
}
const scriptFlags = ({ args }) => args.filter((arg) => arg.startsWith('--script-'));

test('each wrapped server gets a valid script name of its own, and keeps it', () => {
  const names = ['my files', 'my.files', '1password', '日本', 'x'.repeat(80), 'x'.repeat(81)];
  const { af, ...wrapped } = wrap(Object.fromEntries(names.map((name) => [name, { command: 'one' }])));
  const given = Object.values(wrapped).flatMap(scriptFlags);
  expect(given.slice(0, 2)).toEqual(['--script-name=my_files_script', '--script-name=my_files2_script']);
  expect(new Set(given).size).toBe(names.length);
  for (const flag of given) expect(flag).toMatch(/^--script-name=[A-Za-z_][\w-]{0,62}$/);
  expect(scriptFlags(af)).toEqual([]);

  const again = wrap({ af, 'my.files': wrapped['my.files'], copy: wrapped['my.files'] });
  expect([again['my.files'], again.copy].flatMap(scriptFlags)).toEqual([
    given[1],
    '--script-name=copy_script',
  ]);
});

test("a script's reach follows the entry's lists, and an unknown restriction leaves it out", () => {
  const { af, one } = wrap({ one: { command: 'one', excludeTools: ['a'] } });
  const again = wrap({
    af,
    one: { ...one, excludeTools: ['b'], includeTools: ['c*'] },
    two: { command: 'two', readOnly: true },
  });
  expect(scriptFlags(again.one).sort()).toEqual([
    '--script-exclude=a',
    '--script-exclude=b',
    '--script-include=c*',
    '--script-name=one_script',
  ]);
  expect(scriptFlags(again.two)).toEqual([]);
});

test("a wrapped server's script reads a workbook, and another's writes its rows by ref after one yes", async () => {
  const cwd = realpathSync(sandbox().cwd);
  copyFileSync(WORKBOOK, join(cwd, 'orders.xlsx'));
  const servers = wrap(
    { from: { ...filesystem(cwd), excludeTools: ['write_*'] }, to: filesystem(cwd) },
    join(cwd, 'store'),
  );
  servers.from.args.splice(2, 0, '--script-tool', '*');
  let questions = 0;
  const person = {
    capabilities: { elicitation: {} },
    handlers: { 'elicitation/create': () => (questions++, { action: 'accept' }) },
  };
  const [from, to] = await Promise.all(
    ['from', 'to'].map(async (name) => {
      const client = await connect(new StdioClientTransport({ ...servers[name], cwd }), person);
      return async (code) => textOf(await client.call(`${name}_script`, { code }));
    }),
  );

  expect(await from('await tools.write_file({})')).toContain('no tool "write_file"');
  const read = `await tools.read_media_file({ path: '${cwd}/orders.xlsx' }`;
  expect(await from(`Object.values(${read})).every(Array.isArray) && Object.keys(${read})).join()`)).toMatch(
    /^Orders/,
  );
  const [ref] = /art_\w{22}/.exec(await from(`${read}, { as: 'ref' })`));
  await to(
    `for (const n of [1, 2]) await tools.write_file({ path: '${cwd}/' + n, content: '${ref}#/Orders' })`,
  );
  expect(JSON.parse(readFileSync(join(cwd, '2'), 'utf8')).length).toBeGreaterThan(0);
  expect(questions).toBe(1);
});
