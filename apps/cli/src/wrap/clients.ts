// All that is particular to an MCP client.

/** The keys that lead to a value in a file. `*` stands for every key. */
type Path = readonly string[];
type Transport = 'http' | 'sse';

export interface Client {
  readonly name: string;
  /** The user's own files. `${NAME:-default}` is an environment variable. The first file names the session. */
  readonly userFiles: readonly string[];
  /** A project's files, from its folder. The client reads them along with the user's. */
  readonly projectFiles?: readonly string[];
  /** Where the objects of servers are. The servers under a `*` start along with those of the first path. */
  readonly servers: readonly Path[];
  /** The `type` that a local server's entry must have. */
  readonly localType?: string;
  /** `command` is a list that holds the arguments too. */
  readonly commandIsList?: boolean;
  /** The key of a server's environment. Default: `env`. */
  readonly envKey?: string;
  /** A server gets only a few safe variables of the client's environment. */
  readonly isolatesEnv?: boolean;
  /** The key that lists further variables for it. */
  readonly passedVariablesKey?: string;
  /** A variable that the client fills in, with the groups `name` and `fallback`. */
  readonly variables?: RegExp;
  readonly remote: RemoteSpelling;
  /** Keys that keep an entry from working behind the proxy, unless they are false or "local", each with the reason. */
  readonly obstacles?: Readonly<Record<string, string>>;
  /** Keys that look like a restriction on a server's tools and are none, unless they hold the value `asks`. */
  readonly harmless?: { readonly keys: readonly string[]; readonly asks?: string };
  /** The lists of the only servers that start, and of those that never do. */
  readonly serverLists?: { readonly allowed: Path; readonly excluded: Path };
  /** Its rules on tools that stand outside the entries, from the weakest to the strongest. */
  readonly toolRules?: readonly ToolRules[];
  /** The files with such rules. A relative path starts at a project's folder. Default: the files with servers. */
  readonly ruleFiles?: readonly string[];
  /** How to allow the tools of `<server>` in spite of a rule. Default: remove the rule. */
  readonly howToAllow?: string;
  /** Profiles that, with `allKey` false, offer only the servers under `serversKey`. */
  readonly profiles?: { readonly path: Path; readonly allKey: string; readonly serversKey: string };
  /** What to tell the user when a file is first wrapped, unless it has the key `unless`. */
  readonly advice?: { readonly text: string; readonly unless?: string };
}

/** A place with rules on tools. `<server>` stands for a server's name. */
export interface ToolRules {
  /**
   * It leads to one effect for all tools, to an object of patterns and their effects, to a list of denied patterns, or
   * to a list of `{ action, resource, effect }`. The effects `false` and "deny" deny, also under `default` or `*`.
   */
  readonly path: Path;
  /** What a pattern has before a tool's own name. */
  readonly prefix: string;
}

/** How a client writes a server that it reaches over HTTP. */
export interface RemoteSpelling {
  /** Each key that may hold the address, with the transport that it implies if the entry has no `type`. */
  readonly urlKeys: Readonly<Record<string, Transport | 'either'>>;
  /** The values of `type`. */
  readonly types?: Readonly<Record<string, Transport | 'either'>>;
  readonly headersKey: string;
  /** The key of headers whose values are names of environment variables. */
  readonly envHeadersKey?: string;
  /** The key that names the environment variable with a bearer token. */
  readonly bearerEnvKey?: string;
  /** Keys with which the client itself signs in or makes headers. */
  readonly authKeys?: readonly string[];
}

const XDG = '${XDG_CONFIG_HOME:-~/.config}';
const APPS_BY_PLATFORM: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '~/Library/Application Support',
  win32: '${APPDATA:-~/AppData/Roaming}',
};
const APPS = APPS_BY_PLATFORM[process.platform] ?? XDG;
const ZED = { win32: `${APPS}/Zed`, darwin: '~/.config/zed' }[process.platform as string] ?? `${XDG}/zed`;
const CLAUDE_MANAGED =
  { win32: 'C:/Program Files/ClaudeCode', darwin: '/Library/Application Support/ClaudeCode' }[
    process.platform as string
  ] ?? '/etc/claude-code';

const MCP_SERVERS = [['mcpServers']];
const TYPES = { http: 'http', 'streamable-http': 'http', sse: 'sse' } as const;
const REMOTE = { urlKeys: { url: 'either' }, types: TYPES, headersKey: 'headers' } as const;
const BRACED = /\$\{(?:env:)?(?<name>[^}]*?)(?::-(?<fallback>[^}]*))?\}/g;
const ELSEWHERE = 'it may run on another machine';

