import { applyEdits } from 'jsonc-parser';
import { UsageError } from '../input/command-line.js';
import { withHome } from '../input/place.js';
import { withoutPassword } from '../output/passwords.js';
import { print, printable, table } from '../output/terminal.js';
import { readConfigFile, replaceConfigFile, type ConfigFile } from './config-file.js';
import type { Step } from './plan.js';
import { findSections, type Section } from './servers.js';

export const DRY_RUN_OPTION = { 'dry-run': { type: 'boolean', default: false } } as const;
export const DRY_RUN_HELP = '  --dry-run          Show the change, and write nothing';

/** Reads a client's configuration, makes the planned edits, and says what became of each entry. */
export async function editConfig(
  path: string | undefined,
  dryRun: boolean,
  plan: (file: ConfigFile, sections: readonly Section[]) => Step[],
): Promise<void> {
  if (!path) throw new UsageError("name the MCP client's configuration file.");
  try {
    const file = await readConfigFile(withHome(path));
    const steps = plan(file, findSections(file.text));
    const edits = steps.flatMap((step) => step.edits);
    if (edits.length > 0 && !dryRun) await replaceConfigFile(file, applyEdits(file.text, edits));

    const rows = table(steps.map(({ label, outcome }) => [label, outcome])).split('\n');
    steps.forEach(({ shown = [] }, i) => {
      print(rows[i]);
      if (dryRun) for (const line of shown) print(`  ${printable(withoutPasswords(line))}`);
    });
    if (edits.length === 0) print(`Nothing to change in ${printable(path)}.`);
    else if (dryRun) print('This was a dry run: nothing was written.');
    else print(`Saved ${printable(path)}. Restart the client to use it.`);
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    throw new Error(`${path} was left as it is: ${(cause as Error).message}`, { cause });
  }
}

/** A line of a change may hold the store's URL, new or old, as one of its JSON strings. */
function withoutPasswords(line: string): string {
  return line.replace(/"((?:[^"\\]|\\.)*)"/g, (_, text: string) => `"${withoutPassword(text)}"`);
}
