import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileArtifacts } from '@af/artifacts-file';
import { toolFilterOf } from '@af/mcp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withFoundStore } from '../src/stores/default-store.js';
import { CLIENTS } from '../src/wrap/clients.js';
import { launchWarnings } from '../src/wrap/launch.js';
import { planWrap } from '../src/wrap/plan.js';
import { readProxyEntry, spellFlag } from '../src/wrap/proxy-entry.js';
import { entriesOf, parseConfig } from '../src/wrap/servers.js';
import { stablePath } from '../src/wrap/stable-path.js';
import { applySteps } from '../src/wrap/step.js';
import { readRuleFiles } from '../src/wrap/tool-rules.js';
import { APPS, clientHome } from './client-home.js';
import { BIN } from './sandbox.js';

const ONE = { one: { command: 'one', args: [] } };
const USUAL = { mcpServers: ONE };
const FILES = {
  '.claude.json': USUAL,
  [`${APPS}/Claude/claude_desktop_config.json`]: USUAL,
  '.cursor/mcp.json': USUAL,
  [`${APPS}/Code/User/mcp.json`]: { servers: ONE },
  '.codex/config.toml': '# Mine\n[mcp_servers.one]\ncommand = "one" # The first\n',
  '.gemini/settings.json': { ...USUAL, mcp: { allowed: ['one'] } },
  '.config/opencode/opencode.json': { mcp: { one: { type: 'local', command: ['one'] } } },
  '.config/zed/settings.json': `// Zed\n${JSON.stringify({ context_servers: ONE })}`,
  '.codeium/windsurf/mcp_config.json': USUAL,
  '.cline/data/settings/cline_mcp_settings.json': USUAL,
};
const after = ({ args }, name) => args[args.indexOf(name) + 1];

test("with no file, wrap finds all ten clients' files and writes only after a yes, and so does unwrap", () => {
  const { af, read } = clientHome({ ...FILES, [`${APPS}/Code/User/settings.json`]: { theme: 'dark' } });
  const texts = () => Object.keys(FILES).map(read);
  const before = texts();
  const asked = af('wrap');
  expect(asked.stdout.match(/^\w.*(?=: \/)/gm)).toEqual(CLIENTS.map(({ name }) => name));
  expect(asked.stdout.match(/^ {2}one +would be wrapped$/gm)).toHaveLength(10);
  expect([asked.status, asked.stderr, texts()]).toEqual([2, expect.stringContaining('Add --yes'), before]);

  expect(af('wrap', '--yes').status).toBe(0);
  for (const text of texts())
    expect(text).toMatch(/--built-ins-only.*--name=one|--name=one.*--built-ins-only/s);
  const wrapped = texts();
  const preview = af('unwrap');
  expect(preview.stdout.match(/^ {2}one +would be unwrapped$/gm)).toHaveLength(10);
  expect([preview.status, texts()]).toEqual([2, wrapped]);

  const done = af('unwrap', '--yes');
  expect([done.status, done.stdout.match(/^ {2}one +unwrapped$/gm)?.length]).toEqual([0, 10]);
  expect(texts()).toEqual(before);
});

test.runIf(process.platform === 'linux')('on a terminal, wrap asks, and only a yes writes', () => {
  const { run, read } = clientHome({ '.cursor/mcp.json': USUAL });
  const answer = (word) =>
    run('script', ['-qec', `'${process.execPath}' '${BIN}' wrap`, '/dev/null'], `${word}\n`);
  expect(answer('').stdout).toMatch(/Change 1 file\? \[y\/N\].*Nothing was written/s);
  expect(read('.cursor/mcp.json')).not.toContain('proxy');
  expect(answer('y').stdout).toContain('Restart Cursor');
  expect(read('.cursor/mcp.json')).toContain('proxy');
});

