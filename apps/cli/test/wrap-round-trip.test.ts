import fc from 'fast-check';
import { getStaticTOMLValue, parseTOML } from 'toml-eslint-parser';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { toolFilterOf } from '@af/mcp';
import { planUnwrap, planWrap } from '../src/wrap/plan.js';
import { entriesOf, parseConfig } from '../src/wrap/servers.js';
import { applySteps } from '../src/wrap/step.js';

const LAUNCH = { node: '/a b/node', af: 'C:\\"x"\\bin\\af.js', store: '/store', session: 's' };
const RUNS = { seed: 17, numRuns: 500 };
const wrap = (text, launch = LAUNCH, noRefs = [], path = 'mcp.json') => {
  const flags = noRefs.map((value) => ({ name: 'no-refs', value }));
  return applySteps(text, planWrap(parseConfig(path, text), { launch, filterOf: toolFilterOf, flags }));
};
const unwrap = (text, path = 'mcp.json') => applySteps(text, planUnwrap(parseConfig(path, text)));
const valueOf = (text) => parse(text.replace('\ufeff', ''));

const stdio = fc
  .record(
    {
      command: fc.constantFrom('npx', '${workspaceFolder}/run', '${BIN:-a b}', 'C:\\é.exe'),
      args: fc.array(fc.oneof(fc.string(), fc.constantFrom('--', '--store', '// a', 8080)), { maxLength: 3 }),
      env: fc.constant({ KEY: 'secret' }),
      disabled: fc.boolean(),
    },
    { requiredKeys: ['command'] },
  )
  .chain((entry) => fc.shuffledSubarray(Object.entries(entry), { minLength: Object.keys(entry).length }))
  .map(Object.fromEntries);
const servers = fc.dictionary(
  fc.constantFrom('a', 'b', 'é "c"', ''),
  fc.oneof(
    { arbitrary: stdio, weight: 4 },
    { arbitrary: fc.constant({ url: 'http://localhost' }), weight: 1 },
  ),
);
const config = fc
  .tuple(servers, servers)
  .chain(([one, two]) =>
    fc.constantFrom(
      { mcpServers: one },
      { inputs: [], servers: one },
      { mcp: { servers: one } },
      { context_servers: one },
      { mcpServers: one, mcp: { allowed: ['a'] } },
      { mcpServers: one, mcp: { allowed: ['af', 'a'] } },
      { mcpServers: one, projects: { '/p': { mcpServers: two } } },
      { projects: { '/p': { mcpServers: one }, '/q': { mcpServers: two } } },
    ),
  );

const SPACES = ['', '', ' ', '\t', '\n', '\n    ', '\r\n\t', ' \n\n ', '\r'];
const COMMENTS = ['/* a, */', ' // b ], \n  ', '/*\n*/ ', '//\r\n'];
const cycle =
  (items, i = 0) =>
  () =>
    items[i++ % items.length];

/** A configuration with any gap between its tokens. */
const written = (gaps, commas) =>
  fc
    .tuple(
      config,
      fc.array(fc.constantFrom(...gaps), { minLength: 1, maxLength: 23 }),
      fc.array(commas, { minLength: 1 }),
    )
    .map(([value, chosenGaps, chosenCommas]) => {
      const [gap, trailing] = [cycle(chosenGaps), cycle(chosenCommas)];
      const join = (items) => items.join(',') + (items.length ? trailing() : '') + gap();
      function write(item) {
        if (typeof item !== 'object') return gap() + JSON.stringify(item).replace('é', '\\u00e9') + gap();
        if (Array.isArray(item)) return `${gap()}[${join(item.map(write))}]${gap()}`;
        return `${gap()}{${join(Object.entries(item).map((pair) => pair.map(write).join(':')))}}${gap()}`;
      }
      return write(value);
    });
const strict = written(SPACES, fc.constant(''));
const loose = fc
  .tuple(fc.constantFrom('', '\ufeff'), written([...SPACES, ...COMMENTS], fc.constantFrom('', ',')))
  .map((parts) => parts.join(''));

test('in any layout, a second wrap changes nothing and unwrap gives the same text, even after af moved', () => {
  fc.assert(
    fc.property(loose, (text) => {
      const wrapped = wrap(text);
      expect(wrapped === text).toBe(!text.includes('"command"'));
      expect(wrap(wrapped)).toBe(wrapped);
      expect(unwrap(wrapped)).toBe(text);
      const guarded = wrap(wrapped.replaceAll('--for-server=', '--for-server=gone'), LAUNCH, ['--', 'pay']);
      expect([guarded.includes('gone'), wrap(guarded), unwrap(guarded)]).toEqual([false, guarded, text]);
      expect(unwrap(wrap(wrapped, { ...LAUNCH, node: '/new', af: '/new/bin/af.js' }))).toBe(text);
    }),
    RUNS,
  );
});

test('a wrapped entry ends in its own command line, and keeps its other keys', () => {
  const entries = (value) => entriesOf(parseConfig('mcp.json', JSON.stringify(value)));
  const read = (text) => {
    const json = JSON.stringify(valueOf(text));
    return entries(valueOf(text))
      .filter(({ name }) => name !== 'af')
      .map(({ node }) => JSON.parse(json.slice(node.offset, node.offset + node.length)));
  };
  fc.assert(
    fc.property(loose, (text) => {
      const after = read(wrap(text)).map((entry) =>
        entry.url ? entry : { ...entry, args: entry.args.slice(entry.args.indexOf('--') + 1) },
      );
      const expected = read(text).map((entry) =>
        entry.url ? entry : { ...entry, command: LAUNCH.node, args: [entry.command, ...(entry.args ?? [])] },
      );
      expect(after).toEqual(expected);
    }),
    RUNS,
  );
});

