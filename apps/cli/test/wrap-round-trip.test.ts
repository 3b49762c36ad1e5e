import fc from 'fast-check';
import { applyEdits, parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { toolFilterOf } from '@af/mcp';
import { planUnwrap, planWrap } from '../src/wrap/plan.js';
import { findSections } from '../src/wrap/servers.js';

const LAUNCH = { node: '/a b/node', af: 'C:\\"x"\\bin\\af.js', store: '/store', session: 's' };
const RUNS = { seed: 17, numRuns: 500 };
const apply = (text, steps) =>
  applyEdits(
    text,
    steps.flatMap((step) => step.edits),
  );
const wrap = (text, launch = LAUNCH, noRefs = []) =>
  apply(text, planWrap(text, findSections(text), launch, toolFilterOf, noRefs));
const unwrap = (text) => apply(text, planUnwrap(text, findSections(text)));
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
  const entries = (value) => findSections(JSON.stringify(value)).flatMap((section) => section.entries);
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
