// The edits to one entry's command line.
import { PROXY_OPTIONS } from '../input/proxy-options.js';
import {
  serverPrefix,
  spellFlag,
  type Flag,
  type Launch,
  type LocalServer,
  type ProxyEntry,
} from './proxy-entry.js';
import { argumentList, wordsOf, type Entry } from './servers.js';
import type { Step } from './step.js';
import { prepend, remove } from './syntax/lists.js';
import { list, newLineBefore, quote, replace, source, type Document } from './syntax/nodes.js';

/** The flags that follow from the rest of the file, so that each wrap writes them anew. */
const DERIVED = ['name', 'for-server', 'script-name', 'script-include'];
const SCRIPT_LIMITS = ['script-include', 'script-exclude'];

export function wrapEntry(document: Document, entry: Entry, launch: Launch, flags: readonly Flag[]): Step {
  const { text } = document;
  const [command, ...own] = wordsOf(entry);
  const args = argumentList(entry);
  const prefix = serverPrefix(launch, args === undefined, flags).map(quote);
  const words = [...prefix, source(text, command!)];
  const rest = own.length > 0 ? ['…its own'] : [];
  const step = { label: entry.label, outcome: 'wrapped' };
  if (entry.client.commandIsList) {
    const shown = [`+ ${document.spell(['command', list([...words, ...rest])])}`];
    return { ...step, edits: [prepend(text, args!, () => prefix)], shown };
  }
  const [node, ...added] = words;
  return {
    ...step,
    edits: [
      replace(command!, node!),
      args ? prepend(text, args, () => added) : document.addField(command!.parent!, ['args', list(added)]),
    ],
    shown: [
      `- ${document.spell(['command', source(text, command!)])}`,
      `+ ${document.spell(['command', node!])}`,
      `+ ${document.spell(['args', list([...added, ...rest])])}`,
    ],
  };
}

export function updateEntry(
  { text }: Document,
  { label }: Entry,
  ours: ProxyEntry,
  launch: Launch,
  flags: readonly Flag[],
): Step {
  const parts = Object.keys(launch) as (keyof Launch)[];
  const stale = parts.filter((part) => ours.launch[part].value !== launch[part]);
  const present = ours.flags.map(spellFlag);
  const missing = flags.map(spellFlag).filter((flag) => !present.includes(flag));
  const gone = outdatedFlags(ours, flags);
  const changes = [...stale, ...(missing.length + gone.length > 0 ? ['options'] : [])];
  const outcome = changes.length > 0 ? `updated: ${changes.join(', ')}` : 'up to date';
  const staying = ours.flags.filter((flag) => !gone.includes(flag));
  // They go after "proxy", which no other edit touches.
  const separator = `,${newLineBefore(text, ours.subcommand.offset) ?? ' '}`;
  const withMissing = [source(text, ours.subcommand), ...missing.map(quote)].join(separator);
  return {
    label,
    outcome: outcome + noteOnKeptLimits(staying, flags),
    edits: [
      ...stale.map((part) => replace(ours.launch[part], quote(launch[part]))),
      ...(missing.length > 0 ? [replace(ours.subcommand, withMissing)] : []),
      ...remove(
        text,
        gone.flatMap(({ nodes }) => nodes),
      ),
    ],
    shown: [
      ...stale.flatMap((part) => [`- ${quote(String(ours.launch[part].value))}`, `+ ${quote(launch[part])}`]),
      ...gone.map((flag) => `- ${quote(spellFlag(flag))}`),
      ...missing.map((flag) => `+ ${quote(flag)}`),
    ],
  };
}

/** Names each limit on the entry's script that stays although this wrap found no rule for it. */
function noteOnKeptLimits(staying: readonly Flag[], wanted: readonly Flag[]): string {
  const kept = staying
    .filter(({ name, value }) => SCRIPT_LIMITS.includes(name) && value !== undefined)
    .map(spellFlag)
    .filter((flag) => !wanted.map(spellFlag).includes(flag));
  if (kept.length === 0 || !wanted.some(({ name }) => name === 'script-name')) return '';
  return `; keeps ${kept.join(' ')}. To lift a limit, delete it from the entry`;
}

/**
 * Any other flag stays, since the user may have added it. So does every exclusion from a script, since its rule may be in
 * a project that this wrap does not read.
 */
function outdatedFlags(ours: ProxyEntry, wanted: readonly Flag[]): ProxyEntry['flags'] {
  const isWanted = (name: string): boolean => wanted.some((flag) => flag.name === name);
  // `af wrap` joins a value to its flag. One that is apart was written by hand, and is not read.
  const isByHand = ({ value }: Flag): boolean => value === undefined;
  const hasScript =
    isWanted('script-name') || ours.flags.some((flag) => flag.name === 'script-name' && isByHand(flag));
  return ours.flags.filter((flag) => {
    // The proxy does not start with --script-tool and no script.
    if (flag.name === 'script-tool') return ours.server !== undefined && !hasScript;
    if (wanted.map(spellFlag).includes(spellFlag(flag))) return false;
    // A script with no list of allowed tools would reach every tool.
    if (flag.name === 'script-include' && !isWanted(flag.name)) return false;
    if (DERIVED.includes(flag.name)) return !isByHand(flag);
    return takesOneValue(flag.name) && isWanted(flag.name);
  });
}

export function takesOneValue(name: string): boolean {
  return name in PROXY_OPTIONS && !('multiple' in PROXY_OPTIONS[name as keyof typeof PROXY_OPTIONS]);
}

export function unwrapEntry(
  document: Document,
  entry: Entry,
  { command, prefix }: LocalServer,
  addedMore: boolean,
): Step {
  const { text } = document;
  const step = { label: entry.label, outcome: 'unwrapped' };
  if (entry.client.commandIsList) {
    return { ...step, edits: remove(text, prefix), shown: [`- the first ${prefix.length} of "command"`] };
  }
  const [node, ...added] = [...prefix, command];
  const args = argumentList(entry)!;
  const keepArgs = !addedMore || args.children!.length > added.length;
  return {
    ...step,
    edits: [
      replace(node, source(text, command)),
      ...(keepArgs ? remove(text, added) : document.removeField(node.parent!, args.parent!)),
    ],
    shown: [
      `- ${document.spell(['command', source(text, node)])}`,
      `+ ${document.spell(['command', source(text, command)])}`,
      `- the first ${added.length} of "args"`,
    ],
  };
}
