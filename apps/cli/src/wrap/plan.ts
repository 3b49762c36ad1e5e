import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Edit } from 'jsonc-parser';
import {
  addAfter,
  member,
  newLineBefore,
  parse,
  prepend,
  remove,
  removeAdded,
  replace,
  source,
} from './jsonc.js';
import {
  builtInsArgs,
  DERIVED,
  FOR_SERVER,
  NO_REFS,
  readProxyEntry,
  repeated,
  runsProxy,
  serverArgs,
} from './proxy-entry.js';
import { scriptFlags, type FilterOf } from './script-flags.js';
import type { Launch, ProxyEntry } from './proxy-entry.js';
import type { Entry, Section } from './servers.js';

/** What happens to one entry. */
export interface Step {
  readonly label: string;
  readonly outcome: string;
  readonly edits: readonly Edit[];
  /** The change, for `--dry-run`. It holds nothing of the entry's own but its command. */
  readonly shown?: readonly string[];
}

const BUILT_INS_NAME = 'af';

const quote = (text: string): string => JSON.stringify(text);
const list = (items: readonly string[]): string => `[${items.join(', ')}]`;

/** @param noRefs Tools that are to take no refs, besides those that an earlier wrap named. */
export function planWrap(
  text: string,
  sections: readonly Section[],
  launch: Launch,
  filterOf: FilterOf,
  noRefs: readonly string[] = [],
): Step[] {
  const earlier = sections
    .flatMap(({ entries }) => entries.filter(isBuiltIns))
    .flatMap((entry) => repeated(readProxyEntry(entry)!, NO_REFS).map(({ value }) => String(value)));
  const shared = [...new Set([...earlier, ...noRefs.map((name) => NO_REFS + name)])];
  const builtInsFlags = (section: Section): string[] => [
    ...serversTakingRefs(section, sections).map((name) => FOR_SERVER + name),
    ...shared,
  ];
  const scriptFlagsOf = scriptFlags(sections, filterOf);
  const steps: Step[] = [];
  const needBuiltIns = new Set<Section>();
  for (const section of sections) {
    for (const entry of section.entries) {
      const ours = readProxyEntry(entry);
      const obstacle = ours ? undefined : obstacleTo(entry);
      if (obstacle) {
        steps.push({ label: entry.label, outcome: `left alone: ${obstacle}`, edits: [] });
        continue;
      }
      const flags = isBuiltIns(entry) ? builtInsFlags(section) : [...scriptFlagsOf(entry), ...shared];
      steps.push(ours ? update(text, entry, ours, launch, flags) : wrap(text, entry, launch, flags));
      if (offersBuiltIns(section)) continue;
      const home = section.inherits ?? section;
      [section, home].forEach(checkNameIsFree);
      if (!offersBuiltIns(home)) needBuiltIns.add(home);
    }
  }
  if (needBuiltIns.size > 0) checkNameIsAllowed(text);
  const added = [...needBuiltIns].map((section) =>
    addBuiltIns(text, section, launch, builtInsFlags(section)),
  );
  return [...steps, ...added];
}

/** The names that a section's built-in tools give the model. One that also names an unwrapped server is left out. */
function serversTakingRefs(home: Section, sections: readonly Section[]): string[] {
  const entries = sections
    .filter((section) => [section, section.inherits].includes(home) || section === home.inherits)
    .flatMap((section) => section.entries.filter((entry) => !isBuiltIns(entry)));
  const unwrapped = entries.filter((entry) => !readProxyEntry(entry) && obstacleTo(entry));
  const names = new Set(entries.map(({ name }) => name));
  return [...names].filter((name) => !unwrapped.some((entry) => entry.name === name));
}

export function planUnwrap(text: string, sections: readonly Section[]): Step[] {
  return sections.flatMap(({ entries }) => {
    const steps = entries.flatMap((entry): Step[] => {
      const ours = readProxyEntry(entry);
      if (ours) return ours.server ? [unwrap(text, entry, ours.server)] : [];
      const outcome = 'left alone: it was put behind af proxy by hand';
      return runsProxy(entry) ? [{ label: entry.label, outcome, edits: [] }] : [];
    });
    const added = entries.filter(isBuiltIns);
    if (added.length === 0) return steps;
    const properties = added.map(({ node }) => node.parent!);
    const label = added.map((entry) => entry.label).join(', ');
    return [...steps, { label, outcome: 'removed', edits: remove(text, properties) }];
  });
}

function isBuiltIns(entry: Entry): boolean {
  const ours = readProxyEntry(entry);
  return ours !== undefined && !ours.server;
}

const offersBuiltIns = (section: Section): boolean => section.entries.some(isBuiltIns);

function checkNameIsFree({ entries }: Section): void {
  const taken = entries.find((entry) => entry.name === BUILT_INS_NAME && !isBuiltIns(entry));
  if (taken) throw new Error(`the entry "${taken.label}" has the name that af wrap needs. Rename it.`);
}

