import { parseCommandLine } from '../input/command-line.js';
import { STORE_HELP, STORE_OPTION } from '../input/place.js';
import { plural } from '../output/format.js';
import { print, printError, printJson } from '../output/terminal.js';
import { withStore } from '../stores/artifacts.js';
import { formatTotals, holdingsOf, kindTable, scopeTable } from '../stores/holdings.js';

export const help = `Usage: af stats [OPTIONS]

Shows what a store holds by scope and by kind, largest first. What has expired counts until it is swept.

  --json             Print { count, bytes, scopes, kinds }
${STORE_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseCommandLine(args, { ...STORE_OPTION, json: { type: 'boolean' } });
  const holdings = await withStore(values, (store) => holdingsOf(store));
  if (values.json) return printJson(holdings);
  if (holdings.count === 0) return printError(`${values.store} is empty.`);
  const total = `${formatTotals(holdings)} in ${plural(holdings.scopes.length, 'scope')}.`;
  print([scopeTable(holdings), kindTable(holdings), total].join('\n\n'));
}
