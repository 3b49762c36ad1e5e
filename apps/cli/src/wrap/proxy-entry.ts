// The command lines that `af wrap` writes, and how it knows them again. They hold all that `af unwrap` needs.
import type { Node } from 'jsonc-parser';
import type { Entry } from './servers.js';

/** How a client starts the proxy. Paths are absolute, as a client may have no PATH and any working folder. */
export interface Launch {
  readonly node: string;
  readonly af: string;
  readonly store: string;
  readonly session: string;
}

export interface ProxyEntry {
  /** Where each part of the launch is written. */
  readonly launch: Record<keyof Launch, Node>;
  /** The proxy's own arguments, without `--` and what follows it. */
  readonly flags: readonly Node[];
  /** Absent from the entry that offers the built-in tools. */
  readonly server?: {
    readonly command: Node;
    /** The proxy's arguments, up to and including the server's command. */
    readonly added: readonly Node[];
    readonly hadArgs: boolean;
  };
}

const SERVER_ONLY = '--no-built-ins';
const BUILT_INS_ONLY = '--built-ins-only';

const placeArgs = ({ store, session }: Launch): string[] => ['--store', store, '--session', session];

export const NO_REFS = '--no-refs=';
export const FOR_SERVER = '--for-server=';
export const SCRIPT_NAME = '--script-name=';
export const SCRIPT_INCLUDE = '--script-include=';
export const SCRIPT_EXCLUDE = '--script-exclude=';
/** The flags that follow from the rest of the file, so that each wrap writes them anew. */
export const DERIVED = [FOR_SERVER, SCRIPT_NAME, SCRIPT_INCLUDE, SCRIPT_EXCLUDE];

/** `af wrap` writes a repeated flag and its value as one argument. These are the arguments that start with `prefix`. */
export function repeated({ flags }: ProxyEntry, prefix: string): Node[] {
  return flags.filter(({ value }) => String(value).startsWith(prefix));
}

export function builtInsArgs(launch: Launch, more: readonly string[]): string[] {
  return [launch.af, 'proxy', BUILT_INS_ONLY, ...placeArgs(launch), ...more];
}

/**
 * What goes before a server's command. The order of the flags records whether the entry had `args`, since order,
 * unlike a comment or a key of our own, is legal in every client and survives one that rewrites its file.
 */
export function serverArgs(launch: Launch, hadArgs: boolean, more: readonly string[]): string[] {
  const flags = hadArgs ? [SERVER_ONLY, ...placeArgs(launch)] : [...placeArgs(launch), SERVER_ONLY];
  return [launch.af, 'proxy', ...flags, ...more, '--'];
}

/** Reads an entry that `af wrap` wrote. The user may have added options to it. */
export function readProxyEntry(entry: Entry): ProxyEntry | undefined {
  const node = entry.field('command');
  const args = argsOf(entry);
  const words = args.map((arg) => String(arg.value));
  if (!node || !/[\\/]bin[\\/]af\.js$/.test(words[0] ?? '') || words[1] !== 'proxy') return undefined;

  const dashes = words.indexOf('--');
  const flags = dashes < 0 ? words : words.slice(0, dashes);
  const after = (flag: string): Node | undefined =>
    flags.includes(flag) ? args[flags.indexOf(flag) + 1] : undefined;
  const [store, session] = [after('--store'), after('--session')];
  if (!store || !session) return undefined;
  const launch = { node, af: args[0]!, store, session };
  if (dashes < 0) return flags.includes(BUILT_INS_ONLY) ? { launch, flags: args } : undefined;

  const command = args[dashes + 1];
  if (!command || !flags.includes(SERVER_ONLY)) return undefined;
  const hadArgs = flags.indexOf(SERVER_ONLY) < flags.indexOf('--store');
  return {
    launch,
    flags: args.slice(0, dashes),
    server: { command, added: args.slice(0, dashes + 2), hadArgs },
  };
}

/** Whether the entry runs `af proxy` in any way: by name, by path, through npx or through a shell. */
export function runsProxy(entry: Entry): boolean {
  const line = [entry.field('command'), ...argsOf(entry)].map((word) => String(word?.value)).join(' ');
  return /(^|[\s\\/])(af(\.js|\.cmd|\.git)?|@af\/cli)([@#]\S*)? proxy( |$)/.test(line);
}

function argsOf(entry: Entry): Node[] {
  const args = entry.field('args');
  return args?.type === 'array' ? args.children! : [];
}
