import { readLog, savingsOf, scopesWithRecords } from '@af/agent/records';
import { parseCommandLine } from '../input/command-line.js';
import { plural } from '../output/format.js';
import { print, printError, printJson } from '../output/terminal.js';
import { formatSavings } from '../records/savings-table.js';
import { withStore } from '../stores/artifacts.js';
import { FOUND_STORE_HELP, FOUND_STORE_OPTION, withFoundStore } from '../stores/default-store.js';
import { formatTotals, holdingsOf, kindTable, scopeTable } from '../stores/holdings.js';

export const help = `Usage: af stats [OPTIONS]

Shows what a store holds by scope and by kind, largest first. What has expired counts until it is swept.
If it has records, it also estimates the tokens that were saved or lost on each tool.

  --json             Print { count, bytes, scopes, kinds, savings }
${FOUND_STORE_HELP}`;

const OPTIONS = { ...FOUND_STORE_OPTION, json: { type: 'boolean' } } as const;

export async function run(args: string[]): Promise<void> {
  const values = await withFoundStore(parseCommandLine(args, OPTIONS).values);
  const { holdings, log } = await withStore({ ...values, blocking: true }, async (store) => {
    const held = await holdingsOf(store);
    return { holdings: held, log: await readLog(store, scopesWithRecords(held.scopes)) };
  });
  log.problems.forEach(printError);
  const savings = log.calls.length > 0 ? savingsOf(log.calls) : undefined;
  if (values.json) return printJson({ ...holdings, savings });
  if (holdings.count === 0) return printError(`${values.store} is empty.`);
  const total = `${formatTotals(holdings)} in ${plural(holdings.scopes.length, 'scope')}.`;
  print([scopeTable(holdings), kindTable(holdings), total].join('\n\n'));
  if (savings?.tools.length) print(`\n${formatSavings(savings)}`);
}
