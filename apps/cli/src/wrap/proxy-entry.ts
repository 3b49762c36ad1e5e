// The command lines that `af wrap` writes, and how it knows them again. They hold all that `af unwrap` needs.
import { parseArgs } from 'node:util';
import type { Node } from 'jsonc-parser';
import { PROXY_OPTIONS } from '../input/proxy-options.js';
import { entriesOf, wordsOf, type Config, type Entry } from './servers.js';

/** How a client starts the proxy. Paths are absolute, as a client may have no PATH and any working folder. */
export interface Launch {
  readonly node: string;
  readonly af: string;
  readonly store: string;
  readonly session: string;
}

/** An option of the proxy. `af wrap` writes it as one argument, `--name=value`. */
export interface Flag {
  readonly name: string;
  readonly value?: string;
}

export interface ProxyEntry {
  /** Where each part of the launch is written. */
  readonly launch: Record<keyof Launch, Node>;
  /** The word "proxy". */
  readonly subcommand: Node;
  /** The proxy's options, each with the one or two arguments that hold it. */
  readonly flags: readonly (Flag & { readonly nodes: readonly Node[] })[];
  /** Whether `af wrap` added more than this command line: a server's `args` or `env`, or the name `af` to a list of servers. */
  readonly addedMore: boolean;
  /** Absent from the entry that offers the built-in tools. */
  readonly server?: LocalServer | 'remote';
}

export interface LocalServer {
  readonly command: Node;
  /** The words before the server's command. */
  readonly prefix: readonly Node[];
}

export const BUILT_INS_NAME = 'af';
/** The options whose value is the name of a tool. */
export const TOOL_FLAGS = ['inline', 'no-refs', 'script-tool'];
const SERVER_ONLY = '--no-built-ins';
const BUILT_INS_ONLY = '--built-ins-only';

export const spellFlag = ({ name, value }: Flag): string =>
  value === undefined ? `--${name}` : `--${name}=${value}`;

export const valuesOf = (flags: readonly Flag[], name: string): string[] =>
  flags.flatMap((flag) => (flag.name === name ? (flag.value ?? []) : []));

/**
 * The order of the flags records `addedMore`, since order, unlike a comment or a key of our own, is legal in every
 * client and survives one that rewrites its file.
 */
function proxyWords(launch: Launch, role: string, addedMore: boolean, flags: readonly Flag[]): string[] {
  const place = ['--store', launch.store, '--session', launch.session];
  const ordered = addedMore ? [...place, role] : [role, ...place];
  return [launch.node, launch.af, 'proxy', ...ordered, ...flags.map(spellFlag)];
}

export function builtInsWords(launch: Launch, addedMore: boolean, flags: readonly Flag[]): string[] {
  return proxyWords(launch, BUILT_INS_ONLY, addedMore, flags);
}

/** The whole command line for a remote server. */
export function remoteWords(launch: Launch, addedMore: boolean, flags: readonly Flag[]): string[] {
  return proxyWords(launch, SERVER_ONLY, addedMore, flags);
}

/** What goes before a server's command. */
export function serverPrefix(launch: Launch, addedMore: boolean, flags: readonly Flag[]): string[] {
  return [...proxyWords(launch, SERVER_ONLY, addedMore, flags), '--'];
}

/** Reads an entry that `af wrap` wrote. The user may have added options to it. */
export function readProxyEntry(entry: Entry): ProxyEntry | undefined {
  const nodes = wordsOf(entry);
  const words = nodes.map((node) => String(node.value));
  if (!/[\\/]bin[\\/]af\.js$/.test(words[1] ?? '') || words[2] !== 'proxy') return undefined;

  const dashes = words.indexOf('--');
  const own = dashes < 0 ? words : words.slice(0, dashes);
  const after = (flag: string): Node | undefined =>
    own.includes(flag) ? nodes[own.indexOf(flag) + 1] : undefined;
  const [store, session] = [after('--store'), after('--session')];
  const isRemote = own.some((word) => word.startsWith('--url-env='));
  const role = dashes < 0 && !isRemote ? BUILT_INS_ONLY : SERVER_ONLY;
  if (!store || !session || !own.includes(role)) return undefined;

  const { tokens } = parseArgs({ args: own, options: PROXY_OPTIONS, strict: false, tokens: true });
  const flags = tokens
    .filter((token) => token.kind === 'option')
    .map(({ name, value, index, inlineValue }) => ({
      name,
      value,
      nodes: nodes.slice(index, index + (inlineValue === false ? 2 : 1)),
    }));
  const ours = {
    launch: { node: nodes[0]!, af: nodes[1]!, store, session },
    subcommand: nodes[2]!,
    flags,
    addedMore: own.indexOf(role) > own.indexOf('--store'),
  };
  if (dashes < 0) return isRemote ? { ...ours, server: 'remote' } : ours;
  const command = nodes[dashes + 1];
  return command && { ...ours, server: { command, prefix: nodes.slice(0, dashes + 1) } };
}

export const proxyEntriesOf = (config: Config): ProxyEntry[] =>
  entriesOf(config).flatMap((entry) => readProxyEntry(entry) ?? []);

export function isBuiltIns(entry: Entry): boolean {
  const ours = readProxyEntry(entry);
  return ours !== undefined && !ours.server;
}

/** Whether the entry runs `af proxy` in any way: by name, by path, through npx or through a shell. */
export function runsProxy(entry: Entry): boolean {
  const line = wordsOf(entry)
    .map((word) => String(word.value))
    .join(' ');
  return /(^|[\s\\/])(af(\.js|\.cmd|\.git)?|@af\/cli)([@#]\S*)? proxy( |$)/.test(line);
}
