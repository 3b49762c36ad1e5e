// The one entry, `af`, that offers the tools which read a ticket. If the client does not start it, no ticket can be read.
import type { Node } from 'jsonc-parser';
import { CLIENTS, type Client } from './clients.js';
import { BUILT_INS_NAME, builtInsWords, isBuiltIns, readProxyEntry } from './proxy-entry.js';
import type { Flag, Launch } from './proxy-entry.js';
import type { Config, Section } from './servers.js';
import type { Step } from './step.js';
import { prepend, remove } from './syntax/lists.js';
import { list, member, members, nodesAt, quote, type Document, type Field } from './syntax/nodes.js';
import { ruleDenying } from './tool-rules.js';

export const offersBuiltIns = (section: Section): boolean => section.entries.some(isBuiltIns);

export function checkNameIsFree({ entries }: Section): void {
  const taken = entries.find((entry) => entry.name === BUILT_INS_NAME && !isBuiltIns(entry));
  if (taken) throw new Error(`the entry "${taken.label}" has the name that af wrap needs. Rename it.`);
}

export function addBuiltIns(
  document: Document,
  { node, client }: Section,
  launch: Launch,
  flags: readonly Flag[],
): Step {
  const addsName = listsWithout(document, BUILT_INS_NAME).length > 0;
  const [program, ...args] = builtInsWords(launch, addsName, flags).map(quote);
  const fields: Field[] = client.localType ? [['type', quote(client.localType)]] : [];
  if (client.commandIsList) fields.push(['command', list([program!, ...args])]);
  else fields.push(['command', program!], ['args', list(args)]);
  return {
    label: BUILT_INS_NAME,
    outcome: 'added: it offers the tools that read and query a ticket',
    edits: [document.addObject(node, BUILT_INS_NAME, fields)],
    shown: fields.map((field) => `+ ${document.spell(field)}`),
  };
}

/** Adds the entry's name to the file's list of the only servers that may start, if it has such a list. */
export function allowBuiltIns(document: Document, name: string): Step[] {
  return listsWithout(document, name).map(({ label, node }) => ({
    label,
    outcome: `changed: "${name}" added, so that the client starts it`,
    edits: [prepend(document.text, node, () => [quote(name)])],
  }));
}

/** What in these files keeps the client from using the entry, and how to fix it. */
export function builtInsBlock(configs: readonly Config[], client: Client, name: string): string | undefined {
  for (const { path, document } of configs) {
    const [unlisted] = listsWithout(document, name);
    if (unlisted)
      return `"${unlisted.label}" in ${path} keeps the entry "${name}" from starting. Add that name to it.`;
    const excluding = serverLists(document, 'excluded').find(({ node }) => itemFor(node, name));
    if (excluding)
      return `"${excluding.label}" in ${path} keeps the entry "${name}" from starting. Remove that name.`;
    const profile = profileWithout(document, client, name);
    if (profile)
      return `the profile "${profile}" in ${path} has only the servers that it lists. Add "${name}" to it, with the tools read_artifact and query_artifact.`;
  }
  const pattern = ruleDenying(configs, client, name, 'read_artifact');
  const fix = client.howToAllow?.replaceAll('<server>', () => name) ?? 'Remove it';
  return pattern && `the rule "${pattern}" denies the tools that read a ticket. ${fix}.`;
}

/** A profile that offers some servers, and not the one with this name. */
function profileWithout({ text, root }: Document, { profiles }: Client, name: string): string | undefined {
  if (!profiles) return undefined;
  return nodesAt(text, root, profiles.path).find(({ node }) => {
    const listed = members(member(text, node, profiles.serversKey)).map(([server]) => server);
    return (
      member(text, node, profiles.allKey)?.value === false && listed.length > 0 && !listed.includes(name)
    );
  })?.keys[0];
}

export function adviceFor({ text, root }: Document, { advice }: Client): Step[] {
  if (!advice || (advice.unless && member(text, root, advice.unless))) return [];
  return [{ label: 'note', outcome: advice.text, edits: [] }];
}

export function removeBuiltIns(document: Document, { entries }: Section): Step[] {
  const added = entries.filter(isBuiltIns);
  if (added.length === 0) return [];
  const listed = added.find((entry) => readProxyEntry(entry)!.addedMore);
  const unlisting = serverLists(document, 'allowed').flatMap(({ label, node }) => {
    const item = listed && itemFor(node, listed.name);
    // An empty list would allow every server.
    if (!item || node.children!.length === 1) return [];
    return [{ label, outcome: `changed: "${listed.name}" removed`, edits: remove(document.text, [item]) }];
  });
  const edits = document.removeObjects(added.map(({ node }) => node));
  return [{ label: added.map((entry) => entry.label).join(', '), outcome: 'removed', edits }, ...unlisting];
}

interface ServerList {
  readonly label: string;
  readonly node: Node;
}

/** Every client's lists are looked for, since a file under another name does not say whose it is. */
function serverLists({ text, root }: Document, kind: 'allowed' | 'excluded'): ServerList[] {
  return CLIENTS.flatMap(({ serverLists: paths }) => (paths ? [paths[kind]] : []))
    .flatMap((path) => nodesAt(text, root, path).map(({ node }) => ({ label: path.join('.'), node })))
    .filter(({ node }) => node.type === 'array' && node.children!.length > 0);
}

const itemFor = (names: Node, name: string): Node | undefined =>
  names.children!.find(({ value }) => value === name);

const listsWithout = (document: Document, name: string): ServerList[] =>
  serverLists(document, 'allowed').filter(({ node }) => !itemFor(node, name));
