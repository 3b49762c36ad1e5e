import { parseCommandLine } from '../input/command-line.js';
import { PREFIX_OPTIONS } from '../input/scope-flags.js';
import { formatBytes, plural } from '../output/format.js';
import { print, printError, printJson } from '../output/terminal.js';
import { withStore } from '../stores/artifacts.js';
import { FOUND_STORE_HELP, FOUND_STORE_OPTION, withFoundStore } from '../stores/default-store.js';

export const help = `Usage: af sweep [OPTIONS]

Removes expired artifacts from every session, and what crashed puts left over an hour ago.
It takes --session, --tenant and --principal as ls does, and still covers every session.

  --json             Print { expired, leftovers, bytes }
${FOUND_STORE_HELP}`;

const OPTIONS = { ...FOUND_STORE_OPTION, ...PREFIX_OPTIONS, json: { type: 'boolean' } } as const;

export async function run(args: string[]): Promise<void> {
  const values = await withFoundStore(parseCommandLine(args, OPTIONS).values);
  if ((values.tenant ?? values.principal ?? values.session) !== undefined) {
    printError('sweep covers every scope, whatever --session, --tenant and --principal say.');
  }
  const swept = await withStore(values, (store) => store.sweep());
  if (values.json) return printJson(swept);
  const removed = `${plural(swept.expired, 'expired artifact')} and ${plural(swept.leftovers, 'leftover')}`;
  print(`Removed ${removed}, freeing ${formatBytes(swept.bytes)}.`);
}
