import { parseCommandLine } from '../input/command-line.js';
import { DRY_RUN_HELP, DRY_RUN_OPTION, editConfig } from '../wrap/edit.js';
import { planUnwrap } from '../wrap/plan.js';

export const help = `Usage: af unwrap FILE [OPTIONS]

Undoes af wrap, and keeps whatever else has changed in the file since.

${DRY_RUN_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseCommandLine(args, DRY_RUN_OPTION, 1);
  await editConfig(positionals[0], values['dry-run'], ({ text }, sections) => planUnwrap(text, sections));
}
