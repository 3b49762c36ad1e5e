import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { CLIENTS } from './clients.js';
import { runsProxy } from './proxy-entry.js';
import { wordsOf, type Entry } from './servers.js';

const URL_KEYS = new Set(CLIENTS.flatMap(({ remote }) => Object.keys(remote.urlKeys)));

/** Why an entry that is not wrapped yet could not work behind the proxy. */
export function obstacleTo(entry: Entry): string | undefined {
  const { obstacles = {}, commandIsList } = entry.client;
  if ([...URL_KEYS].some((key) => entry.field(key))) return 'it has a url';
  const [program] = wordsOf(entry);
  if (program?.type === 'object')
    return 'its "command" is in an old form. Let the client update its settings';
  const command: unknown = program?.value;
  if (typeof command !== 'string' || command === '') return 'it has no command';
  if (!commandIsList && (entry.field('args')?.type ?? 'array') !== 'array') return 'its "args" is not a list';
  if (runsProxy(entry)) return 'it is behind af proxy already';
  for (const [key, reason] of Object.entries(obstacles)) {
    const value: unknown = entry.field(key)?.value;
    if (value && value !== 'local') return reason;
  }
  // A client may split such a command into words. The proxy would not.
  if (/\s/.test(command.replace(/\$\{[^}]*\}/g, '')) && !(isAbsolute(command) && existsSync(command))) {
    return 'its command has a space and is not the full path of a file. Write each argument by itself';
  }
  return undefined;
}