test('strict JSON stays strict, and unwraps after a client has rewritten it with its keys in another order', () => {
  const reversed = (_, value) =>
    value.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  fc.assert(
    fc.property(strict, fc.constantFrom(0, 2), (text, indent) => {
      const rewritten = JSON.stringify(JSON.parse(wrap(text)), reversed, indent);
      expect(JSON.parse(unwrap(rewritten))).toEqual(JSON.parse(text));
    }),
    RUNS,
  );
});

test("opencode's list of words is wrapped and comes back, in both of its layouts", () => {
  const local = { type: 'local', command: ['npx', '--', 'x'], environment: { KEY: 'secret' } };
  const servers = { files: local, off: { enabled: false }, far: { type: 'remote', url: 'http://localhost' } };
  for (const mcp of [servers, { timeout: { startup: 1 }, servers }]) {
    for (const text of [JSON.stringify({ mcp }), JSON.stringify({ mcp }, null, 2)]) {
      const wrapped = wrap(text);
      const { af, files, ...others } = JSON.parse(wrapped).mcp.servers ?? JSON.parse(wrapped).mcp;
      expect(af).toEqual({ type: 'local', command: expect.arrayContaining(['--built-ins-only']) });
      expect(files.command.slice(0, 3)).toEqual([LAUNCH.node, LAUNCH.af, 'proxy']);
      expect(files.command.slice(-5)).toEqual(['--script-name=files_script', '--', ...local.command]);
      expect(others).toEqual({ off: servers.off, far: servers.far });
      expect([wrap(wrapped), unwrap(wrapped)]).toEqual([wrapped, text]);
    }
  }
});

/** Codex's servers in each way that TOML can write a table. */
const toml = fc
  .record({
    args: fc.array(
      fc.constantFrom(null, '[]', `["a", 'b#']`, '[\n  # why, ]\n  "a", # c\n  """b""",\n]', '[ # c\n"a"]'),
      { minLength: 1, maxLength: 3 },
    ),
    command: fc.constantFrom('"npx"', "'C:\\x.exe'", '"""uvx"""'),
    form: fc.constantFrom('tables', 'dotted', 'inline', 'top', 'allInline'),
    after: fc.constantFrom('', '  ', ' # note'),
    indent: fc.constantFrom('', '  '),
    end: fc.constantFrom('', '\n', '\n\n', '\n# end', '\n[other]\nx = 1\n', '\n[[hooks]]\nat = 1979-05-27'),
    lineBreak: fc.constantFrom('\n', '\r\n'),
    mark: fc.constantFrom('', '\ufeff'),
  })
  .map(({ args, command, form, after, indent, end, lineBreak, mark }) => {
    const entries = args.map((list, i) => [
      ['a', '"b.c"', "'d e'"][i],
      ['env.KEY = "secret"', `command = ${command}`, ...(list ? [`args = ${list}`] : [])],
    ]);
    const dotted = entries.flatMap(([name, fields]) => fields.map((field) => `${name}.${field}`));
    const inline = entries.map(([name, fields]) => `${name} = { ${fields.join(', ')} }`);
    const lines = {
      tables: entries.flatMap(([name, fields]) => [`[mcp_servers.${name}]`, ...fields]),
      dotted: ['[mcp_servers]', ...dotted],
      inline: ['[ mcp_servers ]', ...inline],
      top: dotted.map((line) => `mcp_servers.${line}`),
      allInline: [`mcp_servers = { ${inline.join(', ')} }`],
    }[form];
    return (mark + lines.map((line) => indent + line + after).join('\n') + end).replaceAll('\n', lineBreak);
  });

test('in any layout of TOML, each server ends in its own command line, and unwrap gives the same text', () => {
  const serversIn = (text) => getStaticTOMLValue(parseTOML(text.replace('\ufeff', ''))).mcp_servers;
  fc.assert(
    fc.property(toml, (text) => {
      const wrapped = wrap(text, LAUNCH, [], 'config.toml');
      const { af, ...servers } = serversIn(wrapped);
      expect(af).toEqual({ command: LAUNCH.node, args: expect.arrayContaining(['--built-ins-only']) });
      for (const [name, { command, args = [], env }] of Object.entries(serversIn(text))) {
        const own = servers[name].args.slice(servers[name].args.indexOf('--') + 1);
        expect({ ...servers[name], args: own }).toEqual({
          command: LAUNCH.node,
          args: [command, ...args],
          env,
        });
      }
      expect(wrap(wrapped, LAUNCH, [], 'config.toml')).toBe(wrapped);
      const moved = wrap(wrapped, { ...LAUNCH, node: '/new' }, ['pay'], 'config.toml');
      expect([wrapped, moved].map((one) => unwrap(one, 'config.toml'))).toEqual([text, text]);
    }),
    { ...RUNS, numRuns: 200 },
  );
});

test('what Codex has added under the af entry goes with it', () => {
  const text = '[mcp_servers.a]\ncommand = "a"\n';
  const approval = '\n[mcp_servers.af.tools.read_artifact]\napproval_mode = "approve"\n';
  expect(unwrap(wrap(text, LAUNCH, [], 'config.toml') + approval, 'config.toml')).toBe(text);
});
