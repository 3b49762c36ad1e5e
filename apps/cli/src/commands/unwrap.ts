import { parseCommandLine } from '../input/command-line.js';
import { EDIT_HELP, EDIT_OPTIONS, editConfigs } from '../wrap/edit.js';
import { planUnwrap } from '../wrap/plan.js';

export const help = `Usage: af unwrap [FILE] [OPTIONS]

Undoes af wrap, and keeps whatever else has changed in the file since. With no FILE, it
finds the clients' files as af wrap does, and asks before it writes.

${EDIT_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, EDIT_OPTIONS, 1);
  await editConfigs(positionals[0], values, ({ config }) => planUnwrap(config));
}