test("a broken file stops no other, a project shares its client's session, and a tracked file is left alone", () => {
  const { af, run, json } = clientHome({
    '.claude.json': '{',
    '.cursor/mcp.json': USUAL,
    'project/.cursor/mcp.json': { mcpServers: { two: { command: 'two' } } },
    'project/.mcp.json': USUAL,
  });
  run('sh', ['-c', 'git init && git add .mcp.json']);
  const { status, stdout, stderr } = af('wrap', '--yes');
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('.claude.json was left as it is: it is not JSON'),
  ]);
  expect([stdout, json('project/.mcp.json')]).toEqual([
    expect.stringContaining('git tracks this file'),
    USUAL,
  ]);
  const builtIns = json('project/.cursor/mcp.json').mcpServers.af;
  expect(after(builtIns, '--session')).toBe(after(json('.cursor/mcp.json').mcpServers.one, '--session'));
  expect(builtIns.args.slice(-2)).toEqual(['--for-server=two', '--for-server=one']);
});

test('after wrap, ls, stats, cat and rm find what a client stored, with no option', async () => {
  const { af, home, json, write } = clientHome({ '.cursor/mcp.json': USUAL });
  af('wrap', '--yes', '--store', 'mine', '--session', 'work');
  const { one } = json('.cursor/mcp.json').mcpServers;
  const store = fileArtifacts({ directory: after(one, '--store') });
  const scope = { conversationId: after(one, '--session') };
  const { ref } = (await store.put(scope, { kind: 'note', mediaType: 'text/plain', data: 'hello' })).meta;
  expect(af('ls').stdout).toContain(ref);
  expect(af('stats').stdout).toContain('1 artifact');
  expect(af('cat', ref).stdout).toBe('hello');
  expect([af('rm', ref).status, await store.head(scope, ref)]).toEqual([0, null]);
  expect(existsSync(join(home, 'project/.af'))).toBe(false);
  write('project/.af/.gitignore', '*');
  expect(af('stats').stderr).toBe('af: .af/artifacts is empty.\n');
});

/** Has this process look for the clients' files in a new home folder, from its folder `project`. */
function enterHome(files) {
  const box = clientHome(files);
  for (const name of ['XDG_CONFIG_HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'GEMINI_CLI_HOME', 'CLINE_DIR'])
    vi.stubEnv(name, '');
  vi.stubEnv('HOME', box.home);
  const before = process.cwd();
  process.chdir(join(box.home, 'project'));
  onTestFinished(() => void (process.chdir(before), vi.unstubAllEnvs()));
  return box;
}

test('with no --store, a command does not choose between the stores of two clients, and shows no password', async () => {
  const wrappedOn = (store, session) => ({
    mcpServers: {
      af: {
        command: 'node',
        args: ['/bin/af.js', 'proxy', '--built-ins-only', '--store', store, '--session', session],
      },
    },
  });
  const { write } = enterHome({});
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  expect(await withFoundStore({})).toMatchObject({ store: '~/.af/artifacts' });
  const url = 'postgres://ann:hunter2@localhost/db';
  write('.cursor/mcp.json', wrappedOn('/one', 'a'));
  write('.claude.json', wrappedOn(url, 'b'));
  await expect(withFoundStore({})).rejects.toThrow(
    /ann:\*\*\*@.* --session b\), Cursor \(--store \/one --session a\)/,
  );
  expect(await withFoundStore({ session: 'b' })).toMatchObject({ store: url });
  expect(stderr.mock.calls).toEqual([[expect.stringContaining('using postgres://ann:***@localhost/db')]]);
});

/** Wraps a text, and gives each entry's outcome and the flags that follow its session. */
function wrap(path, content, flags = [], ruleFiles = []) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const launch = { node: '/node', af: '/bin/af.js', store: '/store', session: 's' };
  const steps = planWrap(parseConfig(path, text), { launch, filterOf: toolFilterOf, flags, ruleFiles });
  const wrapped = applySteps(text, steps);
  const entries = entriesOf(parseConfig(path, wrapped)).filter(readProxyEntry);
  const own = (entry) =>
    readProxyEntry(entry)
      .flags.map(spellFlag)
      .filter((flag) => !/store|session|built/.test(flag));
  return {
    wrapped,
    outcomes: Object.fromEntries(steps.map(({ label, outcome }) => [label, outcome])),
    flags: Object.fromEntries(entries.map((entry) => [entry.name, own(entry).sort()])),
  };
}

