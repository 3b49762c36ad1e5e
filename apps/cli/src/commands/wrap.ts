import { parseCommandLine, UsageError } from '../input/command-line.js';
import { storeHelp, WRAP_STORE } from '../input/place.js';
import { PROXY_OPTIONS, PROXY_OPTIONS_HELP, proxyNumbers } from '../input/proxy-options.js';
import { scopeFrom } from '../input/scope-flags.js';
import { loadOptional } from '../process/load-optional.js';
import { hasPassword } from '../output/passwords.js';
import { printError } from '../output/terminal.js';
import { loadAdapter } from '../stores/artifacts.js';
import { isShared, isUserFile } from '../wrap/client-files.js';
import { EDIT_HELP, EDIT_OPTIONS, editConfigs } from '../wrap/edit.js';
import { launchFor, launchWarnings, ownPrograms } from '../wrap/launch.js';
import { planWrap } from '../wrap/plan.js';
import { isBuiltIns, TOOL_FLAGS, type Flag } from '../wrap/proxy-entry.js';
import { checkRemotes } from '../wrap/remote-checks.js';
import { entriesOf } from '../wrap/servers.js';
import { leftAlone } from '../wrap/step.js';
import { readRuleFiles } from '../wrap/tool-rules.js';

export const help = `Usage: af wrap [FILE] [OPTIONS]

Puts an MCP client's servers behind af proxy, and adds one entry, af, with the tools that
read and query a ticket. Each server also gets a tool, <server>_script, with which one
program calls its tools.

With no FILE, it finds the files of Claude Desktop, Claude Code, Cursor, VS Code, Codex,
Gemini CLI, opencode, Zed, Windsurf and Cline, shows what would change, and asks.
A server with a URL is wrapped once the proxy has connected to it, after a login if need be.
Run it again after you add a server, change its lists of tools, or move af or Node.
af doctor checks the result, and af unwrap undoes it.

${EDIT_HELP}
${storeHelp(WRAP_STORE)}
  --session NAME     The session (default: one of the client's own)

These go to every server's proxy, and a later wrap keeps them:

${PROXY_OPTIONS_HELP}`;

const OPTIONS = {
  ...EDIT_OPTIONS,
  ...PROXY_OPTIONS,
  store: { type: 'string' },
  session: { type: 'string' },
} as const;

type Values = ReturnType<typeof parseCommandLine<typeof OPTIONS>>['values'];

const PASSWORD_FIX = 'Put it in ~/.pgpass, and wrap with a --store that has none.';
const SHARED = "git tracks this file, and this machine's paths would break it for others. Name it to wrap it";

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
  const [named] = positionals;
  // Better to fail here than in every server that the client starts.
  await checkOptions(values);
  const { toolFilterOf } = await loadOptional('@af/mcp', 'af wrap', () => import('@af/mcp'));
  const flags = proxyFlags(values);
  launchWarnings(ownPrograms()).forEach(printError);
  if (flags.some(({ name, value }) => TOOL_FLAGS.includes(name) && value !== '*')) {
    printError('wrap starts no server, so it cannot check the names of tools. af doctor does.');
  }
  await editConfigs(named, values, async ({ config, beside }) => {
    const entries = entriesOf(config);
    if (named === undefined && !entries.some(isBuiltIns) && isShared(config.path)) {
      return entries.map(({ label }) => leftAlone(label, SHARED));
    }
    const launch = launchFor(config, beside, values);
    // An earlier release may have written one, which a new entry would get too.
    if (hasPassword(launch.store)) throw new Error(`its --store has a password. ${PASSWORD_FIX}`);
    const remotes = await checkRemotes(config, {
      isTrusted: named !== undefined || isUserFile(config.path),
      offersLogin: process.stdin.isTTY && !values.yes && !values['dry-run'],
      isDryRun: values['dry-run'],
    });
    const ruleFiles = await readRuleFiles(config);
    return planWrap(config, { launch, filterOf: toolFilterOf, flags, beside, ruleFiles, remotes });
  });
}

async function checkOptions(values: Values): Promise<void> {
  const { session, store } = values;
  proxyNumbers(values);
  if (session !== undefined) scopeFrom({ session });
  if (store === undefined) return;
  if (store.includes('${')) throw new UsageError('--store takes no ${variable}. Write the place out.');
  if (hasPassword(store)) {
    throw new UsageError(
      `--store has a password, which would go into the file and onto each server's command line. ${PASSWORD_FIX}`,
    );
  }
  await loadAdapter(store);
}

function proxyFlags(values: Values): Flag[] {
  const names = Object.keys(PROXY_OPTIONS) as (keyof typeof PROXY_OPTIONS)[];
  return names.flatMap((name) =>
    [values[name] ?? []].flat().map((value) => (typeof value === 'string' ? { name, value } : { name })),
  );
}
