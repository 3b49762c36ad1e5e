/** What the claim check saved, or cost. Every figure is an estimate, in tokens, and counts each text once. */
import type { ArtifactRef } from '@af/artifacts-core';
import type { ListedCall } from './log.js';

/** A result of which this share was read counts as read whole, since both sizes are estimates. */
const WHOLE = 0.9;

export interface TokenBalance {
  /** Of results that the model did not read. */
  readonly keptOut: number;
  /** Of what it read in their place. For a script, that is its code and its answer. */
  readonly tickets: number;
  /** Of the reads and queries of those results: their arguments and their answers. */
  readonly readBack: number;
  /** The first less the other two. A loss is negative. */
  readonly saved: number;
}

export interface ToolSavings extends TokenBalance {
  readonly tool: string;
  readonly source?: string;
  readonly calls: number;
  /** The model read back the whole of every result that it got a ticket for, so the tool is better left inline. */
  readonly isAlwaysReadWhole: boolean;
}

export interface Savings extends TokenBalance {
  /** The largest saving first. */
  readonly tools: readonly ToolSavings[];
}

/** What was spent on the results of one call. */
interface Account {
  readonly call: ListedCall;
  readBack: number;
  /** The part of that which is `read_artifact`'s. */
  paged: number;
}

/**
 * A read or a query is charged to the tool whose result it used, through any queries between them. One whose input has
 * no record, such as an attached file, is charged to the built-in tool itself.
 */
export function savingsOf(calls: readonly ListedCall[]): Savings {
  const accounts: Account[] = [];
  const payersOf = new Map<ArtifactRef, readonly Account[]>();
  for (const call of calls) {
    const isReadingBack = call.builtIn === 'read' || call.builtIn === 'query';
    const payers = isReadingBack ? [...new Set(call.used.flatMap((ref) => payersOf.get(ref) ?? []))] : [];
    if (payers.length === 0) {
      accounts.push({ call, readBack: 0, paged: 0 });
      payers.push(accounts.at(-1)!);
    }
    for (const payer of isReadingBack ? payers : []) {
      payer.readBack += call.spent / payers.length;
      if (call.builtIn === 'read' && payer.call.made.includes(call.used[0]!)) payer.paged += call.spent;
    }
    for (const ref of call.made) payersOf.set(ref, payers);
  }

  const byTool = new Map<string, Account[]>();
  for (const account of accounts) {
    const key = JSON.stringify([account.call.source, account.call.tool]);
    if (!byTool.get(key)?.push(account)) byTool.set(key, [account]);
  }
  const tools = Array.from(byTool.values(), savingsOfTool)
    .filter(({ keptOut, tickets, readBack }) => keptOut + tickets + readBack > 0)
    .sort((a, b) => b.saved - a.saved);
  const total = (field: keyof TokenBalance): number => sum(tools, (tool) => tool[field]);
  return { ...balance(total('keptOut'), total('tickets'), total('readBack')), tools };
}

function savingsOfTool(accounts: readonly Account[]): ToolSavings {
  const { tool, source, builtIn } = accounts[0]!.call;
  const ticketed = accounts.filter(({ call }) => call.keptOut > 0);
  return {
    tool,
    ...(source !== undefined && { source }),
    calls: accounts.length,
    ...balance(
      sum(accounts, ({ call }) => call.keptOut),
      builtIn === 'read' || builtIn === 'query' ? 0 : sum(accounts, ({ call }) => call.spent),
      Math.round(sum(accounts, ({ readBack }) => readBack)),
    ),
    isAlwaysReadWhole:
      !builtIn && ticketed.length > 0 && ticketed.every(({ call, paged }) => paged >= call.keptOut * WHOLE),
  };
}

function balance(keptOut: number, tickets: number, readBack: number): TokenBalance {
  return { keptOut, tickets, readBack, saved: keptOut - tickets - readBack };
}

function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}
