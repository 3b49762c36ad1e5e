// The flags that give a wrapped server its own script tool.
import { getNodeValue } from 'jsonc-parser';
import { readProxyEntry, repeated, SCRIPT_EXCLUDE, SCRIPT_INCLUDE, SCRIPT_NAME } from './proxy-entry.js';
import type { ToolFilter } from '@af/mcp';
import type { Entry, Section } from './servers.js';

/** Reads an entry's lists of tools. It throws if the entry restricts its server in a way that af does not know. */
export type FilterOf = (entry: Record<string, unknown>) => ToolFilter;

const SUFFIX = '_script';
/** A client may show the model `mcp__<server>__<tool>`, and vendors take 64 characters. */
const ROOM = 64 - 'mcp____'.length - SUFFIX.length;
const MIN_STEM_CHARS = 8;

/**
 * The client applies an entry's lists of tools, and never sees a script's calls. So the proxy is given those lists, and
 * an entry with a restriction that cannot be passed on gets no script.
 */
export function scriptFlags(sections: readonly Section[], filterOf: FilterOf): (entry: Entry) => string[] {
  const names = scriptNames(sections.flatMap(({ entries }) => entries));
  return (entry) => {
    let filter: ToolFilter;
    try {
      filter = filterOf(getNodeValue(entry.node) as Record<string, unknown>);
    } catch {
      return [];
    }
    const { includeTools, disabledTools = [] } = filter;
    if (includeTools?.length === 0) return [];
    return [
      SCRIPT_NAME + names.get(entry.name)!,
      ...(includeTools ?? []).map((name) => SCRIPT_INCLUDE + name),
      ...disabledTools.map((name) => SCRIPT_EXCLUDE + name),
    ];
  };
}

/** A distinct tool name for each server name. One that an entry has stays, since a client's permissions may name it. */
function scriptNames(entries: readonly Entry[]): Map<string, string> {
  const names = new Map<string, string>();
  const isTaken = (name: string): boolean => [...names.values()].includes(name);
  for (const entry of entries) {
    const ours = readProxyEntry(entry);
    const [flag] = ours ? repeated(ours, SCRIPT_NAME) : [];
    const kept = flag && String(flag.value).slice(SCRIPT_NAME.length);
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