test("the proxy's options reach each entry, a later wrap keeps them, and a new value replaces the old", () => {
  const given = [
    { name: 'ttl', value: '60' },
    { name: 'script-tool', value: '*' },
  ];
  const first = wrap('mcp.json', { mcpServers: { ...ONE, strict: { command: 'x', readOnly: true } } }, given);
  expect(first.outcomes.strict).toMatch(/^wrapped; no script tool: "readOnly" may restrict/);
  // The proxy would refuse --script-tool without a script.
  expect(first.flags.strict).toEqual(['--name=strict', '--ttl=60']);
  const second = wrap('mcp.json', first.wrapped, [{ name: 'ttl', value: '5' }]);
  expect(second.flags.one).toEqual(['--name=one', '--script-name=one_script', '--script-tool=*', '--ttl=5']);
  const third = wrap('mcp.json', second.wrapped, [{ name: 'no-scripts' }]);
  expect(third.flags.one).toEqual(['--name=one', '--no-scripts', '--ttl=5']);
});

test('wrap refuses an option that the proxy would refuse', () => {
  const { af, json } = clientHome({ '.cursor/mcp.json': USUAL });
  expect([af('wrap', '--yes', '--ttl', 'soon').status, json('.cursor/mcp.json')]).toEqual([2, USUAL]);
});

test("what a client denies in its own way is out of a script's reach", () => {
  const opencode = wrap('opencode.json', {
    mcp: { git: { type: 'local', command: ['git-server'] } },
    tools: { git_push: false, git_log: true, web_fetch: false },
    agent: { plan: { permission: { '*_delete*': 'deny' } } },
  });
  expect(opencode.flags.git.filter((flag) => flag.includes('exclude'))).toEqual(
    ['*_delete*', 'delete*', 'push'].map((tool) => `--script-exclude=${tool}`),
  );
  const profiles = { write: { context_servers: { one: { tools: { drop: false, list: true } } } } };
  expect(wrap('settings.json', { context_servers: ONE, agent: { profiles } }).flags.one).toEqual([
    '--name=one',
    '--script-exclude=drop',
    '--script-name=one_script',
  ]);

  const codex = wrap(
    'config.toml',
    `[mcp_servers]
    plain = { command = "x", env_vars = ["KEY"], disabled_tools = ["drop"], tools.list.approval_mode = "approve" }
    listed = { command = "x", enabled_tools = ["list"] }
    asks = { command = "x", tools.list.approval_mode = "prompt" }
    far = { command = "x", environment_id = "cloud" }`,
  );
  expect(codex.flags.plain).toContain('--script-exclude=drop');
  expect(codex.outcomes).toMatchObject({
    plain: 'wrapped',
    listed: 'wrapped; no script tool until you add "listed_script" to its allowed tools',
    asks: expect.stringContaining('no script tool'),
    far: expect.stringContaining('left alone'),
    note: expect.stringContaining('mcp_optional_startup_grace_ms'),
  });
});

const LOCAL_ONE = { one: { type: 'local', command: ['one'] } };
const rule = (action, effect, resource = '*') => ({ action, resource, effect });
const denying = (...deny) => ({ permissions: { deny } });

