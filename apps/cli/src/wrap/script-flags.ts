// The flags that give a wrapped server its own script tool.
import { getNodeValue } from 'jsonc-parser';
import type { ToolFilter } from '@af/mcp';
import { readProxyEntry, type Flag } from './proxy-entry.js';
import { entriesOf, type Config, type Entry } from './servers.js';
import { deniedTools, settingsIn, type Settings } from './tool-rules.js';

/** Reads an entry's lists of tools. It throws if the entry restricts its server in a way that af does not know. */
export type FilterOf = (entry: Record<string, unknown>) => ToolFilter;

const SUFFIX = '_script';
/** A client may show the model `mcp__<server>__<tool>`, and vendors take 64 characters. */
const ROOM = 64 - 'mcp____'.length - SUFFIX.length;
const MIN_STEM_CHARS = 8;

/** An entry's flags for its script tool, and what to tell the user if the model will not get that tool. */
interface Script {
  readonly flags: readonly Flag[];
  readonly note?: string;
}

/**
 * The client applies an entry's lists of tools, and never sees a script's calls. So the proxy is given those lists, and
 * an entry with a restriction that cannot be passed on gets no script.
 *
 * @param configs The files that the client reads together.
 * @param ruleFiles Its other files that may deny a tool.
 */
export function scriptsFor(
  configs: readonly Config[],
  filterOf: FilterOf,
  ruleFiles: readonly Settings[],
): (entry: Entry) => Script {
  const names = scriptNames(configs.flatMap(entriesOf));
  const settings = [...configs.map(({ document }) => settingsIn(document.text)), ...ruleFiles];
  return (entry) => {
    let filter: ToolFilter;
    try {
      filter = filterOf(restrictionsOf(entry));
    } catch (error) {
      // The rest of the message is advice for a file of the proxy's own.
      return { flags: [], note: `no script tool: ${(error as Error).message.split('. ')[0]}` };
    }
    const { includeTools, disabledTools = [] } = filter;
    const denied = [...disabledTools, ...deniedTools(settings, entry)];
    if (includeTools?.length === 0) return { flags: [], note: 'no script tool: it allows no tools' };
    const name = names.get(entry.name)!;
    const flags = [
      { name: 'script-name', value: name },
      ...(includeTools ?? []).map((value) => ({ name: 'script-include', value })),
      ...[...new Set(denied)].map((value) => ({ name: 'script-exclude', value })),
    ];
    // The flags are still written, so that a wrap which does not see this rule keeps the exclusion.
    if (denied.includes('*')) return { flags, note: 'no script tool: a rule denies all its tools' };
    const isHidden =
      includeTools !== undefined && !includeTools.includes(name) && !includeTools.includes('*');
    return isHidden
      ? { flags, note: `no script tool until you add "${name}" to its allowed tools` }
      : { flags };
  };
}

/** The entry's keys, without those that its client is known to use for something else. */
function restrictionsOf({ node, client: { harmless } }: Entry): Record<string, unknown> {
  const isHarmless = (key: string, value: unknown): boolean =>
    key === 'command' ||
    (!!harmless?.keys.includes(key) && !JSON.stringify(value).includes(`"${harmless.asks}"`));
  const fields = Object.entries(getNodeValue(node) as Record<string, unknown>);
  return Object.fromEntries(fields.filter(([key, value]) => !isHarmless(key, value)));
}

/** A distinct tool name for each server name. One that an entry has stays, since a client's permissions may name it. */
function scriptNames(entries: readonly Entry[]): Map<string, string> {
  const names = new Map<string, string>();
  const isTaken = (name: string): boolean => [...names.values()].includes(name);
  for (const entry of entries) {
    const kept = readProxyEntry(entry)?.flags.find(({ name }) => name === 'script-name')?.value;
    if (kept && !names.has(entry.name) && !isTaken(kept)) names.set(entry.name, kept);
  }
  for (const { name: server } of entries) {
    if (names.has(server)) continue;
    const stem = server
      .replace(/[^\w-]/g, '_')
      .replace(/^(?![A-Za-z_])/, '_')
      .slice(0, Math.max(MIN_STEM_CHARS, ROOM - server.length));
    let name = stem + SUFFIX;
    for (let n = 2; isTaken(name); n++) name = `${stem}${n}${SUFFIX}`;
    names.set(server, name);
  }
  return names;
}
