import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { runsProxy } from './proxy-entry.js';
import { remoteUrl } from './remote-entry.js';
import { wordsOf, type Entry } from './servers.js';

/** Why an entry that is not wrapped yet could not work behind the proxy. */
export function obstacleTo(entry: Entry): string | undefined {
  const { commandIsList } = entry.client;
  if (remoteUrl(entry)) return 'the proxy has not connected to it';
  const [program] = wordsOf(entry);
  if (program?.type === 'object')
    return 'its "command" is in an old form. Let the client update its settings';
  const command: unknown = program?.value;
  if (typeof command !== 'string' || command === '') return 'it has no command';
  if (!commandIsList && (entry.field('args')?.type ?? 'array') !== 'array') return 'its "args" is not a list';
  if (runsProxy(entry)) return 'it is behind af proxy already';
  const setting = obstructingSetting(entry);
  if (setting) return setting;
  // A client may split such a command into words. The proxy would not.
  if (/\s/.test(command.replace(/\$\{[^}]*\}/g, '')) && !(isAbsolute(command) && existsSync(command))) {
    return 'its command has a space and is not the full path of a file. Write each argument by itself';
  }
  return undefined;
}

/** Why one of the entry's settings, which are its client's own, would not work with the proxy. */
export function obstructingSetting(entry: Entry): string | undefined {
  for (const [key, reason] of Object.entries(entry.client.obstacles ?? {})) {
    const value: unknown = entry.field(key)?.value;
    if (value && value !== 'local') return reason;
  }
  return undefined;
}
