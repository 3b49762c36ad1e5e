import { parseCommandLine, UsageError } from '../input/command-line.js';
import { storeHelp } from '../input/place.js';
import { scopeFrom } from '../input/scope-flags.js';
import { loadOptional } from '../process/load-optional.js';
import { hasPassword } from '../output/passwords.js';
import { printError } from '../output/terminal.js';
import { loadAdapter } from '../stores/artifacts.js';
import { DRY_RUN_HELP, DRY_RUN_OPTION, editConfig } from '../wrap/edit.js';
import { DEFAULT_STORE, launchFor } from '../wrap/launch.js';
import { planWrap } from '../wrap/plan.js';

export const help = `Usage: af wrap FILE [OPTIONS]

Puts every stdio server in the configuration of Claude Desktop, Claude Code, Cursor or
VS Code behind af proxy, and adds one entry, af, with the tools that read and query a ticket.
Each server also gets a tool, <server>_script, with which one program calls its tools.
Run it again after you add a server, change its lists of tools, or move af or Node.
af unwrap undoes it.

${DRY_RUN_HELP}
${storeHelp(DEFAULT_STORE)}
  --session NAME     The session (default: one of this file's own)
  --no-refs TOOL     Refuse a ref to this tool; repeat it for several. A later wrap keeps them.`;

const OPTIONS = {
  ...DRY_RUN_OPTION,
  store: { type: 'string' },
  session: { type: 'string' },
  'no-refs': { type: 'string', multiple: true },
} as const;

const PASSWORD_FIX = 'Put it in ~/.pgpass, and wrap with a --store that has none.';

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
  if (values.session !== undefined) scopeFrom({ session: values.session });
  if (values.store?.includes('${'))
    throw new UsageError('--store takes no ${variable}. Write the place out.');
  if (values.store !== undefined && hasPassword(values.store)) {
    throw new UsageError(
      `--store has a password, which would go into the file and onto each server's command line. ${PASSWORD_FIX}`,
    );
  }
  // Better to fail here than in every server that the client starts.
  const { toolFilterOf } = await loadOptional('@af/mcp', 'af wrap', () => import('@af/mcp'));
  if (values.store !== undefined) await loadAdapter(values.store);
  await editConfig(positionals[0], values['dry-run'], ({ realPath, text }, sections) => {
    const launch = launchFor(realPath, sections, values);
    if (/[\\/]_npx[\\/]/.test(launch.af)) {
      printError(
        "this af is in npx's cache, and the servers will not start once that is cleared. Install af, and wrap again.",
      );
    }
    // An earlier release may have written one, which a new entry would get too.
    if (hasPassword(launch.store)) throw new Error(`its --store has a password. ${PASSWORD_FIX}`);
    if (values['no-refs']) {
      printError(
        'wrap starts no server, so it cannot check the names after --no-refs. Each proxy logs those that its server lacks.',
      );
    }
    return planWrap(text, sections, launch, toolFilterOf, values['no-refs']);
  });
}
