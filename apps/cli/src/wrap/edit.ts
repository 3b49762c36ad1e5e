import { UsageError } from '../input/command-line.js';
import { confirm } from '../input/confirm.js';
import { plural } from '../output/format.js';
import { withoutPassword } from '../output/passwords.js';
import { print, printable, printError, table } from '../output/terminal.js';
import { clientOf } from './client-files.js';
import { replaceConfigFile, type ConfigFile } from './config-file.js';
import { noServersFound, openConfig, pathsFor, type OpenConfig } from './open-config.js';
import { parseConfig } from './servers.js';
import { applySteps, asProposal, type Step } from './step.js';

export const EDIT_OPTIONS = {
  'dry-run': { type: 'boolean', default: false },
  yes: { type: 'boolean', short: 'y', default: false },
} as const;
export const EDIT_HELP = `  --dry-run          Show the change in full, and write nothing
  --yes              With no FILE: go ahead without asking`;

interface Change {
  readonly path: string;
  readonly file: ConfigFile;
  readonly steps: readonly Step[];
  readonly newText: string;
}

type Plan = (opened: OpenConfig) => Step[] | Promise<Step[]>;
type Flags = { 'dry-run': boolean; yes: boolean };

const DRY_RUN = 'This was a dry run: nothing was written.';

/** Makes the planned edits to the named file or to every client's, and says what became of each entry. */
export async function editConfigs(named: string | undefined, flags: Flags, plan: Plan): Promise<void> {
  const changes: Change[] = [];
  for (const path of pathsFor(named)) {
    await leavingAsItIs(path, async () => {
      const planned = new Map(changes.map(({ file, newText }) => [file.realPath, newText]));
      const opened = await openConfig(path, named !== undefined, planned);
      if (!opened) return;
      const steps = await plan(opened);
      const newText = applySteps(opened.file.text, steps);
      // A file that its client cannot parse would take all its servers with it.
      parseConfig(path, newText);
      changes.push({ path, file: opened.file, steps, newText });
    });
  }
  if (changes.length === 0 && process.exitCode) return;
  if (changes.length === 0) throw noServersFound();
  return named === undefined ? editFound(changes, flags) : editNamed(changes[0]!, flags['dry-run']);
}

async function editNamed(change: Change, dryRun: boolean): Promise<void> {
  await leavingAsItIs(change.path, async () => {
    if (hasEdits(change) && !dryRun) await replaceConfigFile(change.file, change.newText);
    printSteps(dryRun ? change.steps.map(asProposal) : change.steps, dryRun, '');
    if (!hasEdits(change)) print(`Nothing to change in ${printable(change.path)}.`);
    else print(dryRun ? DRY_RUN : `Saved ${printable(change.path)}. Restart the client to use it.`);
  });
}

async function editFound(found: readonly Change[], { 'dry-run': dryRun, yes }: Flags): Promise<void> {
  for (const { path, steps } of found.filter(({ steps }) => steps.length > 0)) {
    print(`${clientOf(path)!.name}: ${printable(path)}`);
    printSteps(yes && !dryRun ? steps : steps.map(asProposal), dryRun, '  ');
    print();
  }
  const changes = found.filter(hasEdits);
  if (changes.length === 0) return print('Nothing to change.');
  if (dryRun) return print(DRY_RUN);
  if (!yes && !process.stdin.isTTY) throw new UsageError('nothing was written. Add --yes to go ahead.');
  if (!yes && !(await confirm(`Change ${plural(changes.length, 'file')}?`)))
    return print('Nothing was written.');
  for (const { path, file, newText } of changes) {
    await leavingAsItIs(path, async () => {
      await replaceConfigFile(file, newText);
      print(`Saved ${printable(path)}. Restart ${clientOf(path)!.name} to use it.`);
    });
  }
}

const hasEdits = ({ file, newText }: Change): boolean => newText !== file.text;

/** A failure with one file is reported, and does not stop the others. */
async function leavingAsItIs(path: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    printError(`${path} was left as it is: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

function printSteps(steps: readonly Step[], inFull: boolean, indent: string): void {
  const rows = table(steps.map(({ label, outcome }) => [label, outcome])).split('\n');
  steps.forEach(({ shown = [] }, i) => {
    print(indent + rows[i]);
    if (inFull) for (const line of shown) print(`${indent}  ${printable(withoutPasswords(line))}`);
  });
}

/** A line of a change may hold the store's URL, new or old, as one of its strings. */
function withoutPasswords(line: string): string {
  return line.replace(/"((?:[^"\\]|\\.)*)"/g, (_, text: string) => `"${withoutPassword(text)}"`);
}
