import type { Node } from 'jsonc-parser';
import { clientOf } from './client-files.js';
import { CLIENTS, type Client } from './clients.js';
import { parseJsonc } from './syntax/jsonc.js';
import { member, members, nodesAt, type Document } from './syntax/nodes.js';
import { parseToml } from './syntax/toml.js';

/** A client's file, and the servers in it. */
export interface Config {
  readonly path: string;
  readonly document: Document;
  readonly sections: readonly Section[];
}

/** An object of servers by name. */
export interface Section {
  readonly client: Client;
  readonly node: Node;
  readonly entries: readonly Entry[];
  /** The section whose servers the client starts along with these. */
  readonly inherits?: Section;
}

export interface Entry {
  readonly client: Client;
  readonly name: string;
  /** The name, and its project if it has one. */
  readonly label: string;
  /** The folder of that project. */
  readonly project?: string;
  readonly node: Node;
  readonly field: (key: string) => Node | undefined;
}

/** Parses a file, and finds the servers wherever a client keeps them. There may be none. */
export function parseConfig(path: string, text: string): Config {
  const document = /\.toml$/i.test(path) ? parseToml(text) : parseJsonc(text);
  const owner = clientOf(path);
  // Only an entry's `type` tells opencode's servers from others under the same keys, so it chooses first.
  const rank = (client: Client): number => (client.commandIsList ? 0 : client === owner ? 1 : 2);
  const sections = [...CLIENTS].sort((a, b) => rank(a) - rank(b)).flatMap((one) => sectionsOf(one, document));
  const firstAt = (node: Node): Section | undefined => sections.find((section) => section.node === node);
  return {
    path,
    document,
    sections: sections
      .filter((section) => firstAt(section.node) === section)
      .map((section) =>
        section.inherits ? { ...section, inherits: firstAt(section.inherits.node) } : section,
      ),
  };
}

function sectionsOf(client: Client, { text, root }: Document): Section[] {
  function sectionsAt(path: readonly string[]): Section[] {
    return nodesAt(text, root, path).flatMap(({ node, keys }) => {
      const suffix = keys.map((key) => ` (${key})`).join('');
      const entries = members(node).map(([name]): Entry => {
        const entry = member(text, node, name)!;
        const field = (key: string): Node | undefined => member(text, entry, key);
        return { client, name, label: name + suffix, project: keys[0], node: entry, field };
      });
      if (!client.commandIsList) return node.type === 'object' ? [{ client, node, entries }] : [];
      const types = [client.localType, ...Object.keys(client.remote.types ?? {})];
      const typed = entries.filter((entry) => types.includes(entry.field('type')?.value as string));
      return typed.length > 0 ? [{ client, node, entries: typed }] : [];
    });
  }
  const own = client.servers.filter((path) => !path.includes('*')).flatMap(sectionsAt);
  const projects = client.servers.filter((path) => path.includes('*')).flatMap(sectionsAt);
  return [...own, ...projects.map((section) => ({ ...section, inherits: own[0] }))];
}

export const entriesOf = ({ sections }: Config): Entry[] => sections.flatMap(({ entries }) => entries);

export const isDisabled = (entry: Entry): boolean =>
  entry.field('disabled')?.value === true || entry.field('enabled')?.value === false;

/** The list that holds an entry's arguments, if it has one. */
export function argumentList(entry: Entry): Node | undefined {
  const node = entry.field(entry.client.commandIsList ? 'command' : 'args');
  return node?.type === 'array' ? node : undefined;
}

/** The program and its arguments. */
export function wordsOf(entry: Entry): Node[] {
  const listed = argumentList(entry)?.children ?? [];
  if (entry.client.commandIsList) return listed;
  const command = entry.field('command');
  return command ? [command, ...listed] : [];
}
