import { withHome } from '../input/place.js';
import { findClientFiles, realPathOf, userFilesBeside } from './client-files.js';
import { CLIENTS } from './clients.js';
import { readConfigFile, type ConfigFile } from './config-file.js';
import { parseConfig, type Config } from './servers.js';

export interface OpenConfig {
  readonly file: ConfigFile;
  readonly config: Config;
  /** The user's files that the client reads along with this project's file. */
  readonly beside: readonly Config[];
}

/** The file that the user named, or else every client's. */
export function pathsFor(named: string | undefined): string[] {
  return named === undefined ? findClientFiles() : [withHome(named)];
}

export function noServersFound(): Error {
  const names = CLIENTS.map(({ name }) => name).join(', ');
  return new Error(`found no MCP servers in the files of ${names}. Name the file that lists yours.`);
}

/**
 * Reads a client's file. If it has no servers, that is an error for a file that the user named, and otherwise `undefined`.
 *
 * @param planned The new text of files that are about to change, by real path.
 */
export async function openConfig(
  path: string,
  isNamed: boolean,
  planned: ReadonlyMap<string, string> = new Map(),
): Promise<OpenConfig | undefined> {
  const file = await readConfigFile(path);
  if (!isNamed && file.text.trim() === '') return undefined;
  const config = parseConfig(path, file.text);
  if (config.sections.length === 0) {
    if (!isNamed) return undefined;
    throw new Error(
      'it has no object of servers, such as "mcpServers". Name the file that lists your MCP servers.',
    );
  }
  // A file that cannot be read gives the client no servers either, and is reported when its own turn comes.
  const beside = await Promise.allSettled(
    userFilesBeside(path).map(async (other) =>
      parseConfig(other, planned.get(realPathOf(other)) ?? (await readConfigFile(other)).text),
    ),
  );
  return { file, config, beside: beside.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : [])) };
}
