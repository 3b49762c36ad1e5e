// A client's rules on tools that stand outside the servers' entries.
import { readFile } from 'node:fs/promises';
import { parse } from 'jsonc-parser';
import { ruleFilesOf } from './client-files.js';
import type { Client, ToolRules } from './clients.js';
import type { Config, Entry } from './servers.js';
import { withoutMark } from './syntax/nodes.js';

/** The value of a JSON file. */
export type Settings = unknown;

interface Rule {
  readonly pattern: string;
  readonly denies: boolean;
}

/** A syntax error does not stop this parser, so a damaged file still gives the rules that can be read. */
export const settingsIn = (text: string): Settings => parse(withoutMark(text));

/** The client's files whose rules may apply to the servers of this one. A file that cannot be read gives none. */
export async function readRuleFiles({ path, document }: Config): Promise<Settings[]> {
  const projectsAt = (keys: readonly string[]): string[] =>
    valuesAt(settingsIn(document.text), keys).flatMap((projects) => Object.keys(projects));
  const settings: Settings[] = [];
  for (const file of ruleFilesOf(path, projectsAt))
    settings.push(settingsIn(await readFile(file, 'utf8').catch(() => '')));
  return settings;
}

function valuesAt(value: unknown, [key, ...rest]: readonly string[]): object[] {
  if (value === undefined || value === null) return [];
  if (key === undefined) return [value];
  const children = key === '*' ? Object.values(value) : [(value as Record<string, unknown>)[key]];
  return children.flatMap((child) => valuesAt(child, rest));
}

/** Reads each form that `ToolRules` lists. */
function rulesIn(rules: unknown): Rule[] {
  const rule = (pattern: unknown, effect: unknown): Rule[] =>
    typeof pattern === 'string' && effect !== undefined
      ? [{ pattern, denies: effect === false || effect === 'deny' }]
      : [];
  const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;
  if (typeof rules !== 'object') return rule('*', rules);
  if (Array.isArray(rules)) {
    return rules.flatMap((item: unknown) => {
      const { action, resource, effect } = fieldsOf(item);
      // The resource of every MCP call is a literal "*".
      return typeof item === 'string'
        ? rule(item, 'deny')
        : matches(String(resource), '*')
          ? rule(action, effect)
          : [];
    });
  }
  return Object.entries(fieldsOf(rules)).flatMap(([pattern, effect]) =>
    rule(pattern, typeof effect === 'object' ? (fieldsOf(effect).default ?? fieldsOf(effect)['*']) : effect),
  );
}

/** The rules in one place, in order, each with what it would write before the name of one of the server's tools. */
function rulesFor(
  server: string,
  settings: Settings,
  { path, prefix }: ToolRules,
): (Rule & { prefix: string })[] {
  const keys = path.map((key) => (key === '<server>' ? server : key));
  // Most clients put an underscore in place of a character that a tool's name cannot have.
  const prefixes = [server, server.replace(/[^\w-]/g, '_')].map((name) =>
    prefix.replace('<server>', () => name),
  );
  return valuesAt(settings, keys)
    .flatMap(rulesIn)
    .flatMap((rule) => prefixes.map((each) => ({ ...rule, prefix: each })));
}

function matches(pattern: string, name: string): boolean {
  const escaped = pattern.replace(/[$()+.[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${escaped.replaceAll('*', '.*').replaceAll('?', '.')}$`, 's').test(name);
}

/** Patterns for those of the entry's tools that any rule denies, even if only to one of the client's agents or projects. */
export function deniedTools(files: readonly Settings[], { client, name }: Entry): string[] {
  return (
    files
      .flatMap((settings) => client.toolRules?.flatMap((place) => rulesFor(name, settings, place)) ?? [])
      .flatMap(({ pattern, denies, prefix }) => (denies ? afterPrefix(pattern, prefix) : []))
      // The pattern goes on a command line, where a client would expand a variable that a project's file had put in it.
      .map((pattern) => pattern.replace(/[^\w.*-]+/g, '*'))
  );
}

/** What is left of a pattern once its start has matched `prefix`, in each way that it can. */
function afterPrefix(pattern: string, prefix: string): string[] {
  const rests: string[] = [];
  for (let i = 0; i <= pattern.length; i++) {
    if (!matches(pattern.slice(0, i), prefix)) continue;
    // A star may match the end of the prefix and more.
    rests.push(pattern.slice(pattern[i - 1] === '*' ? i - 1 : i));
  }
  return rests.filter(Boolean);
}

/** The rule that denies a server's tool to all of the client's agents. Of those that match, the last decides. */
export function ruleDenying(
  configs: readonly Config[],
  client: Client,
  server: string,
  tool: string,
): string | undefined {
  const forAll = client.toolRules?.filter(({ path }) => !path.includes('*')) ?? [];
  const last = configs
    .map(({ document }) => settingsIn(document.text))
    .flatMap((settings) => forAll.flatMap((place) => rulesFor(server, settings, place)))
    .findLast(({ pattern, prefix }) => matches(pattern, prefix + tool));
  return last?.denies ? last.pattern : undefined;
}