test.each([
  [
    'Claude Code',
    '.claude.json',
    (home) => ({
      '.claude.json': { ...USUAL, projects: { [join(home, 'other')]: {}, [join(home, 'gone')]: {} } },
      '.claude/settings.json': {
        permissions: { allow: ['mcp__one__get'], deny: ['mcp__one__a', 'mcp__two__x', 'Bash(rm *)'] },
      },
      'project/.claude/settings.json': denying('mcp__one__b_*', 'mcp__one__c${TOKEN}'),
      'other/.claude/settings.local.json': `${JSON.stringify(denying('mcp__one__d'))},`,
    }),
    ['a', 'b_*', 'c*TOKEN*', 'd'],
  ],
  [
    "Claude Code, for a project's server,",
    'app/.mcp.json',
    () => ({
      'app/.mcp.json': USUAL,
      'app/.claude/settings.json': denying('mcp__one__a'),
      'project/.claude/settings.json': denying('mcp__one__x'),
    }),
    ['a'],
  ],
  [
    'Zed',
    'project/.zed/settings.json',
    () => ({
      'project/.zed/settings.json': {
        context_servers: ONE,
        agent: {
          tool_permissions: {
            default: 'allow',
            tools: {
              'mcp:one:a': { default: 'deny' },
              'mcp:one:get': { default: 'confirm' },
              'mcp:two:x': { default: 'deny' },
            },
          },
        },
      },
    }),
    ['a'],
  ],
  [
    'opencode',
    '.config/opencode/opencode.json',
    () => ({
      '.config/opencode/opencode.json': {
        mcp: { servers: LOCAL_ONE },
        permissions: [rule('one_a', 'deny'), rule('one_get', 'allow'), rule('*', 'deny', '*.env')],
        agents: { plan: { permissions: [rule('one_b?', 'deny')] } },
      },
      '.config/opencode/opencode.jsonc': { permission: { one_c: { '*': 'deny' } } },
      'project/opencode.json': { tools: { one_d: false } },
    }),
    ['a', 'b*', 'c', 'd'],
  ],
  [
    'Gemini CLI',
    '.gemini/settings.json',
    () => ({ '.gemini/settings.json': { ...USUAL, tools: { exclude: ['a', 'mcp_one_b'] } } }),
    ['a', 'b', 'mcp_one_b'],
  ],
])("what the settings of %s deny is out of a script's reach", async (_, file, filesIn, denied) => {
  const { home, write, read } = enterHome({});
  for (const [path, content] of Object.entries(filesIn(home))) write(path, content);
  const path = join(home, file);
  const { flags } = wrap(path, read(file), [], await readRuleFiles(parseConfig(path, read(file))));
  expect(flags.one.filter((flag) => flag.includes('exclude'))).toEqual(
    denied.map((tool) => `--script-exclude=${tool}`),
  );
});

test.each(['drop', '*'])(
  "a wrap in another folder keeps what a project's rule on %s excluded, and says so",
  (tool) => {
    const project = [{ tools: { [`one_${tool}`]: false } }];
    const first = wrap('opencode.json', { mcp: LOCAL_ONE }, [], project);
    expect(first.flags.one).toContain(`--script-exclude=${tool}`);
    expect(wrap('opencode.json', first.wrapped, [], project).outcomes.one).not.toContain('keeps');
    const elsewhere = wrap('opencode.json', first.wrapped);
    expect([elsewhere.wrapped, elsewhere.outcomes.one]).toEqual([
      first.wrapped,
      `up to date; keeps --script-exclude=${tool}. To lift a limit, delete it from the entry`,
    ]);
    const lifted = first.wrapped.replace(`"--script-exclude=${tool}",`, '');
    expect(wrap('opencode.json', lifted).flags.one).toEqual(['--name=one', '--script-name=one_script']);
  },
);

test("a script's allowed tools stay until the entry's own list replaces them", () => {
  const byHand = wrap('mcp.json', USUAL).wrapped.replace('"--name=one"', '$&,"--script-include=get"');
  expect(wrap('mcp.json', byHand).wrapped).toBe(byHand);
  const listed = JSON.parse(byHand);
  listed.mcpServers.one.includeTools = ['list'];
  expect(wrap('mcp.json', listed).flags.one.filter((flag) => flag.includes('include'))).toEqual([
    '--script-include=list',
  ]);
});