/** A file that is no known client's is taken for the first client that keeps its servers in the same place. */
export const CLIENTS: readonly Client[] = [
  {
    name: 'Claude Code',
    userFiles: ['${CLAUDE_CONFIG_DIR:-~}/.claude.json'],
    projectFiles: ['.mcp.json'],
    servers: [...MCP_SERVERS, ['projects', '*', 'mcpServers']],
    variables: BRACED,
    remote: { ...REMOTE, authKeys: ['oauth', 'headersHelper'] },
    // The rule `mcp__<server>` needs no copy, since it denies the script too.
    toolRules: [{ path: ['permissions', 'deny'], prefix: 'mcp__<server>__' }],
    ruleFiles: [
      '${CLAUDE_CONFIG_DIR:-~/.claude}/settings.json',
      `${CLAUDE_MANAGED}/managed-settings.json`,
      '.claude/settings.json',
      '.claude/settings.local.json',
    ],
  },
  {
    name: 'Claude Desktop',
    userFiles: [`${APPS}/Claude/claude_desktop_config.json`],
    servers: MCP_SERVERS,
    isolatesEnv: true,
    // Its remote servers are connectors, which are not in the file.
    remote: { urlKeys: {}, headersKey: 'headers' },
  },
  {
    name: 'Cursor',
    userFiles: ['~/.cursor/mcp.json'],
    projectFiles: ['.cursor/mcp.json'],
    servers: MCP_SERVERS,
    variables: BRACED,
    remote: { ...REMOTE, authKeys: ['auth'] },
  },
  {
    name: 'VS Code',
    userFiles: [`${APPS}/Code/User/mcp.json`, `${APPS}/Code/User/settings.json`],
    projectFiles: ['.vscode/mcp.json', '.vscode/settings.json'],
    servers: [['servers'], ['mcp', 'servers'], ['mcp.servers']],
    localType: 'stdio',
    variables: BRACED,
    remote: { ...REMOTE, authKeys: ['oauth'] },
    obstacles: { sandboxEnabled: 'its sandbox would keep the proxy from the store' },
  },
  {
    name: 'Codex',
    userFiles: ['${CODEX_HOME:-~/.codex}/config.toml'],
    projectFiles: ['.codex/config.toml'],
    servers: [['mcp_servers']],
    isolatesEnv: true,
    passedVariablesKey: 'env_vars',
    remote: {
      urlKeys: { url: 'http' },
      headersKey: 'http_headers',
      envHeadersKey: 'env_http_headers',
      bearerEnvKey: 'bearer_token_env_var',
      authKeys: ['auth', 'oauth', 'oauth_resource', 'scopes', 'http_headers_helper'],
    },
    obstacles: { environment_id: ELSEWHERE, experimental_environment: ELSEWHERE },
    harmless: {
      keys: [
        'env_vars',
        'tools',
        'default_tools_approval_mode',
        'supports_parallel_tool_calls',
        'tool_input_schema_max_bytes',
      ],
      asks: 'prompt',
    },
    advice: {
      text: 'Codex waits only a second for its servers before it first asks the model, and a proxy adds to their start. To make it wait, put mcp_optional_startup_grace_ms = 0 at the top of the file.',
      unless: 'mcp_optional_startup_grace_ms',
    },
  },
  {
    name: 'Gemini CLI',
    userFiles: ['${GEMINI_CLI_HOME:-~}/.gemini/settings.json'],
    projectFiles: ['.gemini/settings.json'],
    servers: MCP_SERVERS,
    remote: {
      ...REMOTE,
      urlKeys: { httpUrl: 'http', url: 'either' },
      authKeys: ['oauth', 'authProviderType'],
    },
    variables: /\$\{?(?<name>(?<=\{)[^}]*?(?=:-|\})|\w+)(?:(?::-(?<fallback>[^}]*))?\})?/g,
    serverLists: { allowed: ['mcp', 'allowed'], excluded: ['mcp', 'excluded'] },
    toolRules: ['', 'mcp_<server>_', '<server>__'].map((prefix) => ({ path: ['tools', 'exclude'], prefix })),
  },
  {
    name: 'opencode',
    userFiles: ['opencode.json', 'opencode.jsonc', 'config.json'].map((file) => `${XDG}/opencode/${file}`),
    projectFiles: ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'],
    servers: [['mcp'], ['mcp', 'servers']],
    localType: 'local',
    commandIsList: true,
    envKey: 'environment',
    variables: /\{(?:env:|(?=file:))(?<name>[^}]*)\}/g,
    remote: { ...REMOTE, types: { remote: 'either' }, authKeys: ['oauth'] },
    toolRules: [
      ['tools'],
      ['permission'],
      ['permissions'],
      ['agent', '*', 'tools'],
      ['agent', '*', 'permission'],
      ['agents', '*', 'permissions'],
    ].map((path) => ({ path, prefix: '<server>_' })),
    howToAllow: 'Allow "<server>_*" after it',
  },
  {
    name: 'Zed',
    userFiles: [`${ZED}/settings.json`],
    projectFiles: ['.zed/settings.json'],
    servers: [['context_servers']],
    remote: { urlKeys: { url: 'http' }, headersKey: 'headers', authKeys: ['oauth'] },
    obstacles: { remote: ELSEWHERE },
    toolRules: [
      { path: ['agent', 'tool_permissions', 'default'], prefix: '' },
      { path: ['agent', 'tool_permissions', 'tools'], prefix: 'mcp:<server>:' },
      { path: ['agent', 'profiles', '*', 'context_servers', '<server>', 'tools'], prefix: '' },
    ],
    howToAllow:
      'Allow "mcp:<server>:read_artifact" and "mcp:<server>:query_artifact" in agent.tool_permissions.tools',
    profiles: {
      path: ['agent', 'profiles', '*'],
      allKey: 'enable_all_context_servers',
      serversKey: 'context_servers',
    },
  },
  {
    name: 'Windsurf',
    userFiles: ['~/.codeium/windsurf/mcp_config.json'],
    servers: MCP_SERVERS,
    variables: BRACED,
    remote: { urlKeys: { serverUrl: 'either', url: 'either' }, headersKey: 'headers' },
    advice: {
      text: 'Windsurf takes 100 tools at most. af adds two, and one for each server unless you wrap with --no-scripts.',
    },
  },
  {
    name: 'Cline',
    userFiles: [
      '${CLINE_DIR:-~/.cline}/data/settings/cline_mcp_settings.json',
      `${APPS}/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json`,
    ],
    servers: MCP_SERVERS,
    variables: BRACED,
    remote: { ...REMOTE, urlKeys: { url: 'sse' }, types: { ...TYPES, streamableHttp: 'http' } },
  },
];
