// Works out the command that an MCP client would run for a server entry in its configuration file.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { getNodeValue, type Node } from 'jsonc-parser';
import { wordsOf, type Entry } from '../wrap/servers.js';
import { members } from '../wrap/syntax/nodes.js';
import { expanded } from '../wrap/variables.js';

export interface ServerCommand {
  readonly command: string;
  readonly args: string[];
  /** The variables to set in addition to the few safe ones, such as PATH and HOME, that every client passes on. */
  readonly env: Record<string, string>;
  readonly cwd: string;
}

/** @param project The folder that the client would have open. */
export function serverCommandOf(entry: Entry, project: string): ServerCommand {
  const { envKey = 'env', passedVariablesKey, isolatesEnv } = entry.client;
  const textOf = (node: Node): string => expanded(node, entry.client, project);
  function pathAt(key: string): string | undefined {
    const node = entry.field(key);
    return node && resolve(project, textOf(node));
  }

  const passedList = passedVariablesKey === undefined ? undefined : entry.field(passedVariablesKey);
  const passedNames = passedList ? [getNodeValue(passedList) as unknown].flat() : [];
  const inherited = Object.entries(process.env).filter(
    ([name]) => !isolatesEnv || passedNames.includes(name),
  );
  const envFile = pathAt('envFile');
  const env = Object.fromEntries([
    ...inherited,
    ...Object.entries(envFile ? parseEnv(readFileSync(envFile, 'utf8')) : {}),
    ...members(entry.field(envKey)).map(([name, value]) => [name, textOf(value)]),
  ]) as Record<string, string>;
  const [command, ...args] = wordsOf(entry).map(textOf);
  return { command: command!, args, env, cwd: pathAt('cwd') ?? project };
}
