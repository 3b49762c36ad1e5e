// A client's rules on tools that stand outside the servers' entries.
import type { Client } from './clients.js';
import type { Config, Entry } from './servers.js';
import { members, nodesAt } from './syntax/nodes.js';

interface Rule {
  readonly pattern: string;
  readonly denies: boolean;
}

function rulesAt(configs: readonly Config[], paths: readonly (readonly string[])[]): Rule[] {
  return configs
    .flatMap(({ document: { text, root } }) => paths.flatMap((path) => nodesAt(text, root, path)))
    .flatMap(({ node }) => members(node))
    .map(([pattern, { value }]) => ({ pattern, denies: value === false || value === 'deny' }));
}

function matches(pattern: string, name: string): boolean {
  const escaped = pattern.replace(/[$()+.[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${escaped.replaceAll('*', '.*').replaceAll('?', '.')}$`, 's').test(name);
}

/** Patterns for those of the entry's tools that any rule denies, even if only to one of the client's agents. */
export function deniedTools(configs: readonly Config[], { client, name }: Entry): string[] {
  const denials = (paths: readonly (readonly string[])[] = []): string[] =>
    rulesAt(configs, paths).flatMap(({ pattern, denies }) => (denies ? [pattern] : []));
  const ownPaths = client.serverToolRules?.map((path) =>
    path.map((key) => (key === '<server>' ? name : key)),
  );
  const prefix = `${name.replace(/[^\w-]/g, '_')}_`;
  const patterns = [
    ...denials(ownPaths),
    ...denials(client.toolRules).flatMap((one) => afterPrefix(one, prefix)),
  ];
  return [...new Set(patterns)];
}

/** What is left of a pattern once its start has matched `prefix`, in each way that it can. */
function afterPrefix(pattern: string, prefix: string): string[] {
  const rests: string[] = [];
  for (let i = 1; i <= pattern.length; i++) {
    if (!matches(pattern.slice(0, i), prefix)) continue;
    // A star may match the end of the prefix and more.
    rests.push(pattern.slice(pattern[i - 1] === '*' ? i - 1 : i).replaceAll('?', '*'));
  }
  return rests.filter(Boolean);
}

/** The rule that denies `<server>_<tool>` to all of the client's agents. Of those that match, the last decides. */
export function ruleDenying(configs: readonly Config[], client: Client, tool: string): string | undefined {
  const forAll = client.toolRules?.filter((path) => !path.includes('*')) ?? [];
  const last = rulesAt(configs, forAll).findLast(({ pattern }) => matches(pattern, tool));
  return last?.denies ? last.pattern : undefined;
}