test('a file whose rules would hide the tools that read a ticket is refused, with the fix', () => {
  const mcp = { one: { type: 'local', command: ['one'] } };
  expect(() => wrap('opencode.json', { mcp, tools: { '*': false, 'one_*': true } })).toThrow('Allow "af_*"');
  expect(wrap('opencode.json', { mcp, tools: { '*': false, 'af_*': true } }).outcomes.af).toMatch(/^added/);
  expect(() => wrap('opencode.json', { mcp, permissions: [rule('*', 'deny')] })).toThrow('Allow "af_*"');
  const zed = (tools) => ({ context_servers: ONE, agent: { tool_permissions: { default: 'deny', tools } } });
  expect(() => wrap('settings.json', zed({}))).toThrow('Allow "mcp:af:read_artifact"');
  expect(wrap('settings.json', zed({ 'mcp:af:read_artifact': { default: 'allow' } })).outcomes.one).toContain(
    'no script tool',
  );
  const profiles = { mine: { enable_all_context_servers: false, context_servers: { one: {} } } };
  expect(() => wrap('settings.json', { context_servers: ONE, agent: { profiles } })).toThrow(
    'profile "mine"',
  );
});

test.each([
  ['brew/Cellar/node@22/22.1.0', 'brew/opt/node@22'],
  ['fnm/node-versions/v22.1.0/installation', 'fnm/aliases/default'],
  ['.nvm/versions/node/v22.1.0', '.nvm/current'],
  ['mise/installs/node/22.1.0', 'mise/installs/node/22'],
  ['snap/node/901', 'snap/node/current'],
  ['.volta/tools/image/node/22.1.0', 'on-path'],
])('Node in %s is named by the link %s, and without that link wrap says so', (folder, link) => {
  const { home } = clientHome({ [`${folder}/bin/node`]: '' });
  const [node, stable] = [folder, link].map((path) => join(home, path, 'bin/node'));
  const warnings = (path) => launchWarnings({ node: path, af: '/af/bin/af.js' });
  const searchPath = join(home, 'on-path/bin');
  expect([stablePath(node, searchPath), warnings(node)]).toEqual([
    node,
    [expect.stringContaining('run af wrap again')],
  ]);
  mkdirSync(dirname(join(home, link)), { recursive: true });
  symlinkSync(join(home, folder), join(home, link));
  expect([stablePath(node, searchPath), warnings(stable)]).toEqual([stable, []]);
});

test('after wrap, put stores a file where the wrapped client reads, and asks which client if there are several', async () => {
  const { af, json, write, home } = clientHome({ '.cursor/mcp.json': USUAL, 'project/a.csv': 'a\n1\n' });
  async function isReadBy(file, { stdout }) {
    const entry = json(file).mcpServers.af;
    const store = fileArtifacts({ directory: after(entry, '--store') });
    return (await store.head({ conversationId: after(entry, '--session') }, stdout.trim())) !== null;
  }
  af('wrap', '--yes');
  const args = ['/else/bin/af.js', 'proxy', '--built-ins-only', '--store', join(home, 'x'), '--session', 'x'];
  write('project/.gemini/settings.json', { mcpServers: { af: { command: 'node', args } } });
  expect(await isReadBy('.cursor/mcp.json', af('put', 'a.csv'))).toBe(true);

  write('.claude.json', USUAL);
  af('wrap', join(home, '.claude.json'));
  const session = after(json('.claude.json').mcpServers.af, '--session');
  expect(af('put', 'a.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining(session) });
  expect(await isReadBy('.claude.json', af('put', 'a.csv', '--session', session))).toBe(true);
  expect(existsSync(join(home, 'project/.af'))).toBe(false);
});

test("a project's file that is wrapped later gets the restrictions of the user's, and not its permissions", () => {
  const { af, json, write } = clientHome({ '.cursor/mcp.json': USUAL });
  af('wrap', '--yes', '--no-refs', 'send', '--script-tool', 'get');
  write('project/.cursor/mcp.json', USUAL);
  af('wrap', '--yes');
  const { args } = json('project/.cursor/mcp.json').mcpServers.one;
  expect(args).toContain('--no-refs=send');
  expect(args).not.toContain('--script-tool=get');
});
