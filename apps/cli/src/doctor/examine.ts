import { existsSync } from 'node:fs';
import { plural } from '../output/format.js';
import { builtInsBlock } from '../wrap/built-ins.js';
import { projectOf } from '../wrap/client-files.js';
import { launchWarnings } from '../wrap/launch.js';
import { obstacleTo } from '../wrap/obstacles.js';
import type { OpenConfig } from '../wrap/open-config.js';
import { isBuiltIns, proxyEntriesOf, readProxyEntry, TOOL_FLAGS, valuesOf } from '../wrap/proxy-entry.js';
import type { Flag, ProxyEntry } from '../wrap/proxy-entry.js';
import { scriptsFor, type FilterOf } from '../wrap/script-flags.js';
import { isDisabled, type Entry, type Section } from '../wrap/servers.js';
import { members } from '../wrap/syntax/nodes.js';
import { readRuleFiles } from '../wrap/tool-rules.js';
import { UnknownValueError } from '../wrap/variables.js';
import { serverCommandOf } from './as-client.js';
import { connect, type Connection } from './connect.js';
import { ticketIsReadable } from './ticket.js';

/** What is known of an entry. A `problem` names its fix, and fails the command. */
export interface Finding {
  readonly label: string;
  readonly kind: 'ok' | 'note' | 'problem';
  readonly text: string;
}

type Verdict = Omit<Finding, 'label'>;
const problem = (text: string): Verdict => ({ kind: 'problem', text });
const note = (text: string): Verdict => ({ kind: 'note', text });

const AGAIN = 'Run af wrap again.';
/** A shorter value would blot out ordinary words. */
const MIN_SECRET_CHARS = 6;

/** Starts the wrapped entries of a file one by one, and stops them again. */
export async function examine({ config, beside }: OpenConfig, filterOf: FilterOf): Promise<Finding[]> {
  const configs = [...beside, config];
  const scriptOf = scriptsFor(configs, filterOf, await readRuleFiles(config));
  const running = new Map<Entry, Connection | Verdict>();
  async function started(entry: Entry): Promise<Connection | Verdict> {
    if (!running.has(entry)) running.set(entry, await start(entry, projectOf(config.path)));
    return running.get(entry)!;
  }

  async function verdictOn(entry: Entry, section: Section): Promise<Verdict> {
    const ours = readProxyEntry(entry);
    if (!ours) return note(obstacleTo(entry) ? 'not wrapped' : `not wrapped yet. ${AGAIN}`);
    const connection = await started(entry);
    if ('kind' in connection) return connection;
    if (!ours.server) {
      const block = builtInsBlock(configs, entry.client, entry.name);
      return block ? problem(block) : { kind: 'ok', text: `offers ${connection.tools.join(', ')}` };
    }
    await connection.close();
    if (outreaches(ours, scriptOf(entry).flags)) {
      return problem(`its script reaches tools that its entry or a rule now restricts. ${AGAIN}`);
    }
    const readers = [section, section.inherits, ...beside.flatMap(({ sections }) => sections.slice(0, 1))];
    const reader = readers.flatMap((one) => one?.entries ?? []).find(isBuiltIns);
    if (!reader) return problem(`no entry offers the tools that read its tickets. ${AGAIN}`);
    const builtIns = await started(reader);
    if ('kind' in builtIns) return problem(`its tickets cannot be read until "${reader.label}" runs.`);
    if (await ticketIsReadable(ours, builtIns)) {
      return {
        kind: 'ok',
        text: `starts, lists ${plural(connection.tools.length, 'tool')}, and its tickets can be read`,
      };
    }
    return problem(
      `"${reader.label}" cannot read its tickets. Run af wrap with one --store and --session for both.`,
    );
  }

  const findings: Finding[] = [];
  try {
    for (const section of config.sections) {
      for (const entry of section.entries) {
        const verdict = await verdictOn(entry, section).catch((error: Error) => problem(error.message));
        findings.push({ label: entry.label, ...verdict });
      }
    }
  } finally {
    for (const one of running.values()) if ('close' in one) await one.close();
  }
  return [...findings, ...unknownTools(running), ...fragilePaths(proxyEntriesOf(config))];
}

async function start(entry: Entry, project: string): Promise<Connection | Verdict> {
  if (isDisabled(entry)) return note('not started: it is disabled');
  const { node, af } = readProxyEntry(entry)!.launch;
  const gone = [node, af].map(({ value }) => String(value)).find((path) => !existsSync(path));
  if (gone) return problem(`${gone} is gone, as after an upgrade of Node or af. ${AGAIN}`);
  try {
    const command = serverCommandOf(entry, entry.project ?? project);
    const own = members(entry.field(entry.client.envKey ?? 'env')).map(([name]) => command.env[name]!);
    return await connect(
      command,
      own.filter((value) => value.length >= MIN_SECRET_CHARS),
    );
  } catch (error) {
    const { message } = error as Error;
    if (error instanceof UnknownValueError) return note(`not started: ${message}`);
    if (message.includes('af login')) return problem(message);
    return problem(
      `it does not start: ${message} Fix that in the entry; af unwrap shows whether it starts without af.`,
    );
  }
}

/** Whether the entry has a script that may call more than a new wrap would let it. */
function outreaches(ours: ProxyEntry, wanted: readonly Flag[]): boolean {
  const has = (name: string): boolean => ours.flags.some((flag) => flag.name === name);
  if (!valuesOf(ours.flags, 'script-name').length || has('no-scripts') || has('no-query')) return false;
  if (wanted.length === 0) return true;
  const [included, allowed] = [ours.flags, wanted].map((flags) => valuesOf(flags, 'script-include'));
  const includesMore =
    allowed!.length > 0 && (!included!.length || included!.some((tool) => !allowed!.includes(tool)));
  const excluded = valuesOf(ours.flags, 'script-exclude');
  return includesMore || valuesOf(wanted, 'script-exclude').some((tool) => !excluded.includes(tool));
}

/** Each proxy gets every name, so a name is wrong only if no server has it. That is known only if all have started. */
function unknownTools(running: ReadonlyMap<Entry, Connection | Verdict>): Finding[] {
  const connections = [...running.values()].filter((one) => 'tools' in one);
  if (connections.length < running.size) return [];
  const tools = new Set(['*', ...connections.flatMap((connection) => connection.tools)]);
  const flags = [...running.keys()].flatMap((entry) => readProxyEntry(entry)!.flags);
  return TOOL_FLAGS.flatMap((name) =>
    [...new Set(valuesOf(flags, name))]
      .filter((tool) => !tools.has(tool))
      .map((tool) => ({
        label: `--${name}`,
        ...note(
          `no server in this file has a tool "${tool}". If it is misspelt, unwrap, and wrap with the right name.`,
        ),
      })),
  );
}

function fragilePaths(wrapped: readonly ProxyEntry[]): Finding[] {
  const warnings = wrapped.flatMap(({ launch }) =>
    launchWarnings({ node: String(launch.node.value), af: String(launch.af.value) }),
  );
  return [...new Set(warnings)].map((text) => ({ label: 'paths', ...note(text) }));
}
