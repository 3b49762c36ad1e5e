// Each client's version, configuration and command line. Every configuration denies one tool in the client's own way.
import { chatCompletions, gemini, responses } from './model-apis.js';

const json = (value) => JSON.stringify(value, null, 2);
const PROMPT = 'Copy the orders.';

export const CLIENTS = {
  codex: {
    package: '@openai/codex@0.177.3',
    api: responses,
    file: '.codex/config.toml',
    config: ({ url, server: [command, ...args] }) => `# The scripted model
model = "scripted"
model_provider = "scripted"
mcp_optional_startup_grace_ms = 0

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
wire_api = "responses"

[mcp_servers.files] # The project's files
command = ${JSON.stringify(command)}
args = ${JSON.stringify(args)}
disabled_tools = ["move_file"]
default_tools_approval_mode = "approve"
`,
    args: ['exec', '--skip-git-repo-check', PROMPT],
    env: () => ({}),
  },
  gemini: {
    package: '@google/gemini-cli@0.72.0',
    api: gemini,
    file: '.gemini/settings.json',
    config: ({ server: [command, ...args] }) =>
      json({
        security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
        privacy: { usageStatisticsEnabled: false },
        mcp: { allowed: ['files'] },
        mcpServers: { files: { command, args, excludeTools: ['move_file'], timeout: 900_000 } },
      }),
    args: ['-m', 'gemini-2.5-pro', '--yolo', '-p', PROMPT],
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'unused' }),
  },
  opencode: {
    package: 'opencode-ai@1.19.5',
    api: chatCompletions,
    file: '.config/opencode/opencode.json',
    config: ({ url, server }) =>
      json({
        $schema: 'https://opencode.ai/config.json',
        model: 'scripted/scripted',
        provider: {
          scripted: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1` },
            models: { scripted: {} },
          },
        },
        mcp: { files: { type: 'local', command: server } },
        permission: { 'files_move_*': 'deny' },
      }),
    args: ['run', PROMPT],
    env: () => ({ OPENCODE_DISABLE_MODELS_FETCH: '1' }),
  },
};
