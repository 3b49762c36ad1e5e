import { formatNumber } from '../output/format.js';
import { printable, table } from '../output/terminal.js';
import { toolName } from './words.js';
import type { Savings, TokenBalance, ToolSavings } from '@af/agent/records';

export function formatSavings(savings: Savings): string {
  const { tools, saved } = savings;
  const rows = tools.map((each) => [toolName(each), formatNumber(each.calls), ...cellsOf(each)]);
  const amount = `${formatNumber(Math.abs(saved))} tokens`;
  const verdict =
    saved < 0 ? `af cost an estimated ${amount} more than it saved.` : `af saved an estimated ${amount}.`;
  return [
    table([['TOOL', 'CALLS', 'KEPT OUT', 'TICKETS', 'READ BACK', 'SAVED'], ...rows]),
    [
      `${verdict} These are estimates for the calls that still have a record.`,
      "They count each text once, and leave out the descriptions of af's own tools.",
      ...tools.filter(({ isAlwaysReadWhole }) => isAlwaysReadWhole).map(adviceOn),
    ].join('\n'),
  ].join('\n\n');
}

function cellsOf({ keptOut, tickets, readBack, saved }: TokenBalance): string[] {
  return [
    ...[keptOut, tickets, readBack].map(formatNumber),
    formatNumber(saved) + (saved < 0 ? ' (a loss)' : ''),
  ];
}

function adviceOn(savings: ToolSavings): string {
  // A server names its tools, and the user may paste this into a shell.
  const word = /^\w[\w.-]*$/.test(savings.tool) ? savings.tool : 'TOOL';
  return printable(
    `The model always reads ${toolName(savings)} whole. To spare it the ticket, give af wrap or af proxy --inline ${word}.`,
  );
}