/** Gemini CLI starts only the servers in `mcp.allowed`, and without the built-in tools no ticket can be read. */
function checkNameIsAllowed(text: string): void {
  const allowed = member(text, member(text, parse(text), 'mcp'), 'allowed')?.children ?? [];
  if (allowed.length === 0 || allowed.some(({ value }) => value === BUILT_INS_NAME)) return;
  throw new Error(
    `"mcp.allowed" would keep the entry "${BUILT_INS_NAME}" from starting. Add that name to it.`,
  );
}

function obstacleTo(entry: Entry): string | undefined {
  if (entry.field('url')) return 'it has a url';
  const command: unknown = entry.field('command')?.value;
  if (typeof command !== 'string' || command === '') return 'it has no command';
  if ((entry.field('args')?.type ?? 'array') !== 'array') return 'its "args" is not a list';
  if (runsProxy(entry)) return 'it is behind af proxy already';
  if (entry.field('sandboxEnabled')?.value === true) return 'its sandbox would keep the proxy from the store';
  // A client may split such a command into words. The proxy would not.
  if (/\s/.test(command.replace(/\$\{[^}]*\}/g, '')) && !(isAbsolute(command) && existsSync(command))) {
    return 'its command has a space and is not the full path of a file. Move any arguments to "args"';
  }
  return undefined;
}

function wrap(text: string, entry: Entry, launch: Launch, flags: readonly string[]): Step {
  const command = entry.field('command')!;
  const args = entry.field('args');
  const added = [...serverArgs(launch, args !== undefined, flags).map(quote), source(text, command)];
  return {
    label: entry.label,
    outcome: 'wrapped',
    edits: [
      replace(command, quote(launch.node)),
      args ? prepend(text, args, () => added) : addAfter(text, command.parent!, `"args": ${list(added)}`),
    ],
    shown: [
      `- "command": ${source(text, command)}`,
      `+ "command": ${quote(launch.node)}`,
      `+ "args": ${list(args?.children?.length ? [...added, '…its own'] : added)}`,
    ],
  };
}

function update(
  text: string,
  { label }: Entry,
  ours: ProxyEntry,
  launch: Launch,
  flags: readonly string[],
): Step {
  const parts = Object.keys(launch) as (keyof Launch)[];
  const stale = parts.filter((part) => ours.launch[part].value !== launch[part]);
  const missing = flags.filter((flag) => !ours.flags.some(({ value }) => value === flag)).map(quote);
  const gone = DERIVED.flatMap((prefix) => repeated(ours, prefix)).filter(
    ({ value }) => !flags.includes(String(value)),
  );
  const changes = [...stale, ...(missing.length + gone.length > 0 ? ['options'] : [])];
  // They go after "proxy", which no other edit touches.
  const separator = `,${newLineBefore(text, ours.flags[1]!.offset) ?? ' '}`;
  const withMissing = replace(ours.flags[1]!, [source(text, ours.flags[1]!), ...missing].join(separator));
  return {
    label,
    outcome: changes.length > 0 ? `updated: ${changes.join(', ')}` : 'up to date',
    edits: [
      ...stale.map((part) => replace(ours.launch[part], quote(launch[part]))),
      ...(missing.length > 0 ? [withMissing] : []),
      ...remove(text, gone),
    ],
    shown: [
      ...stale.flatMap((part) => [`- ${quote(String(ours.launch[part].value))}`, `+ ${quote(launch[part])}`]),
      ...gone.map((flag) => `- ${source(text, flag)}`),
      ...missing.map((flag) => `+ ${flag}`),
    ],
  };
}

function addBuiltIns(
  text: string,
  { node, needsType }: Section,
  launch: Launch,
  flags: readonly string[],
): Step {
  const fields = [
    ...(needsType ? ['"type": "stdio"'] : []),
    `"command": ${quote(launch.node)}`,
    `"args": ${list(builtInsArgs(launch, flags).map(quote))}`,
  ];
  function write(newLine?: string): string[] {
    if (newLine === undefined) return [`"${BUILT_INS_NAME}": { ${fields.join(', ')} }`];
    const outer = newLineBefore(text, node.parent!.offset) ?? newLine;
    const fieldLine = newLine + newLine.slice(outer.length);
    return [`"${BUILT_INS_NAME}": {${fields.map((field) => fieldLine + field).join(',')}${newLine}}`];
  }
  return {
    label: BUILT_INS_NAME,
    outcome: 'added: it offers the tools that read and query a ticket',
    edits: [prepend(text, node, write)],
    shown: fields.map((field) => `+ ${field}`),
  };
}

function unwrap(text: string, entry: Entry, server: NonNullable<ProxyEntry['server']>): Step {
  const command = entry.field('command')!;
  const args = entry.field('args')!;
  const keepArgs = server.hadArgs || args.children!.length > server.added.length;
  return {
    label: entry.label,
    outcome: 'unwrapped',
    edits: [
      replace(command, source(text, server.command)),
      ...(keepArgs ? remove(text, server.added) : removeAdded(text, command.parent!, args.parent!)),
    ],
    shown: [
      `- "command": ${source(text, command)}`,
      `+ "command": ${source(text, server.command)}`,
      `- the first ${server.added.length} of "args"`,
    ],
  };
}
