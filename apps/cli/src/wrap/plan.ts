import { PROXY_OPTIONS } from '../input/proxy-options.js';
import { addBuiltIns, allowBuiltIns, builtInsBlock, checkNameIsFree } from './built-ins.js';
import { adviceFor, offersBuiltIns, removeBuiltIns } from './built-ins.js';
import { takesOneValue, unwrapEntry, updateEntry, wrapEntry } from './entry-steps.js';
import { obstacleTo } from './obstacles.js';
import { BUILT_INS_NAME, isBuiltIns, readProxyEntry, runsProxy, spellFlag } from './proxy-entry.js';
import type { Flag, Launch } from './proxy-entry.js';
import type { RemoteChecks } from './remote-checks.js';
import { unwrapRemote, wrapRemote } from './remote-steps.js';
import { scriptsFor, type FilterOf } from './script-flags.js';
import { entriesOf, parseConfig, type Config, type Entry, type Section } from './servers.js';
import { applySteps, leftAlone, type Step } from './step.js';
import type { Settings } from './tool-rules.js';

export interface WrapOptions {
  readonly launch: Launch;
  readonly filterOf: FilterOf;
  /** The proxy's options that were given to this wrap. Those of an earlier wrap are kept. */
  readonly flags?: readonly Flag[];
  /** The user's files that the client reads along with this project's file. */
  readonly beside?: readonly Config[];
  /** The client's other files that may deny a tool. */
  readonly ruleFiles?: readonly Settings[];
  /** An entry with a URL is wrapped only if this says that it can be. */
  readonly remotes?: RemoteChecks;
}

export function planWrap(config: Config, options: WrapOptions): Step[] {
  const { launch, filterOf, flags = [], beside = [], ruleFiles = [], remotes } = options;
  const { document, sections } = config;
  function obstacleOf(entry: Entry): string | undefined {
    const remote = remotes?.get(entry) ?? obstacleTo(entry);
    return typeof remote === 'string' ? remote : undefined;
  }
  const takesRefs = (entry: Entry): boolean => readProxyEntry(entry) !== undefined || !obstacleOf(entry);
  const shared = sharedFlags(config, beside, flags);
  const scriptOf = scriptsFor([...beside, config], filterOf, ruleFiles);
  const builtInsFlags = (section: Section): Flag[] => [
    ...serversTakingRefs(section, sections, beside, takesRefs).map((value) => ({
      name: 'for-server',
      value,
    })),
    ...shared,
  ];

  function stepFor(entry: Entry, section: Section): Step {
    const ours = readProxyEntry(entry);
    if (ours && !ours.server) return updateEntry(document, entry, ours, launch, builtInsFlags(section));
    if (!takesRefs(entry)) return leftAlone(entry.label, obstacleOf(entry)!);
    const noScripts = shared.some(({ name }) => name === 'no-scripts' || name === 'no-query');
    const script = noScripts ? { flags: [] } : scriptOf(entry);
    const own = [
      ...(entry.name ? [{ name: 'name', value: entry.name }] : []),
      ...script.flags,
      ...shared.filter(({ name }) => name !== 'script-tool' || script.flags.length > 0),
    ];
    const remote = remotes?.get(entry);
    const step = ours
      ? updateEntry(document, entry, ours, launch, own)
      : typeof remote === 'object'
        ? wrapRemote(document, entry, remote, launch, own)
        : wrapEntry(document, entry, launch, own);
    return 'note' in script ? { ...step, outcome: `${step.outcome}; ${script.note}` } : step;
  }

  const steps = sections.flatMap((section) => section.entries.map((entry) => stepFor(entry, section)));
  const inUse = sections.filter(({ entries }) => entries.some(takesRefs));
  if (inUse.length === 0) return steps;
  const added = homesWithoutBuiltIns(inUse).map((home) =>
    addBuiltIns(document, home, launch, builtInsFlags(home)),
  );
  const name = entriesOf(config).find(isBuiltIns)?.name ?? BUILT_INS_NAME;
  const all = [...steps, ...added, ...allowBuiltIns(document, name)];

  const result = parseConfig(config.path, applySteps(document.text, all));
  const block = builtInsBlock([...beside, result], inUse[0]!.client, name);
  if (block) throw new Error(block);
  return added.length > 0 ? [...all, ...adviceFor(document, inUse[0]!.client)] : all;
}

/** The options for every entry. The entry of the built-in tools remembers them for a later wrap. */
function sharedFlags(config: Config, beside: readonly Config[], given: readonly Flag[]): Flag[] {
  const isReplaced = ({ name }: Flag): boolean =>
    takesOneValue(name) && given.some((flag) => flag.name === name);
  const remembered = (file: Config): Flag[] =>
    entriesOf(file)
      .filter(isBuiltIns)
      .flatMap((entry) => readProxyEntry(entry)!.flags)
      // A value that is apart from its flag was written by hand, for that entry alone.
      .filter((flag) => flag.name in PROXY_OPTIONS && flag.nodes.length === 1 && !isReplaced(flag));
  // A project's entries take the place of the user's, so what the user has turned off must stay off in them.
  const restrictions = beside.flatMap(remembered).filter(({ name }) => name.startsWith('no-'));
  const earlier = [...remembered(config), ...restrictions];
  return [...new Map([...earlier, ...given].map((flag) => [spellFlag(flag), flag])).values()];
}

/** The sections that need an entry with the built-in tools. A project shares that of the user, if it can. */
function homesWithoutBuiltIns(inUse: readonly Section[]): Section[] {
  const homes = inUse
    .filter((section) => !offersBuiltIns(section))
    .map((section) => {
      const home = section.inherits ?? section;
      [section, home].forEach(checkNameIsFree);
      return home;
    });
  return [...new Set(homes)].filter((home) => !offersBuiltIns(home));
}

/** The names that a section's built-in tools give the model. One that also names an unwrapped server is left out. */
function serversTakingRefs(
  home: Section,
  sections: readonly Section[],
  beside: readonly Config[],
  takesRefs: (entry: Entry) => boolean,
): string[] {
  const entries = sections
    .filter((section) => [section, section.inherits].includes(home) || section === home.inherits)
    .flatMap((section) => section.entries.filter((entry) => !isBuiltIns(entry)));
  // A project's entry of the built-in tools takes the place of the user's.
  const users = beside
    .flatMap((config) => config.sections.filter((section) => !section.inherits))
    .flatMap((section) => section.entries.filter((entry) => readProxyEntry(entry)?.server));
  const unwrapped = entries.filter((entry) => !takesRefs(entry));
  const names = new Set([...entries, ...users].map(({ name }) => name));
  return [...names].filter((name) => !unwrapped.some((entry) => entry.name === name));
}

export function planUnwrap({ document, sections }: Config): Step[] {
  return sections.flatMap((section) => {
    const steps = section.entries.flatMap((entry): Step[] => {
      const ours = readProxyEntry(entry);
      if (ours?.server === 'remote') return [unwrapRemote(document, entry, ours)];
      if (ours) return ours.server ? [unwrapEntry(document, entry, ours.server, ours.addedMore)] : [];
      return runsProxy(entry) ? [leftAlone(entry.label, 'it was put behind af proxy by hand')] : [];
    });
    return [...steps, ...removeBuiltIns(document, section)];
  });
}
